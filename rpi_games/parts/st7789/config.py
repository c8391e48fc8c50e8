"""The table of a module with an ST7789."""

import re

from pydantic import Field, field_validator

from rpi_games.parts.spi_screen.config import COLOUR_ORDER, ClockMhz, ColourOrder, ModuleWiring


class St7789Wiring(ModuleWiring):
    PIXELS = (320, 240)

    colour_order: ColourOrder = Field("rgb", description=COLOUR_ORDER)
    clock_mhz: ClockMhz = Field(16, description="The SPI clock. Short wires take 32.")
    size: str = Field("320x240", description="Its glass, in pixels. None smaller can be used.")

    @field_validator("size", mode="before")
    @classmethod
    def _check_size(cls, given: object) -> str:
        sides = sorted(map(int, re.findall("[0-9]{2,5}", str(given)[:40])), reverse=True)
        if len(sides) != 2:
            raise ValueError(f'{given!r:.40} is no size. Write it as in "320x240"')
        if sides[0] > cls.PIXELS[0] or sides[1] > cls.PIXELS[1]:
            raise ValueError("an ST7789 has 320 x 240 pixels at most. Look again at the module")
        if tuple(sides) != cls.PIXELS:
            raise ValueError(
                f"glass of {sides[0]} x {sides[1]} is too small: the pages and their keys need "
                "320 x 240. Use a module of that size"
            )
        return "320x240"
