"""Relay Moe's drilling template and instruction card."""

from functools import partial
from typing import ClassVar

from rpi_games.core.messages import Message
from rpi_games.kits.face import lamp_colour
from rpi_games.kits.lamps.drawings import LampDrawings
from rpi_games.machines.relay_moe import drawings_shape as shape
from rpi_games.machines.relay_moe.face import LEGENDS
from rpi_games.machines.relay_moe.play import PLAY_AGAIN
from rpi_games.wiring import paper, svg
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.paper import NAME_MM, YOU, Card
from rpi_games.wiring.shapes import BoardShape
from rpi_games.wiring.svg import Canvas, Point

_LEGEND_MM = {"led": 42, "button": 60}

# Translators: names the red lamps' player. Copy it, or spell it in your own alphabet.
_MOE = Message("relay-moe.card.moe", "Moe")
_AIM = Message("relay-moe.card.aim", "Get three green lamps in a row.")
_STEPS = (
    Message("relay-moe.card.press", "Press the button of a free square. Your green lamp lights."),
    Message("relay-moe.card.moe-thinks", "Moe thinks, and lights a red one."),
    Message("relay-moe.card.three", "Three in a row wins: across, down or from corner to corner."),
    PLAY_AGAIN,
)
_MORE = (
    Message(
        "relay-moe.card.machine-first",
        "To let Moe start, press MACHINE-FIRST while the board is empty.",
    ),
    Message(
        "relay-moe.card.level",
        "Too easy or too hard? Hold NEXT-GAME for 2 seconds for the next level.",
    ),
    Message(
        "relay-moe.card.review",
        "After a game, hold MACHINE-FIRST for 2 seconds to see where it turned.",
    ),
)
_CREDIT = Message(
    "relay-moe.card.credit", "After the relay machine that Edmund C. Berkeley described in 1956"
)


def _grid(canvas: Canvas, corner: Point, pitch: float) -> dict[int, Point]:
    """Returns the middle of each square."""
    x, y = corner
    for at in (pitch, 2 * pitch):
        canvas.line((x + at, y), (x + at, y + 3 * pitch), stroke_width=pitch / 30)
        canvas.line((x, y + at), (x + 3 * pitch, y + at), stroke_width=pitch / 30)
    return {n + 1: (x + (n % 3 + 0.5) * pitch, y + (n // 3 + 0.5) * pitch) for n in range(9)}


def artwork(board: BoardShape, canvas: Canvas) -> None:
    """The panel's lines and words, in mm from its top left corner."""
    canvas.text((95, 10), "RELAY MOE", 9, "middle", bold=True)
    for square, (x, y) in _grid(canvas, shape.GRID, shape.PITCH_MM).items():
        canvas.text((x - 18, y - 18), str(square), 4.5, "middle", svg.GREY)
    for it in board.openings:
        x, y = it.at
        if it.kind == "led":
            paper.lamp_ring(canvas, it.at, lamp_colour(it.name))
        if it.name in LEGENDS:
            below = (x, y + (22 if it.kind == "button" else 8))
            canvas.legend(below, LEGENDS[it.name], 3.6, _LEGEND_MM[it.kind])


def card() -> str:
    page = Card()
    squares = _grid(page, (47, 44), 18)
    page.line(squares[1], squares[9], stroke=svg.GREEN, stroke_width=1.6)
    for colour, taken in ((svg.GREEN, (1, 5, 9, 7)), (svg.RED, (2, 3, 4))):
        for square in taken:
            page.circle(squares[square], 5.5, fill=colour, stroke="none")
    for x, colour, name in ((26, svg.GREEN, YOU), (122, svg.RED, _MOE)):
        page.circle((x, 67), 5.5, fill=colour, stroke="none")
        page.legend((x, 79), name, 5, NAME_MM, colour)
    return page.finish("Relay Moe", _AIM, _STEPS, _MORE, _CREDIT)


class RelayMoeDrawings(LampDrawings):
    OTHER_PARTS: ClassVar = {"Panel for Relay Moe, 190 × 230 × 3 mm": 1}

    def files(self, netlist: Netlist) -> dict[str, tuple[str, str]]:
        board = self.sized(shape.board())
        template = paper.template("Relay Moe", board, partial(artwork, board))
        return {
            "relay-moe-panel.svg": ("Relay Moe's drilling template, full size", template),
            "relay-moe-card.svg": ("its instruction card, A5", card()),
        }
