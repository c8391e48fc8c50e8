"""Fits words that are printed or engraved, in any language, by the measures of the bundled font.

Nothing is ever cut off. What must shrink too far to be read well is told as a Misfit.
"""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from rpi_games.core.messages import Message
from rpi_games.screen.text import font, has_glyph

UNITS_PER_EM = 1000
LEAST_SHARE = 0.7  # of a legend's size


class Misfit(UserWarning):
    """Words that are too long for their place, or have a letter that the font lacks."""


@contextmanager
def misfits() -> Iterator[list[str]]:
    """The list is filled at the end of the block."""
    found: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", Misfit)
        yield found
    found += dict.fromkeys(str(it.message) for it in caught if it.category is Misfit)


def too_long(words: Message, percent: float) -> None:
    text = f"{words.id} is too long for its place. Shorten it by {max(1, round(percent))} %."
    warnings.warn(text, Misfit, stacklevel=2)


def spelt(words: Message | str) -> str:
    """On one line, with each accent joined to its letter. A no-break space stays."""
    text = unicodedata.normalize("NFC", str(words).replace("\n", " ").replace("\t", " "))
    if isinstance(words, Message) and (missing := missing_letters(text)):
        warnings.warn(f"{words.id} has {missing!r}, which the font lacks.", Misfit, stacklevel=2)
    return text


def missing_letters(text: str) -> str:
    return "".join(it for it in dict.fromkeys(text) if not has_glyph(it))


def width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(it, bold) for it in text)


@cache
def _advance(letter: str, bold: bool) -> float:
    """In ems. A letter that the font lacks comes from another, where it may be as wide as tall."""
    return font(UNITS_PER_EM, bold).getlength(letter) / UNITS_PER_EM if has_glyph(letter) else 1.25


def fitted(words: Message | str, size: float, room: float, bold: bool = False) -> tuple[str, float]:
    """One line, and the size at which it fits."""
    text = spelt(words)
    share = room / max(room, width(text, size, bold))
    if share < LEAST_SHARE and isinstance(words, Message):
        too_long(words, 100 * (1 - share / LEAST_SHARE))
    return text, size * share


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """A word is broken only if it is longer than a line, as in a script without spaces."""
    lines = [""]
    for word in filter(None, text.split(" ")):
        if lines[-1] and width(f"{lines[-1]} {word}", size, bold) > room:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if width(lines[-1] + letter, size, bold) > room:
                lines.append("")
            lines[-1] += letter
    return lines
