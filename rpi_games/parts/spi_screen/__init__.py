"""What the display modules on SPI share. Each has an XPT2046 for its touch panel.

A chip's own folder adds its table, the commands that wake it, and its simulated self.
"""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import ScreenSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import TouchReader
    from rpi_games.parts.spi_screen.chip import DisplayChip
    from rpi_games.parts.spi_screen.config import ModuleWiring
    from rpi_games.parts.spi_screen.driver import Screen
    from rpi_games.parts.spi_screen.link import Link
    from rpi_games.sim.roles import SimScreen
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist
    from rpi_games.wiring.sheet import Sheet


class SpiScreenSpec(ScreenSpec):
    @abstractmethod
    def wake(self, link: "Link", table: "ModuleWiring") -> None:
        """From a reset to landscape, 18 bits a pixel and out of sleep. On the drawing thread."""

    @abstractmethod
    def chip(self) -> "type[DisplayChip]":
        """The simulated one."""

    def screen(self, hardware: "Hardware", table: "ModuleWiring") -> "Screen":
        from rpi_games.parts.spi_screen.driver import Screen

        return Screen(hardware, table, self.wake)

    def touch(self, hardware: "Hardware", table: "ModuleWiring", screen: "Screen") -> "TouchReader":
        from rpi_games.parts.spi_screen.touch import ModuleTouch

        return ModuleTouch(hardware.spi(table.touch), screen)

    def simulate(self, wires: "Wires", machine: str, table: "ModuleWiring") -> "SimScreen":
        from rpi_games.parts.spi_screen.sim import TouchScreen

        return TouchScreen(machine, table, wires, self.chip())

    def own_checks(self, hardware: "Hardware", table: "ModuleWiring") -> "Iterable[Check]":
        from rpi_games.parts.spi_screen.checks import checks

        return checks(hardware, table)

    def connect(self, netlist: "Netlist", config: "Config", table: "ModuleWiring") -> None:
        from rpi_games.parts.spi_screen.schematic import connect_display

        connect_display(netlist, config, table)

    def sheets(self, netlist: "Netlist", table: object, machine_title: str) -> "list[Sheet]":
        from rpi_games.parts.spi_screen.schematic import display_sheet

        return [display_sheet(netlist, machine_title)]
