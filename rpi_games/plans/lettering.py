"""Words as outlines, so that the cutter needs no font."""

from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal

import shapely
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from shapely import affinity

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput
from rpi_games.plans.shapes import NOTHING, Shape, pieces
from rpi_games.plans.space import Point
from rpi_games.wiring.typeset import fitted

FONT = Path(__file__).parent.parent / "screen" / "fonts" / "FiraSans-Medium.ttf"
_SHARE_LEFT = {"left": 0, "centre": 0.5, "right": 1}


def lettering(
    text: str,
    at: Point,
    height_mm: float,
    align: Literal["left", "centre", "right"] = "centre",
    degrees: float = 0,
) -> Shape:
    """One line. `at` is halfway up the capitals, whose height is given."""
    scale = height_mm / _font()["OS/2"].sCapHeight
    letters, width = [], 0.0
    for character in text:
        glyph, advance = _glyph(character, 2 if height_mm <= 6 else 4)
        letters.append(affinity.translate(glyph, width))
        width += advance
    shift = (-width * scale * _SHARE_LEFT[align], -height_mm / 2)
    line = affinity.affine_transform(shapely.union_all(letters), (scale, 0, 0, scale, *shift))
    return affinity.translate(affinity.rotate(line, degrees, origin=(0, 0)), *at)


def legend(words: Message, at: Point, height_mm: float, room_mm: float) -> Shape:
    """Centred, in any language, and smaller if it is wider than `room_mm`."""
    capital = _font()["OS/2"].sCapHeight / _font()["head"].unitsPerEm
    text, size = fitted(words, height_mm / capital, room_mm)
    return lettering(text, at, round(size * capital, 3))


@cache
def _font() -> Any:
    return TTFont(FONT)


@cache
def _glyph(character: str, chords: int) -> tuple[Shape, float]:
    name = _font().getBestCmap().get(ord(character))
    if name is None:
        raise BadInput(f"the engraving font has no {character!r}. Spell it another way.")
    glyphs = _font().getGlyphSet()
    pen = _Pen(glyphs, chords)
    glyphs[name].draw(pen)
    # TrueType draws ink clockwise, and the holes in it anticlockwise.
    loops = [shapely.Polygon(it) for it in pen.loops if len(it) > 2]
    loops.sort(key=lambda it: -it.area)
    shape = reduce(
        lambda ink, it: ink - it.buffer(0) if it.exterior.is_ccw else ink | it.buffer(0),
        loops,
        NOTHING,
    )
    return shapely.MultiPolygon(pieces(shape)), glyphs[name].width


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any, chords: int) -> None:
        super().__init__(glyphs)
        self.loops: list[list[Point]] = []
        self._chords = chords

    def _moveTo(self, point: Point) -> None:
        self.loops.append([point])

    def _lineTo(self, point: Point) -> None:
        self.loops[-1].append(point)

    def _qCurveToOne(self, control: Point, end: Point) -> None:
        start = self.loops[-1][-1]
        for step in range(1, self._chords + 1):
            t = step / self._chords
            x, y = (
                (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
                for a, b, c in zip(start, control, end, strict=True)
            )
            self.loops[-1].append((x, y))
