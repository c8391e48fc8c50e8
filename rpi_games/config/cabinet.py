"""A whole cabinet: the machines that are built, and the buses and chips that they share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeVar, cast

from pydantic import Field

from rpi_games.config.section import Section, SectionT, Wired, Wiring
from rpi_games.config.tables import Pi, Select, SharedChip, Table, whole
from rpi_games.config.unattended import AlertsTable, BackupsTable, CabinetSettings
from rpi_games.core.faults import Fault
from rpi_games.core.part_spec import PortSpec

VERSION = 1

_SPI_PINS = {0: {"MISO": 9, "MOSI": 10, "clock": 11}, 1: {"MISO": 19, "MOSI": 20, "clock": 21}}
_SPI0_SELECTS = (8, 7)
# By the heading of the boards that need them. A Pi 5's SPI has a clock of its own.
STEADY_CLOCK_LINES = {
    "pi3": ("core_freq=250",),
    "pi02": ("core_freq=250",),
    "pi4": ("core_freq=500", "core_freq_min=500"),
}
_WiringT = TypeVar("_WiringT", bound=Wiring)
_ChipT = TypeVar("_ChipT", bound=SharedChip)


class Web(Table):
    listen: str = Field(
        "127.0.0.1:8956",
        pattern=whole(r"off|.+:[0-9]{1,5}"),
        description='HOST:PORT of the page, or "off". 0.0.0.0:8956 opens it to the network.',
    )
    hosts: tuple[str, ...] = Field((), description="Further names that the page is reached by.")
    visitors: Literal["all", "play"] = Field(
        "all", description="On a simulated exhibit, play leaves out the faults and the levels."
    )


@dataclass(frozen=True)
class Config(Wired):
    """Its connections have full keys, as in `MACHINE.wiring.lamps.red-1`."""

    machines: dict[str, Section]
    chips: dict[str, SharedChip]  # only those that a line is wired to
    chip_specs: dict[str, PortSpec]  # the part that each of them is
    pi: Pi
    web: Web
    broken: dict[str, Fault] = field(default_factory=dict)  # named, but cannot be loaded
    cabinet: CabinetSettings = field(default_factory=CabinetSettings)
    alerts: AlertsTable = field(default_factory=AlertsTable)
    backups: BackupsTable = field(default_factory=BackupsTable)
    folder: Path | None = field(default=None, compare=False)  # that its file lies in

    def for_simulator(self) -> "Config":
        machines = {name: section.for_simulator() for name, section in self.machines.items()}
        return replace(self, machines=machines)

    def without(self, broken: Mapping[str, Fault]) -> "Config":
        """With those machines left out as broken."""
        machines = {name: it for name, it in self.machines.items() if name not in broken}
        return replace(self, machines=machines, broken={**self.broken, **broken})

    def section(self, machine: str, kind: type[SectionT]) -> SectionT:
        """A machine's table, as the type that its own code knows it by."""
        return cast(SectionT, self.machines[machine])

    def wiring(self, machine: str, kind: type[_WiringT]) -> _WiringT:
        return cast(_WiringT, self.machines[machine].wiring)

    def chips_of(self, kind: type[_ChipT]) -> dict[str, _ChipT]:
        return {name: it for name, it in self.chips.items() if isinstance(it, kind)}

    def chip_key(self, chip: str) -> str:
        """The name of its table."""
        return f"{self.chip_specs[chip].name}.{chip}"

    def _parts(self) -> dict[str, Wiring]:
        return {f"{name}.wiring": section.wiring for name, section in self.machines.items()}

    @property
    def uses_i2c(self) -> bool:
        return bool(self.i2c_addresses()) or not all(it.spi_select for it in self.chips.values())

    def select_pins(self) -> dict[Select, int]:
        """The selects that the boot overlays create, in use or not, and their pins."""
        used = [*self.selects().values()]
        used += [chip.spi_select for chip in self.chips.values() if chip.spi_select]
        spi0 = _SPI0_SELECTS if any(select.bus == 0 for select in used) else ()
        last = max((select.number for select in used if select.bus == 1), default=-1)
        buses = enumerate((spi0, self.pi.spi1_selects[: last + 1]))
        return {Select(bus, n): pin for bus, pins in buses for n, pin in enumerate(pins)}

    def bus_pins(self) -> dict[str, int]:
        """Pins that the kernel's SPI and I²C drivers own, by their job."""
        pins = {"i2c1 SDA": 2, "i2c1 SCL": 3} if self.uses_i2c else {}
        for select, pin in self.select_pins().items():
            pins |= {f"spi{select.bus} {job}": pin for job, pin in _SPI_PINS[select.bus].items()}
            pins[f"{select} select"] = pin
        return pins

    def device_classes(self) -> set[str]:
        """All that the service's unit must let it open."""
        on_header = any(line.chip is None for line in self.lines().values())
        buses = {"gpiochip": on_header, "spi": self.select_pins(), "i2c": self.uses_i2c}
        return {name for name, used in buses.items() if used} | {*self.devices().values()}

    def boot_lines(self) -> list[str]:
        """What this cabinet needs in config.txt, under [all]."""
        selects = self.select_pins()
        lines = ["dtparam=spi=on"] if Select(0, 0) in selects else []
        if spi1 := [f"cs{it.number}_pin={pin}" for it, pin in selects.items() if it.bus == 1]:
            lines.append(f"dtoverlay=spi1-{len(spi1)}cs,{','.join(spi1)}")
        if self.uses_i2c:
            # At the stock 100 kHz, polling the buttons alone would fill much of the bus.
            lines.append("dtparam=i2c_arm=on,i2c_arm_baudrate=400000")
        if self.pwm_pins():
            # Analogue audio wants the same PWM block. It comes second, since straight after
            # the graphics overlay it would turn off that overlay's sound instead.
            lines += ["dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4", "dtparam=audio=off"]
        if any(chip.needs_steady_clock for chip in self.chips.values()):
            for heading, settings in STEADY_CLOCK_LINES.items():
                lines += [f"[{heading}]", *settings]
            lines.append("[all]")
        return lines
