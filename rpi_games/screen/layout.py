"""Rectangles and buttons, for a page to hit-test by and a painter to draw by."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rpi_games.core.messages import Message

GAP = 4  # between buttons; a touch in the gap goes to the nearer one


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

    def meets(self, other: "Rect") -> bool:
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def joined(self, other: "Rect") -> "Rect":
        """The smallest that holds both."""
        lefts, tops, rights, bottoms = zip(self, other, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))

    def within(self, other: "Rect") -> "Rect":
        lefts, tops, rights, bottoms = zip(self, other, strict=True)
        return Rect(max(lefts), max(tops), min(rights), min(bottoms))

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def columns(self, count: int) -> list["Rect"]:
        edges = [self.left + (self.width + GAP) * n // count for n in range(count + 1)]
        return [Rect(edges[n], self.top, edges[n + 1] - GAP, self.bottom) for n in range(count)]

    def rows(self, count: int) -> list["Rect"]:
        edges = [self.top + (self.height + GAP) * n // count for n in range(count + 1)]
        return [Rect(self.left, edges[n], self.right, edges[n + 1] - GAP) for n in range(count)]


@dataclass(frozen=True)
class Key:
    """A button before it has a place."""

    action: str
    label: Message
    # Or main, chosen, disabled; previous, next, gear or globe, for a picture in place of the label;
    # or the name of an emblem that the painter has.
    style: str = "plain"


@dataclass(frozen=True)
class Button:
    action: str
    label: Message
    style: str
    rect: Rect


def place(keys: Sequence[Key], rects: Sequence[Rect]) -> tuple[Button, ...]:
    """There may be more places than keys, but not fewer."""
    pairs = zip(keys, rects[: len(keys)], strict=True)
    return tuple(Button(key.action, key.label, key.style, rect) for key, rect in pairs)
