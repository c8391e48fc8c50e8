"""Sets text in the bundled font, as large as its box allows."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rpi_games.core.messages import Message
from rpi_games.screen.colours import WHITE, Colour
from rpi_games.screen.layout import Rect

SMALLEST = 10
_FONTS = Path(__file__).with_name("fonts")


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so lines break alike everywhere.
    path = _FONTS / f"FiraSans-{'Bold' if bold else 'Medium'}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def write(
    image: Image.Image,
    box: Rect,
    text: Message | str,
    size: int,
    colour: Colour = WHITE,
    *,
    bold: bool = False,
    centred: bool = False,
) -> None:
    """Centred from top to bottom, and never outside the box."""
    if text:
        image.paste(colour, box, _mask(str(text), box.width, box.height, size, bold, centred))


def fit(text: str, width: int, height: int, size: int, bold: bool = False) -> tuple[int, list[str]]:
    """The largest size that fits, and the lines. Only at the smallest is a word cut."""
    text = "".join(filter(_worth_drawing, text))
    for trial in range(size, SMALLEST - 1, -1):
        face = font(trial, bold)
        if all(face.getlength(word) <= width for word in text.split()):
            lines = _wrap(text, face, width)
            if len(lines) * _leading(trial) <= height:
                return trial, _evened(text, face, width, lines)
    face, room = font(SMALLEST, bold), max(1, height // _leading(SMALLEST))
    lines = _wrap(text, face, width)
    if len(lines) > room:
        last = lines[room - 1]
        lines[room - 1 :] = [last[: _fitting(last, face, width - SMALLEST)] + "…"]
    return SMALLEST, lines


@lru_cache(maxsize=16)
def instalments(text: str, width: int, height: int, size: int) -> tuple[str, ...]:
    """The text in as many pieces as it takes to fit the box at this size."""
    text, face, room = "".join(filter(_worth_drawing, text)), font(size), height // _leading(size)
    if len(_wrap(text, face, width)) <= room:
        return (text,)
    lines = _wrap(text, face, width - 2 * size)
    pieces = ["\n".join(lines[n : n + room]) for n in range(0, len(lines), room)]
    return (*(f"{piece} …" for piece in pieces[:-1]), pieces[-1])


@lru_cache(maxsize=1024)
def has_glyph(character: str) -> bool:
    drawn, missing = (bytes(font(16).getmask(it)) for it in (character, "\uffff"))
    return drawn != missing


def _worth_drawing(character: str) -> bool:
    """An emoji is left out. A missing letter shows as a box, so that the owner notices."""
    return unicodedata.category(character) not in ("So", "Sk", "Mn") or has_glyph(character)


def _leading(size: int) -> int:
    return round(size * 1.2)


def _wrap(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and face.getlength(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and face.getlength(line) > width:
                cut = _fitting(line, face, width)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


def _evened(text: str, face: ImageFont.FreeTypeFont, width: int, lines: list[str]) -> list[str]:
    """Narrows the text while that adds no line, so that no word is left dangling."""
    longest_word = max(map(face.getlength, text.split()), default=width)
    for narrower in range(width - 12, max(int(longest_word), width // 2), -12):
        if len(lines) == 1 or len(trial := _wrap(text, face, narrower)) > len(lines):
            break
        lines = trial
    return lines


def _fitting(text: str, face: ImageFont.FreeTypeFont, width: int) -> int:
    """How many characters fit, and one at least."""
    too_long = (n for n in range(2, len(text) + 1) if face.getlength(text[:n]) > width)
    return next(too_long, len(text) + 1) - 1


@lru_cache(maxsize=128)
def _mask(text: str, width: int, height: int, size: int, bold: bool, centred: bool) -> Image.Image:
    size, lines = fit(text, width, height, size, bold)
    mask = Image.new("L", (width, height))
    draw, leading = ImageDraw.Draw(mask), _leading(size)
    baseline = round((height - leading * (len(lines) - 1)) / 2 + size * 0.33)
    x, anchor = (width // 2, "ms") if centred else (0, "ls")
    for n, line in enumerate(lines):
        draw.text((x, baseline + n * leading), line, 255, font(size, bold), anchor)
    return mask
