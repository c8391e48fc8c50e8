"""Dual Line on the page."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from rpi_games.core.machine import Status
from rpi_games.core.web_view import WebView
from rpi_games.games.dual_line import MACHINE, Position
from rpi_games.games.dual_line.network import solve
from rpi_games.games.dual_line.position import BLUE, RED
from rpi_games.kits.face import lamp_colour
from rpi_games.machines.dual_line import face
from rpi_games.machines.dual_line.config import DualLineSection, DualLineWiring

_COLOURS = {"r": RED, "b": BLUE}


class DualLineWebView(WebView):
    CHOICES: ClassVar = (*WebView.CHOICES, "handicap")
    MISCHIEF: ClassVar = ("half",)

    def setup(self) -> Mapping[str, object]:
        hues = {name: lamp_colour(name) for name in DualLineWiring.LAMPS}
        return {"legends": face.LEGENDS, "hues": hues, "dotted": face.DOTTED}

    def as_built(self, settings: DualLineSection) -> Mapping[str, object]:
        return {"hues": settings.wiring.hues()}

    def state(self, status: Status, simulated: bool) -> Mapping[str, object]:
        """An analogue computer has its answer whenever a peg counts, whether asked or not."""
        network = solve(Position.from_pegs(getattr(status.details, "counted", {}), MACHINE))
        volts = {socket: round(share, 4) for socket, share in network.volts.items()}
        return {"mind": status.mind | {"network": {"volts": volts, "ties": network.ties}}}

    def final_board(self, board: str) -> Mapping[str, object]:
        pegs = {it[1:]: _COLOURS[it[0]] for it in board.partition(" ")[0].split("/") if it}
        return {"pegs": pegs, "line": Position.from_pegs(pegs, MACHINE).line}


VIEW = DualLineWebView(Path(__file__).with_name("page"))
