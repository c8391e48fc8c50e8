"""Runs the checks that the parts and machines bring. One that raises spoils only itself."""

from collections.abc import Iterator, Mapping

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.faults import Fault, machine_broken
from rpi_games.core.messages import listed
from rpi_games.diagnose.faults import BUS_SILENT
from rpi_games.diagnose.findings import Check, ChipCheck, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent, PartDown
from rpi_games.parts.mcp23x17.checks import checks as expander_checks


def check_parts(hardware: Hardware) -> Iterator[Outcome]:
    checks: list[tuple[str, Check]] = [("expanders", it) for it in expander_checks(hardware)]
    for name in hardware.config.machines:
        try:
            checks += [(name, it) for it in installed.machines()[name].checks(hardware)]
        except Exception as error:
            yield _down(name, error).fault
    chips = [(owner, it) for owner, it in checks if isinstance(it, ChipCheck)]
    answers = {it: _ask(owner, it) for owner, it in sorted(chips, key=lambda it: it[1].rank)}
    yield from _judge_chips(hardware.config, answers)
    told = {chip.part for chip, down in answers.items() if down}
    for owner, check in checks:
        try:
            yield from () if isinstance(check, ChipCheck) else check()
        except Exception as error:
            if not (isinstance(error, ChipSilent) and error.fault.part in told):
                yield _down(owner, error).fault


def _down(owner: str, error: Exception) -> PartDown:
    return error if isinstance(error, PartDown) else PartDown(machine_broken(owner, error))


def _ask(owner: str, chip: ChipCheck) -> PartDown | None:
    try:
        chip.ask()
    except Exception as error:
        return _down(owner, error)
    return None


def _judge_chips(config: Config, answers: Mapping[ChipCheck, PartDown | None]) -> Iterator[Outcome]:
    for bus in dict.fromkeys(chip.bus for chip in answers):
        on_bus = {chip: down for chip, down in answers.items() if chip.bus == bus}
        if len(on_bus) > 1 and all(isinstance(down, ChipSilent) for down in on_bus.values()):
            yield _bus_silent(config, bus)
            continue
        for chip, down in on_bus.items():
            yield down.fault if down else Passed("chip", chip.part, chip.answers)


def _bus_silent(config: Config, bus: str) -> Fault:
    wires = [
        f"{job.split()[1]} (gpio{pin})"
        for job, pin in config.bus_pins().items()
        if job.startswith(f"{bus} ")
    ]
    return BUS_SILENT(bus, likely=wires[0], wires=listed(wires))
