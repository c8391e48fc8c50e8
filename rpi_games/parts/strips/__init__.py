"""WS2812 and APA102 strips: a row of LEDs of any colour, as any machine's lamps."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import PortSpec
from rpi_games.parts.strips.limits import MOST_LEDS

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.config.tables import SharedChip
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.ports import Port
    from rpi_games.sim.chip import SimPort
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist
    from rpi_games.wiring.sheet import Sheet


class StripSpec(PortSpec):
    rank = 200  # last, so that another part's pins may be plain numbers too
    noun = "strip"
    pins = tuple(map(str, range(MOST_LEDS)))
    example = "hall"
    hint = f'a strip and one of its LEDs 0 to {MOST_LEDS - 1}, as in "hall.0"'
    is_strip = True

    def table(self) -> "type[SharedChip]":
        from rpi_games.parts.strips.config import StripTable

        return StripTable

    def port(self, hardware: "Hardware", chip: str) -> "Port":
        from rpi_games.parts.strips.driver import Strip

        return Strip(hardware, chip)

    def checks(self, hardware: "Hardware") -> "Iterable[Check]":
        from rpi_games.parts.strips.checks import checks

        return checks(hardware)

    def simulate(self, wires: "Wires", chip: str) -> "SimPort":
        from rpi_games.parts.strips.sim import attach

        return attach(wires, chip)

    def offer_faults(self, wires: "Wires", machine: str, chips: list[str]) -> None:
        from rpi_games.parts.strips.sim import offer_faults

        offer_faults(wires, machine, chips[0])

    def connect(self, netlist: "Netlist", config: "Config", chip: str) -> None:
        from rpi_games.parts.strips.schematic import connect_strip

        connect_strip(netlist, config, chip)

    def sheet(self, netlist: "Netlist", config: "Config", chip: str) -> "Sheet":
        from rpi_games.parts.strips.schematic import strip_sheet

        return strip_sheet(netlist, config, chip)
