"""Dual Line's drilling template and instruction card."""

from functools import partial

from rpi_games.core.messages import Message, sentences
from rpi_games.games.dual_line.position import BLUE, COLUMNS, RED, ROWS, SOCKETS, diagonal
from rpi_games.kits.face import lamp_colour
from rpi_games.machines.dual_line.drawings import shape
from rpi_games.machines.dual_line.face import DOTTED, LEGENDS
from rpi_games.wiring import paper, svg
from rpi_games.wiring.paper import NAME_MM, SMALL_PARTS, YOU, Card
from rpi_games.wiring.shapes import BoardShape
from rpi_games.wiring.svg import Canvas, Point

# The game on the card, which RED has won.
EXAMPLE = {svg.RED: ("LE", "LF", "MG", "MH", "LI", "MF"), svg.BLUE: ("LG", "KG", "JH", "NG", "KE")}

_LEGEND_MM = 42

_MACHINE = Message("dual-line.card.machine", "Machine")
_AIM = Message("dual-line.card.aim", "Join top to bottom with a red line.")
_STEPS = (
    Message(
        "dual-line.card.red-peg",
        "Put a red peg in a free socket. It joins the red line there, and cuts the blue one.",
    ),
    Message(
        "dual-line.card.blue-peg",
        "Press BLUE GO. Two lamps point at a socket: put a blue peg in it for the machine.",
    ),
    Message(
        "dual-line.card.go-on", "Go on until red joins top to bottom, or blue joins left to right."
    ),
    Message("dual-line.card.again", "Take every peg out to play again."),
)
_MORE = (
    Message(
        "dual-line.card.machine-first",
        "To let the machine start, press BLUE GO while the board is empty.",
    ),
    Message("dual-line.card.blinking", "Blinking lamps point at a peg that is out of place."),
    Message(
        "dual-line.card.level", "For the next level, hold BLUE GO for 2 seconds on an empty board."
    ),
    SMALL_PARTS,
)
_HANDICAP = Message("dual-line.card.handicap", "Nobody may start in the middle.")
_CREDIT = Message("dual-line.card.credit", "After the resistor-network machine by A. Russell")


def diagonals(socket: str) -> dict[str, tuple[Point, Point]]:
    """Each colour's line through a socket, by its ink."""
    return {svg.COLOURS[it]: diagonal(socket, it) for it in (BLUE, RED)}


class _Lattice:
    def __init__(self, canvas: Canvas, corner: Point, pitch: float) -> None:
        self._canvas = canvas
        self._corner = corner
        self._pitch = pitch

    def at(self, x: float, y: float) -> Point:
        return self._corner[0] + x * self._pitch, self._corner[1] + y * self._pitch

    def socket(self, name: str) -> Point:
        return self.at(COLUMNS.index(name[0]) + 0.5, ROWS.index(name[1]) + 0.5)

    def line(self, colour: str, ends: tuple[Point, Point], width: float) -> None:
        points = [self.at(*end) for end in ends]
        self._canvas.line(*points, stroke=colour, stroke_width=width)
        # Red and blue print as the same grey, so one is dotted too where there is room.
        if colour == svg.COLOURS[DOTTED] and width > 1:
            self._canvas.line(*points, stroke="white", stroke_width=0.6, stroke_dasharray="0 1.6")

    def draw(self, width: float) -> None:
        for name in SOCKETS:
            for colour, ends in diagonals(name).items():
                self.line(colour, ends, width)
        # A side stands off from the lattice, so that only its own colour touches it.
        for edge, side in ((0, -0.2), (5, 5.2)):
            self.line(svg.BLUE, ((side, 0), (side, 5)), 2 * width)
            self.line(svg.RED, ((0, side), (5, side)), 2 * width)
            for along in range(6):
                if (edge + along) % 2:
                    self.line(svg.RED, ((along, edge), (along, side)), width)
                else:
                    self.line(svg.BLUE, ((edge, along), (side, along)), width)


def artwork(board: BoardShape, canvas: Canvas) -> None:
    """The panel's lines and words, in mm from its top left corner."""
    canvas.text((100, 12), "DUAL LINE", 9, "middle", bold=True)
    _Lattice(canvas, shape.LATTICE, shape.PITCH_MM).draw(1.2)
    for it in board.openings:
        x, y = it.at
        side, _, letter = it.name.partition("-")
        if it.kind == "socket":
            canvas.circle(it.at, 4.6, fill="white", stroke="none")
            canvas.text((x, y + 7.6), it.name, 2.8, "middle", svg.GREY)
        elif it.name in LEGENDS:
            below = (x, y + (22 if it.kind == "button" else 9))
            canvas.legend(below, LEGENDS[it.name], 4, _LEGEND_MM, svg.COLOURS[side])
        else:
            canvas.text((x - 9, y) if side == "row" else (x, y - 8), letter, 5, "middle", bold=True)
        if it.kind == "led":
            paper.lamp_ring(canvas, it.at, lamp_colour(it.name))


def template(board: BoardShape) -> str:
    return paper.template("Dual Line", board, partial(artwork, board))


def card(handicap: bool) -> str:
    page = Card()
    lattice = _Lattice(page, (47, 44), 10.8)
    lattice.draw(0.3)
    for name in SOCKETS:
        page.circle(lattice.socket(name), 1.2, fill="white")
    for colour, pegs in EXAMPLE.items():
        for name in pegs:
            lattice.line(colour, diagonals(name)[colour], 1.3)
            page.circle(lattice.socket(name), 2.8, fill=colour, stroke="none")
    for x, colour, label in ((24, svg.RED, YOU), (124, svg.BLUE, _MACHINE)):
        page.circle((x, 67), 4, fill=colour, stroke="none")
        page.legend((x, 78), label, 5, NAME_MM, colour)
    more = (sentences(_MORE[0], _HANDICAP), *_MORE[1:]) if handicap else _MORE
    return page.finish("Dual Line", _AIM, _STEPS, more, _CREDIT)
