"""Checks on what the hand is told, which may come from a command line or a web page."""

from collections.abc import Collection

from rpi_games.core.spelling import unknown
from rpi_games.errors import BadInput

LONGEST_S = 600


def one_of(kind: str, given: object, known: Collection[str]) -> str:
    """The proper spelling of `given`, whose letter case is free."""
    for name in known:
        if name.lower() == str(given).strip().lower():
            return name
    raise BadInput(unknown(kind, str(given), known))


def number(kind: str, given: object, low: float, high: float) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not low <= given <= high:
        raise BadInput(f"{kind} must be a number from {low:g} to {high:g}, not {given!r:.40}.")
    return given


def whole(kind: str, given: object, low: int, high: int) -> int:
    value = number(kind, given, low, high)
    if value != int(value):
        raise BadInput(f"{kind} must be a whole number, not {value}.")
    return int(value)


def seconds(given: object) -> float:
    return number("the time in seconds", given, 0, LONGEST_S)


def flag(kind: str, given: object) -> bool:
    if not isinstance(given, bool):
        raise BadInput(f"{kind} must be true or false, not {given!r:.40}.")
    return given
