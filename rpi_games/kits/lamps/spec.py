"""The pieces that a machine of lamps and buttons need not write."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rpi_games.core.spec import MachineSpec

if TYPE_CHECKING:
    from rpi_games.core.machine import Machine
    from rpi_games.core.messages import Message
    from rpi_games.core.web_view import WebView
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.panel import Panel
    from rpi_games.sim.world import World
    from rpi_games.wiring.drawings import Drawings


class LampMachineSpec(MachineSpec):
    """Its section's wiring is a PanelWiring, and all of these follow from that."""

    def placard(self) -> "tuple[Message, Message] | None":
        """For the page: who made it, and how to play."""
        return None

    def lamps(self, position: Any) -> tuple[str, ...] | None:
        """Those that are lit in a position of its game. With them the page draws past games."""
        return None

    def self_test(self) -> "type[Machine[Any]]":
        from rpi_games.kits.lamps.selftest import self_test_for

        return self_test_for(self.section())

    def panel(self) -> "type[Panel]":
        from rpi_games.kits.lamps.panel import LampPanel

        return LampPanel

    def world(self) -> "type[World]":
        from rpi_games.kits.lamps.world import PanelWorld

        return PanelWorld

    def checks(self, hardware: "Hardware") -> "Iterator[Check]":
        from rpi_games.kits.lamps.checks import check_buttons

        yield lambda: check_buttons(hardware, self.name)

    def drawings(self) -> "type[Drawings]":
        from rpi_games.kits.lamps.drawings import LampDrawings

        return LampDrawings

    def web(self) -> "WebView":
        from rpi_games.kits.lamps.web import LampWebView

        return LampWebView(self)
