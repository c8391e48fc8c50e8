"""Asks each chip on each bus for an answer, and works out what the silent ones have in common."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from rpi_games.core.faults import Fault
from rpi_games.diagnose.faults import BUS_SILENT, EXPANDER_ADDRESS, EXPANDER_BROWN_OUT
from rpi_games.diagnose.findings import Finding, failed, passed
from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ADC_SILENT, EXPANDER_SILENT, TOUCH_SILENT, PartDown
from rpi_games.machines.connect4.config import Connect4Wiring
from rpi_games.machines.dual_line.config import DualLineWiring
from rpi_games.parts.mcp23x17.driver import REGISTER_COUNT, straps
from rpi_games.parts.mcp3008 import driver as adc
from rpi_games.parts.xpt2046.driver import TouchController

SILENCES = {ADC_SILENT.code, EXPANDER_SILENT.code, TOUCH_SILENT.code}


@dataclass(frozen=True)
class _Chip:
    bus: str
    part: str
    title: str
    check: Callable[[], None]


def _check_adc(device: SpiDevice, channels: int, part: str) -> None:
    adc.require_answer(device, adc.convert(device, adc.frames(range(channels))), part)


def _chips(hardware: Hardware) -> Iterator[_Chip]:
    for name, chip in hardware.config.expanders.items():
        bus = "i2c1" if chip.chip == "mcp23017" else f"spi{chip.select.bus}"
        title = f"The expander {name} ({chip.place})"
        yield _Chip(bus, name, title, hardware.expanders[name].check)
    adcs = []
    for section in hardware.config.machines.values():
        wiring = section.wiring
        if isinstance(wiring, DualLineWiring):
            adcs.append((wiring.adc, 4, "sockets"))
        elif isinstance(wiring, Connect4Wiring):
            select = wiring.display.touch
            check = TouchController(hardware.spi(select)).check
            yield _Chip(f"spi{select.bus}", "touch", f"The touch controller ({select})", check)
            if wiring.sensors.adc:
                adcs.append((wiring.sensors.adc, 7, "sensors"))
    for select, channels, part in adcs:
        check = partial(_check_adc, hardware.spi(select), channels, part)
        yield _Chip(f"spi{select.bus}", part, f"The MCP3008 of the {part} ({select})", check)


def check_chips(hardware: Hardware) -> Iterator[Finding]:
    buses: dict[str, dict[_Chip, Fault | None]] = {}
    for chip in _chips(hardware):
        buses.setdefault(chip.bus, {})[chip] = _ask(hardware, chip)
    for bus, answers in buses.items():
        if len(answers) > 1 and all(it and it.code in SILENCES for it in answers.values()):
            yield failed(_bus_silent(hardware, bus))
            continue
        for chip, fault in answers.items():
            yield failed(fault) if fault else passed("chip", chip.part, f"{chip.title} answers.")
    for name, expander in hardware.expanders.items():
        if expander.resets:
            times = "once" if expander.resets == 1 else f"{expander.resets} times"
            yield failed(EXPANDER_BROWN_OUT(name, times=times))


def _ask(hardware: Hardware, chip: _Chip) -> Fault | None:
    try:
        chip.check()
    except PartDown as down:
        if down.fault.code == EXPANDER_SILENT.code:
            return _look_elsewhere(hardware, chip.part) or down.fault
        return down.fault
    return None


def _look_elsewhere(hardware: Hardware, name: str) -> Fault | None:
    """Reads at the addresses that no expander of the config has."""
    wanted = hardware.config.expanders[name]
    taken = {chip.place for chip in hardware.config.expanders.values()}
    for address in range(8):
        other = wanted.model_copy(update={"address": address})
        if other.place not in taken:
            registers = hardware.link(other).read(0, REGISTER_COUNT)
            if registers and len(set(registers)) > 1:
                wanted_at, found_at = (it.place.split()[-1] for it in (wanted, other))
                ties = straps(wanted.address)
                return EXPANDER_ADDRESS(name, wanted=wanted_at, found=found_at, straps=ties)
    return None


def _bus_silent(hardware: Hardware, bus: str) -> Fault:
    wires = [
        f"{job.split()[1]} (gpio{pin})"
        for job, pin in hardware.config.bus_pins().items()
        if job.startswith(f"{bus} ")
    ]
    return BUS_SILENT(bus, likely=wires[0], wires=", ".join(wires))
