"""Sets text in the bundled font, as large as its box allows.

Lines are broken in the page's coordinates, so they break alike on every screen.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rpi_games.screen.kept import SHELF
from rpi_games.screen.layout import Rect

SMALLEST = 10
LEGIBLE = 12  # on the smallest screen, at arm's length
_FONTS = Path(__file__).with_name("fonts")
_SOFT_HYPHEN = "\u00ad"
# The font has one space that does not break, and one hyphen.
_STAND_INS = str.maketrans("\u202f\u2009\u2007\u2010\u2011", "\u00a0\u00a0\u00a0--")
# French sets these off with a space, at which no line may break.
_FRENCH_SPACE = re.compile(r" (?=[?!:;»](?:\s|$|[.,]))|(?<=«) ")
_WORD = re.compile(r"[\S\u00a0]+")
_SYLLABLE = re.compile(f"/?[^-/{_SOFT_HYPHEN}]*[-{_SOFT_HYPHEN}]*")


class Face(dict[str, float]):
    """The font at one size, with each letter's width. It has no kerning, so widths add up."""

    def __init__(self, size: int, bold: bool) -> None:
        super().__init__({_SOFT_HYPHEN: 0})
        # The basic engine is in every build of Pillow, so lines break alike everywhere.
        path = _FONTS / f"FiraSans-{'Bold' if bold else 'Medium'}.ttf"
        self.font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)

    def __missing__(self, letter: str) -> float:
        self[letter] = self.font.getlength(letter)
        return self[letter]

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))


face = lru_cache(maxsize=64)(Face)


@lru_cache(maxsize=256)
def fit(
    text: str, width: int, height: int, size: int, bold: bool = False
) -> tuple[int, tuple[str, ...]]:
    """The largest size that fits, and the lines. Only at the smallest is a word cut."""
    text = drawable(text)
    for trial in range(size, SMALLEST - 1, -1):
        if fits(text, width, height, trial, bold):
            return trial, _shown(_evened(text, face(trial, bold), width))
    letters, room = face(SMALLEST, bold), max(1, height // leading(SMALLEST))
    lines = wrap(text, letters, width)
    if len(lines) > room:
        last = lines[room - 1]
        lines[room - 1 :] = [last[: _fitting(last, letters, width - SMALLEST)] + "…"]
    return SMALLEST, _shown(lines)


def fits(text: str, width: int, height: int, size: int, bold: bool = False) -> bool:
    """At this size, with no word cut but at a hyphen or a slash."""
    text, letters = drawable(text), face(size, bold)
    parts = (it for word in _WORD.findall(text) for it in _parts(word, letters, width))
    whole = all(letters.width(_hyphenated(part)) <= width for part in parts)
    return whole and len(wrap(text, letters, width)) * leading(size) <= height


@lru_cache(maxsize=16)
def instalments(text: str, width: int, height: int, size: int) -> tuple[str, ...]:
    """The text in as many pieces as it takes to fit the box at this size."""
    text, letters, room = drawable(text), face(size, False), height // leading(size)
    if len(wrap(text, letters, width)) <= room:
        return (text,)
    lines = wrap(text, letters, width - 2 * size)
    pieces = ["\n".join(lines[n : n + room]) for n in range(0, len(lines), room)]
    return (*(f"{piece} …" for piece in pieces[:-1]), pieces[-1])


@lru_cache(maxsize=1024)
def has_glyph(character: str) -> bool:
    font = face(16, False).font
    drawn, missing = (bytes(font.getmask(it)) for it in (character.translate(_STAND_INS), "\uffff"))
    return drawn != missing


def leading(size: int) -> int:
    return round(size * 1.2)


@SHELF.keep
def mask(
    lines: tuple[str, ...],
    shape: tuple[int, int],
    box: Rect,
    size: int,
    bold: bool,
    centred: bool,
    scale: float,
) -> Image.Image:
    """`box` lies within the mask, with a margin for letters that lean out."""
    image = Image.new("L", shape)
    for glyph, left, top in glyphs(lines, box.width, box.height, size, bold, centred, scale):
        image.paste(255, (box.left + left, box.top + top), glyph)
    return image


def glyphs(
    lines: tuple[str, ...],
    width: int,
    height: int,
    size: int,
    bold: bool,
    centred: bool,
    scale: float,
) -> Iterator[tuple[Image.Image, int, int]]:
    """Each letter and where it goes. The box is in the screen's pixels, `size` in the page's."""
    step, size = round(leading(size) * scale), round(size * scale)
    # Widths are rounded letter by letter, so a line that just fitted may not at another scale.
    while size > 1 and max(map(face(size, bold).width, lines)) > width:
        size -= 1
    letters = face(size, bold)
    baseline = round((height - step * (len(lines) - 1)) / 2 + size * 0.33)
    for n, line in enumerate(lines):
        x = width // 2 - (int(letters.width(line)) + 1) // 2 if centred else 0
        for letter in line:
            left, top, _, _ = _bounds(letter, size, bold)
            yield _glyph(letter, size, bold), x + left, baseline + n * step + top
            x += int(letters[letter])


@lru_cache(maxsize=2048)
def _bounds(letter: str, size: int, bold: bool) -> tuple[int, ...]:
    return tuple(map(int, face(size, bold).font.getbbox(letter, anchor="ls")))


@SHELF.keep
def _glyph(letter: str, size: int, bold: bool) -> Image.Image:
    """FreeType takes far longer over a letter than pasting it does."""
    left, top, right, bottom = _bounds(letter, size, bold)
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), letter, 255, face(size, bold).font, "ls")
    return image


def drawable(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_STAND_INS)
    return _FRENCH_SPACE.sub("\u00a0", "".join(filter(_worth_drawing, text)))


def _worth_drawing(character: str) -> bool:
    """An emoji is left out. A missing letter shows as a box, so that the owner notices."""
    return unicodedata.category(character) not in ("So", "Sk", "Mn") or has_glyph(character)


def _parts(word: str, letters: Face, width: int) -> list[str]:
    """A word breaks at its hyphens or slashes only if no line could hold it."""
    return [word] if letters.width(word) <= width else list(filter(None, _SYLLABLE.findall(word)))


def _hyphenated(line: str) -> str:
    return f"{line[:-1]}-" if line.endswith(_SOFT_HYPHEN) else line


def _shown(lines: list[str]) -> tuple[str, ...]:
    return tuple(line.replace(_SOFT_HYPHEN, "") for line in lines)


def wrap(text: str, letters: Face, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            for n, part in enumerate(_parts(word, letters, width)):
                longer = f"{line} {part}" if line and not n else line + part
                if line and letters.width(_hyphenated(longer)) > width:
                    lines.append(_hyphenated(line))
                    longer = part
                line = longer
                while len(line) > 1 and letters.width(line) > width:
                    cut = _fitting(line, letters, width)
                    lines.append(line[:cut])
                    line = line[cut:]
        lines.append(line)
    return lines


def _evened(text: str, letters: Face, width: int) -> list[str]:
    """Narrows the text while that adds no line, so that no word is left dangling."""
    lines = wrap(text, letters, width)
    longest_word = max(map(letters.width, _WORD.findall(text)), default=width)
    for narrower in range(width - 12, max(int(longest_word), width // 2), -12):
        if len(lines) == 1 or len(trial := wrap(text, letters, narrower)) > len(lines):
            break
        lines = trial
    return lines


def _fitting(text: str, letters: Face, width: int) -> int:
    """How many characters fit, and one at least."""
    too_long = (n for n in range(2, len(text) + 1) if letters.width(text[:n]) > width)
    return next(too_long, len(text) + 1) - 1
