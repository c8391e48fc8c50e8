"""The small pictures, each drawn once on a square of 100 units and then kept."""

from functools import cache

from PIL.Image import Image

from rpi_games.screen import colours
from rpi_games.screen.colours import NIGHT, WHITE, Colour, mix
from rpi_games.screen.sketch import Sketch

_MIDDLE = (50, 50)
_DISCS = {"r": (colours.RED, colours.DARK_RED), "y": (colours.YELLOW, colours.DARK_YELLOW)}


def _square(size: int) -> Sketch:
    return Sketch(size, size, size / 100)


@cache
def disc(colour: str, size: int) -> Image:
    """Red bears a ring and yellow a star, for those who cannot tell the colours apart."""
    face, mark = _DISCS[colour]
    sketch = _square(size)
    sketch.circle(_MIDDLE, 50, mix(face, mark, 0.55))
    sketch.circle((50, 47.5), 45, face)
    if colour == "r":
        sketch.ring((50, 49), 27, 11, mark)
    else:
        sketch.star((50, 50), 32, mark)
    return sketch.finish()


@cache
def ring(size: int, colour: Colour, width: int) -> Image:
    sketch = Sketch(size, size)
    sketch.ring((size / 2, size / 2), size / 2, width, colour)
    return sketch.finish()


@cache
def ghost(colour: str, size: int) -> Image:
    """Where a disc would land."""
    sketch = _square(size)
    for start in range(0, 360, 45):
        sketch.arc(_MIDDLE, 38, (start + 12, start + 33), 9, _DISCS[colour][0])
    return sketch.finish()


@cache
def arrow(size: int, colour: Colour) -> Image:
    sketch = _square(size)
    corners = [(12, 24), (88, 24), (50, 78)]
    sketch.polygon(corners, colour)
    sketch.line([*corners, corners[0]], 14, colour)
    return sketch.finish()


@cache
def chevron(size: int, leftwards: bool) -> Image:
    sketch = _square(size)
    tip, tail = (32, 64) if leftwards else (68, 36)
    sketch.line([(tail, 16), (tip, 50), (tail, 84)], 16, WHITE)
    return sketch.finish()


@cache
def icon(tone: str, size: int) -> Image:
    """Each tone has a shape of its own as well as a colour."""
    sketch, colour = _square(size), colours.TONES[tone]
    if tone == "warning":
        corners = [(50, 12), (92, 86), (8, 86)]
        sketch.polygon(corners, colour)
        sketch.line([*corners, corners[0]], 14, colour)
        sketch.line([(50, 34), (50, 58)], 12, NIGHT)
        sketch.circle((50, 77), 7.5, NIGHT)
        return sketch.finish()
    sketch.circle(_MIDDLE, 50, colour)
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
def robot(size: int, face: str = "smile") -> Image:
    """The faces are smile, blink, joy and level."""
    sketch = _square(size)
    sketch.line([(50, 10), (50, 26)], 5, colours.FAINT)
    sketch.circle((50, 9), 8, colours.YELLOW)
    sketch.box((0, 46, 100, 74), 6, colours.YELLOW)
    sketch.box((8, 23, 92, 96), 22, colours.STEEL)
    sketch.box((16, 32, 84, 87), 15, NIGHT)
    for x in (35, 65):
        if face == "joy":
            sketch.arc((x, 54), 7.5, (190, 350), 5.5, colours.SKY)
        elif face == "blink":
            sketch.line([(x - 6, 53), (x + 6, 53)], 5, colours.SKY)
        else:
            sketch.circle((x, 51), 7.5, colours.SKY)
    if face == "level":
        sketch.line([(39, 73), (61, 73)], 5.5, colours.SKY)
    else:
        sketch.arc((50, 59), 17, (25, 155) if face == "joy" else (45, 135), 5.5, colours.SKY)
    return sketch.finish()


@cache
def trophy(size: int) -> Image:
    sketch, gold = _square(size), colours.YELLOW
    shade = mix(gold, colours.DARK_YELLOW, 0.6)
    for x in (24, 76):
        sketch.ring((x, 32), 18, 7, shade)
    sketch.box((44, 56, 56, 86), 0, shade)
    sketch.circle((50, 40), 27, gold)
    sketch.box((23, 8, 77, 42), 3, gold)
    sketch.box((28, 82, 72, 95), 4, gold)
    sketch.star((50, 35), 17, WHITE)
    return sketch.finish()


@cache
def cross(size: int, colour: Colour) -> Image:
    sketch = _square(size)
    sketch.ring(_MIDDLE, 32, 6, colour)
    sketch.line([(50, 3), (50, 97)], 4.5, WHITE)
    sketch.line([(3, 50), (97, 50)], 4.5, WHITE)
    return sketch.finish()
