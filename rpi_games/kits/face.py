"""The colour of a lamp, which the page, the templates and the parts lists all take from here."""

import re
from typing import Annotated, Literal, get_args

from rpi_games.config.tables import Spelt

Colour = Literal["red", "green", "blue", "yellow", "white"]

_BY_WORD: dict[str, Colour] = {
    "red": "red",
    "green": "green",
    "blue": "blue",
    "yellow": "yellow",
    "white": "white",
    "machine": "red",
    "player": "green",
}
# As a strip's LED shows them. Its green is the strongest, so yellow and orange take less of it.
_RGB = {
    "red": 0xFF0000,
    "orange": 0xFF4000,
    "yellow": 0xFFA000,
    "green": 0x00FF00,
    "cyan": 0x00FFFF,
    "blue": 0x0000FF,
    "purple": 0x8000FF,
    "pink": 0xFF2060,
    "white": 0xFFFFFF,
}


def lamp_colour(name: str) -> Colour:
    """By the first word of its name that tells. Other lamps are yellow, which takes no side."""
    return next((_BY_WORD[word] for word in name.split("-") if word in _BY_WORD), "yellow")


def rgb(colour: str) -> int:
    """Of a ColourName."""
    return _RGB.get(colour) or int(colour[1:], 16)


def nearest_hue(colour: int) -> Colour:
    """Among those that the page can draw, however dim the colour is."""
    levels = colour.to_bytes(3)

    def distance(hue: Colour) -> float:
        pairs = zip(levels, _RGB[hue].to_bytes(3), strict=True)
        return sum((level / max(levels) - other / 255) ** 2 for level, other in pairs)

    hue: Colour = min(get_args(Colour), key=distance)
    return hue


def _colour_name(value: object) -> str:
    text = str(value).strip().lower()
    if isinstance(value, str) and (found := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", text)):
        text = "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    elif text not in _RGB:
        raise ValueError(
            f"{value!r:.60} is no colour. Use {', '.join(_RGB)}, or red, green and blue in hex, "
            'as in "#ff6000"'
        )
    if not rgb(text):
        raise ValueError("a black lamp would never show. Choose another colour")
    return text


ColourName = Annotated[str, Spelt(_colour_name)]
