"""Any screen that the kernel drives: HDMI, DSI, or SPI with an overlay."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import ScreenSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import TouchReader
    from rpi_games.parts.framebuffer.config import FramebufferWiring
    from rpi_games.parts.framebuffer.driver import KernelScreen
    from rpi_games.sim.roles import SimScreen
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist

_SCREEN = "Screen, HDMI, DSI or SPI with an overlay, 320 × 240 or more, with its cables"
_MOUSE = "USB mouse, only if the screen has no touch"


class FramebufferSpec(ScreenSpec):
    def table(self) -> "type[FramebufferWiring]":
        from rpi_games.parts.framebuffer.config import FramebufferWiring

        return FramebufferWiring

    def screen(self, hardware: "Hardware", table: "FramebufferWiring") -> "KernelScreen":
        from rpi_games.parts.framebuffer.driver import KernelScreen

        return KernelScreen(hardware.host, table)

    def touch(
        self, hardware: "Hardware", table: "FramebufferWiring", screen: "KernelScreen"
    ) -> "TouchReader":
        from rpi_games.parts.evdev.driver import KernelTouch

        return KernelTouch(hardware.host, table.input, screen, upside_down=table.rotation >= 180)

    def simulate(self, wires: "Wires", machine: str, table: "FramebufferWiring") -> "SimScreen":
        from rpi_games.parts.framebuffer.sim_module import SimKernelScreen

        return SimKernelScreen(machine, table, wires)

    def own_checks(self, hardware: "Hardware", table: "FramebufferWiring") -> "Iterable[Check]":
        from rpi_games.parts.framebuffer.checks import checks

        return checks(hardware, table)

    def park(self, hardware: "Hardware") -> None:
        """A killed service leaves its picture standing, and the console out of reach."""
        for section in hardware.config.machines.values():
            for _, table in section.wiring:
                if getattr(table, "driver", None) == self.name:
                    self.screen(hardware, table).park()

    def connect(self, netlist: "Netlist", config: "Config", table: object) -> None:
        netlist.other_items.update((_SCREEN, _MOUSE))
