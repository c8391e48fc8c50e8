"""Dual Line's two interwoven lattices.

Red and blue posts alternate like the squares of a chessboard, and each socket lies between two of
each. A peg is drawn as a bar that joins the two posts of its colour.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar

from rpi_games.games.dual_line.position import COLUMNS, ROWS, Position
from rpi_games.kits.terminal.text import beside, paint
from rpi_games.kits.terminal.view import TerminalView

POSTS = {"red": "●", "blue": "○"}


class DualLineView(TerminalView):
    noun = "socket"
    example = "bLG rJE"
    names: ClassVar = {"red": "RED", "blue": "BLUE"}

    def board(self, position: Position, colour: bool, marked: Collection[str]) -> list[str]:
        return _draw(position.pegs, colour, marked)

    def rules(self, colour: bool) -> list[str]:
        return [
            f"{paint('███ ●', 'red', colour)} RED, top to bottom",
            f"{paint('███ ○' if colour else '░░░ ○', 'blue', colour)} BLUE, left to right",
            "",
            "A peg joins the two posts of",
            "its colour beside its socket,",
            "and cuts the other's line.",
        ]

    def status_board(self, status: Mapping[str, Any], colour: bool) -> list[str]:
        return _draw_small(status.get("pegs", {}), colour)

    def analysis(self, position: Position, analysis: Mapping[str, Any], colour: bool) -> list[str]:
        notes = {
            socket: (f"{it['volts']:.2f}+", "green")
            if it["outcome"] == "win"
            else (f"{it['volts']:.2f}", "dim")
            for socket, it in analysis["moves"].items()
        }
        ties = analysis["analogue"]
        can_win = any(it["outcome"] == "win" for it in analysis["moves"].values())
        key = [
            "",
            *self.rules(colour)[:3],
            "Under each free socket is its",
            "share of the voltage.",
            "",
            f"{paint('+', 'green', colour)} wins by force." if can_win else "Every move loses.",
            "",
            "The analogue machine plays",
            *(" ".join(ties[at : at + 9]) for at in range(0, len(ties), 9)),
        ]
        return beside(_draw(position.pegs, colour, notes=notes), key)


class _TextGrid:
    """Characters placed from the top left post, with room for the four edges around them."""

    def __init__(self, across: int, down: int) -> None:
        self.across, self.down = across, down  # from one post to the next
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        for offset, character in enumerate(text):
            self._cells[x + offset, y] = character, style

    def sockets(self) -> Iterator[tuple[str, int, int]]:
        for row, row_name in enumerate(ROWS):
            for column, column_name in enumerate(COLUMNS):
                x, y = (2 * column + 1) * self.across // 2, (2 * row + 1) * self.down // 2
                yield column_name + row_name, x, y

    def lines(self, colour: bool) -> list[str]:
        xs, ys = zip(*self._cells, strict=True)
        return [
            "".join(
                paint(*self._cells.get((x, y), (" ", "")), colour)
                for x in range(min(xs), max(xs) + 1)
            ).rstrip()
            for y in range(min(ys), max(ys) + 1)
        ]


def _draw(
    pegs: Mapping[str, str],
    colour: bool,
    marked: Collection[str] = (),
    notes: Mapping[str, tuple[str, str]] | None = None,
) -> list[str]:
    """23 lines. `pegs` maps sockets to "red" or "blue"; `notes` free ones to (text, style)."""
    grid = _TextGrid(across=8, down=4)
    _frame(grid)
    for socket, x, y in grid.sockets():
        if side := pegs.get(socket):
            _bar(grid, socket, side, x, y, socket in marked, colour)
        elif notes and socket in notes:
            grid.write(x - 1, y, socket, "bold")
            grid.write(x - 2, y + 1, *notes[socket])
        else:
            _crossing(grid, socket, x, y)
            if socket in marked:
                grid.write(x - 2, y, f"[{socket}]", "bold marked")
    return grid.lines(colour)


def _draw_small(pegs: Mapping[str, str], colour: bool) -> list[str]:
    """The same in 14 lines, for where room is short."""
    grid = _TextGrid(across=4, down=2)
    _frame(grid)
    for socket, x, y in grid.sockets():
        grid.write(x, -2, socket[0])
        grid.write(-4, y, socket[1])
        if side := pegs.get(socket):
            grid.write(x, y, "╲" if _slope(socket, side) > 0 else "╱", f"bold {side}")
        else:
            grid.write(x, y, "·", "dim")
    return grid.lines(colour)


def _slope(socket: str, side: str) -> int:
    """1 if this side's line through the socket falls to the right, -1 if it rises."""
    even = (COLUMNS.index(socket[0]) + ROWS.index(socket[1])) % 2 == 0
    return 1 if even == (side == "blue") else -1


def _frame(grid: _TextGrid) -> None:
    across, down = grid.across, grid.down
    for x in range(6):
        for y in range(6):
            side = "red" if (x + y) % 2 else "blue"
            grid.write(x * across, y * down, POSTS[side], side)
    gap = 2 * across - 1
    name = " RED ".center(gap, "━")
    grid.write(across, -1, f"┏{name}┳{'━' * gap}┓", "red")
    grid.write(0, 5 * down + 1, f"┗{'━' * gap}┻{name}┛", "red")
    edge = "┃" * (2 * down - 1)
    for offset, character in enumerate(f"┏{edge}┣{edge}┗"):
        grid.write(-2, offset, character + ("" if character == "┃" else "━"), "blue")
    for offset, character in enumerate(f"┓{edge}┫{edge}┛"):
        arm = " " if character == "┃" else "━"
        grid.write(5 * across + 1, down + offset, arm + character, "blue")
    if down >= 4:
        for offset, letter in enumerate("BLUE"):
            grid.write(-2, 2 + offset, letter, "blue")
            grid.write(5 * across + 2, 3 * down + 3 + offset, letter, "blue")


def _crossing(grid: _TextGrid, socket: str, x: int, y: int) -> None:
    """A free socket, with faint stubs of both lines that could run through it."""
    for side in POSTS:
        for end in (-1, 1):
            grid.write(x + 2 * end, y + end * _slope(socket, side), "·", side)
    grid.write(x - 1, y, socket)


def _bar(
    grid: _TextGrid, socket: str, side: str, x: int, y: int, marked: bool, colour: bool
) -> None:
    slope = _slope(socket, side)
    solid = "▀█▄" if slope > 0 else "▄█▀"
    piece = solid if colour or side == "red" else "░░░"
    for step in (-1, 0, 1):
        grid.write(x - 1 + 2 * step, y + step * slope, piece, side)
    for end in (-1, 1):
        grid.write(x + 4 * end, y + 2 * end * slope, piece[1], side)
    if marked:
        grid.write(x - 2, y, f"[{socket}]", f"bold {side}")
