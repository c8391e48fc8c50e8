"""Small pictures, each drawn once on a square of 100 units and then kept."""

from functools import cache

from PIL.Image import Image

from rpi_games.screen import colours
from rpi_games.screen.colours import NIGHT, WHITE, Colour
from rpi_games.screen.sketch import Sketch

MIDDLE = (50, 50)


def square(size: int) -> Sketch:
    return Sketch(size, size, size / 100)


@cache
def ring(size: int, colour: Colour, width: int) -> Image:
    sketch = Sketch(size, size)
    sketch.ring((size / 2, size / 2), size / 2, width, colour)
    return sketch.finish()


@cache
def arrow(size: int, colour: Colour) -> Image:
    sketch = square(size)
    corners = [(12, 24), (88, 24), (50, 78)]
    sketch.polygon(corners, colour)
    sketch.line([*corners, corners[0]], 14, colour)
    return sketch.finish()


@cache
def chevron(size: int, leftwards: bool) -> Image:
    sketch = square(size)
    tip, tail = (32, 64) if leftwards else (68, 36)
    sketch.line([(tail, 16), (tip, 50), (tail, 84)], 16, WHITE)
    return sketch.finish()


@cache
def icon(tone: str, size: int) -> Image:
    """Each tone has a shape of its own as well as a colour."""
    sketch, colour = square(size), colours.TONES[tone]
    if tone == "warning":
        corners = [(50, 12), (92, 86), (8, 86)]
        sketch.polygon(corners, colour)
        sketch.line([*corners, corners[0]], 14, colour)
        sketch.line([(50, 34), (50, 58)], 12, NIGHT)
        sketch.circle((50, 77), 7.5, NIGHT)
        return sketch.finish()
    sketch.circle(MIDDLE, 50, colour)
    if tone == "info":
        sketch.circle((50, 27), 8, NIGHT)
        sketch.line([(50, 48), (50, 75)], 13, NIGHT)
    elif tone == "question":
        sketch.arc((50, 37), 15, (190, 420), 11, NIGHT)
        sketch.line([(57, 50), (50, 55), (50, 59)], 11, NIGHT)
        sketch.circle((50, 77), 7.5, NIGHT)
    elif tone == "good":
        sketch.line([(28, 52), (44, 68), (73, 35)], 13, NIGHT)
    else:
        sketch.line([(33, 33), (67, 67)], 13, NIGHT)
        sketch.line([(67, 33), (33, 67)], 13, NIGHT)
    return sketch.finish()


@cache
def cross(size: int, colour: Colour) -> Image:
    sketch = square(size)
    sketch.ring(MIDDLE, 32, 6, colour)
    sketch.line([(50, 3), (50, 97)], 4.5, WHITE)
    sketch.line([(3, 50), (97, 50)], 4.5, WHITE)
    return sketch.finish()
