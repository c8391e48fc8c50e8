"""Smooth shapes. Pillow draws hard edges, so a sketch is drawn large and then reduced."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec

from PIL import Image, ImageDraw

from rpi_games.screen.colours import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Ink = Colour | tuple[int, int, int, int]

CLEAR = (0, 0, 0, 0)  # as ink, it cuts a hole
OVERSAMPLING = 4

P = ParamSpec("P")


class Sketch:
    """Coordinates are in units of `unit` pixels, so that one drawing serves every size. They
    count from `origin`, which may lie between pixels."""

    def __init__(self, width: int, height: int, unit: float = 1, origin: Point = (0, 0)) -> None:
        self._image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)
        self._scale = unit * OVERSAMPLING
        self._left, self._top = (round(it * OVERSAMPLING) for it in origin)

    def finish(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)

    def box(self, box: Box, radius: float, ink: Ink) -> None:
        self._draw.rounded_rectangle(self._box(box), round(radius * self._scale), ink)

    def circle(self, centre: Point, radius: float, ink: Ink) -> None:
        self._draw.ellipse(self._around(centre, radius), ink)

    def ring(self, centre: Point, radius: float, width: float, ink: Ink) -> None:
        self._draw.ellipse(self._around(centre, radius), None, ink, round(width * self._scale))

    def arc(self, centre: Point, radius: float, degrees: Point, width: float, ink: Ink) -> None:
        """Clockwise from three o'clock."""
        start, end = degrees
        angles = (start + (end - start) * n / 12 for n in range(13))
        self.line([_polar(centre, radius, angle) for angle in angles], width, ink)

    def line(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        self._draw.line(self._points(points), ink, round(width * self._scale))
        for point in points:
            self.circle(point, width / 2, ink)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon(self._points(points), ink)

    def star(self, centre: Point, radius: float, ink: Ink) -> None:
        radii = (radius, radius * 0.46) * 5
        self.polygon([_polar(centre, it, 36 * n - 90) for n, it in enumerate(radii)], ink)

    def _points(self, points: Sequence[Point]) -> list[Point]:
        left, top = self._left - 0.5, self._top - 0.5
        return [(left + x * self._scale, top + y * self._scale) for x, y in points]

    def _around(self, centre: Point, radius: float) -> Box:
        x, y = centre
        return self._box((x - radius, y - radius, x + radius, y + radius))

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        x, y = self._left, self._top
        return x + left, y + top, x + max(left, right - 1), y + max(top, bottom - 1)


class Sprite(NamedTuple):
    """A small picture as a recipe, so that it can be drawn at any scale."""

    width: int  # in the page's pixels
    height: int
    draw: Callable[..., None]  # takes a Sketch, then the arguments
    arguments: tuple[Hashable, ...] = ()
    unit: float = 1


def square(draw: Callable[Concatenate[Sketch, P], None]) -> Callable[Concatenate[int, P], Sprite]:
    """Decorates a drawing on a square of 100 units. Callers give a size in the sketch's place."""

    def sprite(size: int, /, *arguments: P.args, **named: P.kwargs) -> Sprite:
        assert not named, "a sprite's arguments go by position"
        return Sprite(size, size, draw, arguments, size / 100)

    return sprite


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
