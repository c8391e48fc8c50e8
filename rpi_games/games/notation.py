"""What the three games' notations share."""

import re

from rpi_games.errors import BadInput

_SEPARATORS = re.compile(r"[\s,]+")


def squeeze(text: str) -> str:
    """A written position without its spaces and commas. `-` is the empty board."""
    text = _SEPARATORS.sub("", text)
    return "" if text == "-" else text


def quote(text: object) -> str:
    """Somebody's input, made short and safe for a message."""
    text = str(text)
    return repr(text if len(text) <= 20 else text[:20] + "...")


def digit(text: str, highest: int, noun: str) -> int:
    """A column or square number."""
    if len(text) != 1 or not "1" <= text <= str(highest):
        raise BadInput(f"{quote(text)} is not a {noun}. Use 1 to {highest}.")
    return int(text)


def at_move(number: int, error: BadInput) -> BadInput:
    """The same complaint, saying where in a written position it arose."""
    return BadInput(f"move {number}: {error}")
