"""Dual Line on the page."""

from collections.abc import Mapping
from pathlib import Path

from rpi_games.core.machine import Status
from rpi_games.core.web_view import WebView
from rpi_games.games.dual_line import MACHINE, Position
from rpi_games.games.dual_line.network import solve


class DualLineWebView(WebView):
    def state(self, status: Status, simulated: bool) -> Mapping[str, object]:
        """An analogue computer has its answer whenever a peg moves, whether asked or not."""
        network = solve(Position.from_pegs(getattr(status.details, "pegs", {}), MACHINE))
        volts = {socket: round(share, 4) for socket, share in network.volts.items()}
        return {"mind": status.mind | {"network": {"volts": volts, "ties": network.ties}}}


VIEW = DualLineWebView(Path(__file__).with_name("page"))
