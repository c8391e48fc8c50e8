"""Runs the checks that the parts and machines bring. One that raises spoils only itself."""

from collections.abc import Iterator, Mapping

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.faults import Fault
from rpi_games.core.messages import listed
from rpi_games.core.part_spec import PartSpec
from rpi_games.core.spec import MachineSpec
from rpi_games.diagnose.faults import BUS_SILENT
from rpi_games.diagnose.findings import Check, ChipCheck, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent, PartDown, fault_of


def check_parts(hardware: Hardware) -> Iterator[Outcome]:
    yield from (fault_of(name, error) for name, error in installed.broken_parts().items())
    machines = [installed.machines()[name] for name in hardware.config.machines]
    checks: list[tuple[str, Check]] = []
    specs: list[PartSpec | MachineSpec] = [*installed.parts().values(), *machines]
    for spec in specs:
        try:
            checks += [(spec.name, check) for check in spec.checks(hardware)]
        except Exception as error:
            yield fault_of(spec.name, error)
    chips = [(owner, it) for owner, it in checks if isinstance(it, ChipCheck)]
    answers = {it: _ask(owner, it) for owner, it in sorted(chips, key=lambda it: it[1].rank)}
    yield from _judge_chips(hardware.config, answers)
    told = {chip.part for chip, down in answers.items() if down}
    for owner, check in checks:
        try:
            yield from () if isinstance(check, ChipCheck) else check()
        except Exception as error:
            if not (isinstance(error, ChipSilent) and error.fault.part in told):
                yield fault_of(owner, error)


def _ask(owner: str, chip: ChipCheck) -> PartDown | None:
    try:
        chip.ask()
    except Exception as error:
        return error if isinstance(error, PartDown) else PartDown(fault_of(owner, error))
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
