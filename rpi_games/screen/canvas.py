"""A picture as a list of marks, in the page's coordinates. Each can draw itself at any scale."""

import math
from typing import NamedTuple

from PIL import Image

from rpi_games.core.messages import Message, with_quotes
from rpi_games.screen import text
from rpi_games.screen.beats import beat_at
from rpi_games.screen.colours import CARD, NIGHT, WHITE, Colour
from rpi_games.screen.kept import SHELF
from rpi_games.screen.layout import Rect
from rpi_games.screen.placement import Placement
from rpi_games.screen.sketch import OVERSAMPLING, Point, Sketch, Sprite

BLEED = 2  # a letter may lean this far out of its box, as j and À do
_LINE_S = 2.0  # for reading a line


class Card(NamedTuple):
    rect: Rect
    colour: Colour
    radius: int

    def draw(self, image: Image.Image, place: Placement) -> None:
        box = pixels(self.rect, place)
        mask = _rounded(box.width, box.height, self.radius * place.scale) if self.radius else None
        image.paste(self.colour, box, mask)


class Stamp(NamedTuple):
    rect: Rect
    sprite: Sprite

    def draw(self, image: Image.Image, place: Placement) -> None:
        # Between pixels if need be, or a disc would not sit in the middle of its hole.
        (left, across), (top, down) = (
            divmod(round(edge * place.scale * OVERSAMPLING), OVERSAMPLING) for edge in self.rect[:2]
        )
        drawn = _sprite(self.sprite, place.scale, (across / OVERSAMPLING, down / OVERSAMPLING))
        image.paste(drawn, (place.left + left, place.top + top), drawn)


class Words(NamedTuple):
    rect: Rect
    text: str
    size: int
    colour: Colour
    bold: bool
    centred: bool
    source: Message | str  # for those who check translations
    least: int | None = None  # a text that would be smaller than this size comes in pieces

    def pieces(self) -> tuple[str, ...]:
        if self.least is None:
            return (self.text,)
        return text.instalments(self.text, self.rect.width, self.rect.height, self.least)

    def fit(self) -> tuple[int, tuple[str, ...]]:
        return text.fit(self.text, self.rect.width, self.rect.height, self.size, self.bold)

    def draw(self, image: Image.Image, place: Placement) -> None:
        # A centred line that fills its box need not shrink when its widths are rounded up.
        box, (size, lines) = pixels(self.rect.inset(-self.centred, 0), place), self.fit()
        reach = pixels(self.rect.inset(-BLEED, -BLEED), place)
        within = Rect(*(edge - reach[n % 2] for n, edge in enumerate(box)))
        shape = (reach.width, reach.height)
        mask = text.mask(lines, shape, within, size, self.bold, self.centred, place.scale)
        image.paste(self.colour, reach, mask)


Mark = Card | Stamp | Words


class Canvas:
    def __init__(self, background: Colour = NIGHT) -> None:
        self.background = background  # it reaches to the screen's edges
        self.marks: list[Mark] = []  # the later lie over the earlier

    def card(self, rect: Rect, colour: Colour = CARD, radius: int = 8) -> None:
        self.marks.append(Card(rect, colour, radius))

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.card(rect, colour, 0)

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        self.marks.append(Stamp(Rect(left, top, left + sprite.width, top + sprite.height), sprite))

    def stamp(self, sprite: Sprite, centre: tuple[int, int]) -> None:
        self.put(sprite, centre[0] - sprite.width // 2, centre[1] - sprite.height // 2)

    def write(
        self,
        box: Rect,
        words: Message | str,
        size: int,
        colour: Colour = WHITE,
        *,
        bold: bool = False,
        centred: bool = False,
        least: int | None = None,
    ) -> None:
        """Centred from top to bottom, and as large as the box allows."""
        if words:
            shown = with_quotes(words)
            self.marks.append(Words(box, shown, size, colour, bold, centred, words, least))

    def turn_pieces(self, elapsed_s: float) -> list[float]:
        """Puts its present piece in the place of each long text. Returns how long each stays."""
        waits_s = []
        for n, mark in enumerate(self.marks):
            if isinstance(mark, Words) and mark.least and len(pieces := mark.pieces()) > 1:
                lines = mark.rect.height // text.leading(mark.least)
                beat, wait_s = beat_at(elapsed_s, lines * _LINE_S)
                self.marks[n] = mark._replace(text=pieces[beat % len(pieces)], size=mark.least)
                waits_s.append(wait_s)
        return waits_s


def legible(box: Rect, words: Message) -> bool:
    """In bold. For a layout that makes more room where a language needs it."""
    return text.fit(str(words), box.width, box.height, text.LEGIBLE, True)[0] == text.LEGIBLE


def pixels(rect: Rect, place: Placement) -> Rect:
    """On whole pixels, so that straight edges are sharp."""
    scale, x, y = place
    left, top, right, bottom = (round(edge * scale) for edge in rect)
    return Rect(x + left, y + top, x + right, y + bottom)


@SHELF.keep
def _sprite(sprite: Sprite, scale: float, origin: Point) -> Image.Image:
    width, height = origin[0] + sprite.width * scale, origin[1] + sprite.height * scale
    sketch = Sketch(math.ceil(width), math.ceil(height), sprite.unit * scale, origin)
    sprite.draw(sketch, *sprite.arguments)
    return sketch.finish()


@SHELF.keep
def _rounded(width: int, height: int, radius: float) -> Image.Image:
    """Only the corners are sketched, on a small card that is then pulled apart."""
    most = 2 * math.ceil(radius) + 2
    across, down = min(width, most), min(height, most)
    sketch = Sketch(across, down)
    sketch.box((0, 0, across, down), radius, WHITE)
    small, mask = sketch.finish().getchannel("A"), Image.new("L", (width, height), 255)
    for left, right, x in ((0, across // 2, 0), (across // 2, across, width - across)):
        for top, bottom, y in ((0, down // 2, 0), (down // 2, down, height - down)):
            mask.paste(small.crop((left, top, right, bottom)), (x + left, y + top))
    return mask
