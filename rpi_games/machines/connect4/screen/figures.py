"""The robot's own sprites: its discs, its face and the winner's cup."""

from rpi_games.screen import colours
from rpi_games.screen.colours import NIGHT, WHITE, mix
from rpi_games.screen.sketch import Sketch, square
from rpi_games.screen.sprites import MIDDLE

_DISCS = {"r": (colours.RED, colours.DARK_RED), "y": (colours.YELLOW, colours.DARK_YELLOW)}


@square
def disc(sketch: Sketch, colour: str) -> None:
    """Red bears a ring and yellow a star, for those who cannot tell the colours apart."""
    face, mark = _DISCS[colour]
    sketch.circle(MIDDLE, 50, mix(face, mark, 0.55))
    sketch.circle((50, 47.5), 45, face)
    if colour == "r":
        sketch.ring((50, 49), 27, 11, mark)
    else:
        sketch.star((50, 50), 32, mark)


@square
def ghost(sketch: Sketch, colour: str) -> None:
    """Where a disc would land."""
    for start in range(0, 360, 45):
        sketch.arc(MIDDLE, 38, (start + 12, start + 33), 9, _DISCS[colour][0])


@square
def robot(sketch: Sketch, face: str = "smile") -> None:
    """The faces are smile, blink, joy and level."""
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


@square
def trophy(sketch: Sketch) -> None:
    gold = colours.YELLOW
    shade = mix(gold, colours.DARK_YELLOW, 0.6)
    for x in (24, 76):
        sketch.ring((x, 32), 18, 7, shade)
    sketch.box((44, 56, 56, 86), 0, shade)
    sketch.circle((50, 40), 27, gold)
    sketch.box((23, 8, 77, 42), 3, gold)
    sketch.box((28, 82, 72, 95), 4, gold)
    sketch.star((50, 35), 17, WHITE)
