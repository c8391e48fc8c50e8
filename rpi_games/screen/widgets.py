"""The parts that pages share: cards, buttons, headers and bars."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from PIL import Image

from rpi_games.core.messages import Message
from rpi_games.screen import colours, sprites
from rpi_games.screen.colours import CARD, KEY, NIGHT, WHITE, Colour, mix
from rpi_games.screen.layout import Button, Rect
from rpi_games.screen.sketch import Sketch, stamp
from rpi_games.screen.text import write

_KEY_COLOURS = {
    "main": (colours.GREEN, NIGHT),
    "chosen": (colours.SKY, NIGHT),
    "disabled": (KEY, colours.FAINT),
}


def card(image: Image.Image, rect: Rect, colour: Colour = CARD, radius: int = 8) -> None:
    image.paste(colour, rect, _rounded(rect.width, rect.height, radius))


@lru_cache(maxsize=64)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    sketch = Sketch(width, height)
    sketch.box((0, 0, width, height), radius, WHITE)
    return sketch.finish().getchannel("A")


def header(image: Image.Image, box: Rect, title: Message, tone: str | None = None) -> None:
    if tone:
        stamp(image, sprites.icon(tone, 28), (box.left + 12, box.centre[1]))
        box = box._replace(left=box.left + 34)
    write(image, box, title, 21, colours.TONES[tone] if tone else WHITE, bold=True)


def bar(image: Image.Image, rect: Rect, share: float) -> None:
    radius = rect.height // 2
    card(image, rect, KEY, radius)
    if share > 0:
        width = max(rect.height, round(rect.width * min(share, 1)))
        card(image, rect._replace(right=rect.left + width), colours.GREEN, radius)


def buttons(
    image: Image.Image, all_buttons: Iterable[Button], emblems: Mapping[str, Image.Image]
) -> None:
    """`emblems` has the sprites that stand beside a label, by the button's style."""
    for button in all_buttons:
        fill, ink = _KEY_COLOURS.get(button.style, (KEY, WHITE))
        face = button.rect._replace(bottom=button.rect.bottom - 2)
        card(image, button.rect, mix(fill, NIGHT, 0.45))
        card(image, face, fill)
        _label(image, button, face.inset(5, 0), ink, emblems.get(button.style))


def _label(
    image: Image.Image, button: Button, box: Rect, ink: Colour, emblem: Image.Image | None
) -> None:
    if button.style in ("previous", "next"):
        stamp(image, sprites.chevron(18, button.style == "previous"), box.centre)
        return
    if emblem:
        stamp(image, emblem, (box.left + 14, box.centre[1]))
        box = box._replace(left=box.left + 28)
    size = 22 if len(str(button.label)) == 1 else 16
    write(image, box, button.label, size, ink, bold=True, centred=True)
