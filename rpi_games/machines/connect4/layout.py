"""Where things are on the touch screen. The pages hit-test by it and the painter draws by it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rpi_games.config.connect4 import SCREEN_SIZE

WIDTH, HEIGHT = SCREEN_SIZE
GAP = 4  # between buttons; a touch in the gap goes to the nearer one
PITCH = 30  # of the board's cells


class Rect(NamedTuple):
    """Pixels, as Pillow counts them: the right and bottom edges are outside."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def columns(self, count: int) -> list["Rect"]:
        edges = [self.left + (self.width + GAP) * n // count for n in range(count + 1)]
        return [Rect(edges[n], self.top, edges[n + 1] - GAP, self.bottom) for n in range(count)]

    def rows(self, count: int) -> list["Rect"]:
        edges = [self.top + (self.height + GAP) * n // count for n in range(count + 1)]
        return [Rect(self.left, edges[n], self.right, edges[n + 1] - GAP) for n in range(count)]


SCREEN = Rect(0, 0, WIDTH, HEIGHT)
HEADER = Rect(0, 0, WIDTH, 40)
CORNER = Rect(236, 2, 316, 38)  # the header's own button
FOOTER = Rect(4, 188, 316, 236)
BOARD = Rect(4, 15, 218, 199)
SIDE = Rect(222, 3, 316, 199)
CAPTION = Rect(4, 202, 316, 238)


def cell_rect(column: int, row: int) -> Rect:
    """Both from 1, with row 1 at the bottom."""
    left, top = BOARD.left + 2 + PITCH * (column - 1), BOARD.top + 2 + PITCH * (6 - row)
    return Rect(left, top, left + PITCH, top + PITCH)


def column_rect(column: int) -> Rect:
    """A column together with its number above."""
    return cell_rect(column, 1)._replace(top=0)


@dataclass(frozen=True)
class Key:
    """A button before it has a place. "red" and "yellow" show a disc beside the label."""

    action: str
    label: str
    style: Literal["plain", "main", "chosen", "disabled", "red", "yellow"] = "plain"


@dataclass(frozen=True)
class Button:
    action: str
    label: str
    style: str
    rect: Rect


def place(keys: Sequence[Key], rects: Sequence[Rect]) -> tuple[Button, ...]:
    """There may be more places than keys, but not fewer."""
    pairs = zip(keys, rects[: len(keys)], strict=True)
    return tuple(Button(key.action, key.label, key.style, rect) for key, rect in pairs)


def along_footer(keys: Sequence[Key]) -> tuple[Button, ...]:
    return place(keys, FOOTER.columns(len(keys))) if keys else ()


def down_side(keys: Sequence[Key]) -> tuple[Button, ...]:
    """From the bottom up, leaving the top of the side for whose turn it is."""
    if not keys:
        return ()
    pitch = {1: 56, 2: 50, 3: 44}.get(len(keys), 39)
    return place(keys, SIDE._replace(top=SIDE.bottom + GAP - pitch * len(keys)).rows(len(keys)))
