"""Fits words that are printed or engraved, in any language, by the measures of the bundled font.

Nothing is ever cut off. What must shrink too far to be read well is told as a Misfit.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from rpi_games.core.messages import Message
from rpi_games.screen.text import Face, drawable, face, has_glyph, wrap

UNITS_PER_EM = 1000
LEAST_SHARE = 0.7  # of a legend's size
_SOFT_HYPHEN = "\u00ad"
_PAIR = re.compile(r"\b([^\W\d]{2,}) (?=([^\W\d]{2,})\b)")
_FOREIGN_EMS = 1.25  # a letter that the font lacks comes from another, and may be this wide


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
    """On one line, and as the screen would spell it. An owner's own text stays as it is."""
    if isinstance(words, str):
        return words
    text = drawable(str(words).replace("\n", " ").replace("\t", " "))
    if missing := missing_letters(text):
        warnings.warn(f"{words.id} has {missing!r}, which the font lacks.", Misfit, stacklevel=2)
    return text


def missing_letters(text: str) -> str:
    return "".join(it for it in dict.fromkeys(text) if it != _SOFT_HYPHEN and not has_glyph(it))


def width(text: str, size: float, bold: bool = False) -> float:
    return size * _letters(text, bold).width(text) / UNITS_PER_EM


def _letters(text: str, bold: bool) -> Face:
    letters = face(UNITS_PER_EM, bold)
    letters.update(dict.fromkeys(missing_letters(text), _FOREIGN_EMS * UNITS_PER_EM))
    return letters


def fitted(words: Message | str, size: float, room: float, bold: bool = False) -> tuple[str, float]:
    """One line, and the size at which it fits."""
    text = spelt(words).replace(_SOFT_HYPHEN, "")
    share = room / max(room, width(text, size, bold))
    if share < LEAST_SHARE and isinstance(words, Message):
        too_long(words, 100 * (1 - share / LEAST_SHARE))
    return text, size * share


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """A button's name, which is in capitals, stays on one line."""
    text = _PAIR.sub(lambda it: f"{it[1]}\u00a0" if (it[1] + it[2]).isupper() else it[0], text)
    lines = wrap(text, _letters(text, bold), int(room / size * UNITS_PER_EM))
    return [it.replace(_SOFT_HYPHEN, "").replace("\u00a0", " ") for it in lines]
