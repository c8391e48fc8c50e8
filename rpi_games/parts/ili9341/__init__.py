"""The ILI9341, a display of 320 × 240 pixels on SPI."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import ScreenSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import Screen, TouchReader
    from rpi_games.parts.ili9341.config import DisplayWiring
    from rpi_games.sim.roles import SimScreen
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist
    from rpi_games.wiring.sheet import Sheet


class Ili9341Spec(ScreenSpec):
    def table(self) -> "type[DisplayWiring]":
        from rpi_games.parts.ili9341.config import DisplayWiring

        return DisplayWiring

    def screen(self, hardware: "Hardware", table: "DisplayWiring") -> "Screen":
        from rpi_games.parts.ili9341.driver import Screen

        return Screen(hardware, table)

    def touch(self, hardware: "Hardware", table: "DisplayWiring", screen: object) -> "TouchReader":
        from rpi_games.parts.xpt2046.driver import TouchController

        return TouchController(hardware.spi(table.touch))

    def simulate(self, wires: "Wires", machine: str, table: "DisplayWiring") -> "SimScreen":
        from rpi_games.parts.ili9341.sim_module import TouchScreen

        return TouchScreen(machine, table, wires)

    def own_checks(self, hardware: "Hardware", table: "DisplayWiring") -> "Iterable[Check]":
        from rpi_games.parts.ili9341.checks import checks

        return checks(hardware, table)

    def connect(self, netlist: "Netlist", config: "Config", table: "DisplayWiring") -> None:
        from rpi_games.parts.ili9341.schematic import connect_display

        connect_display(netlist, config, table)

    def sheets(self, netlist: "Netlist", table: object, machine_title: str) -> "list[Sheet]":
        from rpi_games.parts.ili9341.schematic import display_sheet

        return [display_sheet(netlist, machine_title)]
