"""Small pictures that any page may use."""

import math

from rpi_games.screen import colours
from rpi_games.screen.colours import NIGHT, WHITE, Colour
from rpi_games.screen.sketch import CLEAR, Sketch, Sprite, square

MIDDLE = (50, 50)


def ring(size: int, colour: Colour, width: int) -> Sprite:
    return Sprite(size, size, Sketch.ring, ((size / 2, size / 2), size / 2, width, colour))


@square
def arrow(sketch: Sketch, colour: Colour) -> None:
    corners = [(12, 24), (88, 24), (50, 78)]
    sketch.polygon(corners, colour)
    sketch.line([*corners, corners[0]], 14, colour)


@square
def chevron(sketch: Sketch, leftwards: bool) -> None:
    tip, tail = (32, 64) if leftwards else (68, 36)
    sketch.line([(tail, 16), (tip, 50), (tail, 84)], 16, WHITE)


@square
def icon(sketch: Sketch, tone: str) -> None:
    """Each tone has a shape of its own as well as a colour."""
    colour = colours.TONES[tone]
    if tone == "warning":
        corners = [(50, 12), (92, 86), (8, 86)]
        sketch.polygon(corners, colour)
        sketch.line([*corners, corners[0]], 14, colour)
        sketch.line([(50, 34), (50, 58)], 12, NIGHT)
        sketch.circle((50, 77), 7.5, NIGHT)
        return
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


@square
def cross(sketch: Sketch, colour: Colour) -> None:
    sketch.ring(MIDDLE, 32, 6, colour)
    sketch.line([(50, 3), (50, 97)], 4.5, WHITE)
    sketch.line([(3, 50), (97, 50)], 4.5, WHITE)


@square
def gear(sketch: Sketch) -> None:
    for tooth in range(4):
        x, y = 39 * math.cos(tooth * math.pi / 4), 39 * math.sin(tooth * math.pi / 4)
        sketch.line([(50 - x, 50 - y), (50 + x, 50 + y)], 20, WHITE)
    sketch.circle(MIDDLE, 35, WHITE)
    sketch.circle(MIDDLE, 16, CLEAR)


@square
def globe(sketch: Sketch) -> None:
    sketch.circle(MIDDLE, 50, colours.SKY)
    turns = (n * math.pi / 16 for n in range(33))
    sketch.line([(50 + 20 * math.sin(it), 50 - 47 * math.cos(it)) for it in turns], 6, NIGHT)
    for y in (35, 65):
        sketch.line([(6, y), (94, y)], 6, NIGHT)
    sketch.ring(MIDDLE, 50, 7, WHITE)
