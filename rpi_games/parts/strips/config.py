"""A [strips.NAME] table."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal

from pydantic import Field, field_validator

from rpi_games.config.tables import Line, Select, SelectName, SharedChip
from rpi_games.parts.strips.limits import MOST_LEDS

_MOST_LAMPS_AN_LED = 3


class StripTable(SharedChip):
    SHARES_PINS: ClassVar = True

    chip: Literal["ws2812", "apa102"] = Field(
        "ws2812",
        description="ws2812 has three wires (NeoPixel), and apa102 four (DotStar, SK9822).",
    )
    select: SelectName = Field(
        Select(0, 0), description="Names its bus, which it needs to itself. The pin stays open."
    )
    brightness: int = Field(25, ge=1, le=100, description="Per cent of the LEDs' full current.")
    leds: int | None = Field(
        None,
        ge=1,
        le=MOST_LEDS,
        examples=[30],
        description="How many it has, if it goes on beyond the last lamp. The rest are kept dark.",
    )
    order: Literal["usual", "rgb", "rbg", "grb", "gbr", "brg", "bgr"] = Field(
        "usual", description="In which its LEDs take the colours: usually grb, or bgr on an apa102."
    )
    sense: bool = Field(
        False, description="Two resistors lead its far end's 5 V to MISO, to tell that it is there."
    )

    @field_validator("order", mode="before")
    @classmethod
    def _refuse_white(cls, order: object) -> object:
        if sorted(str(order).lower()) == sorted("rgbw"):
            raise ValueError("a strip with a fourth, white LED cannot be driven. Use an RGB one")
        return order

    @field_validator("select", mode="before")
    @classmethod
    def _refuse_a_pin(cls, select: object) -> object:
        if re.fullmatch(r"(gpio ?|d)?[0-9]+", str(select).strip().lower()):
            raise ValueError(
                'a strip is driven by an SPI bus, not by any pin. Write "spi0.0", and wire its '
                "data to GPIO 10"
            )
        return select

    @property
    def place(self) -> str:
        return f"the strip on {self.select}"

    @property
    def spi_select(self) -> Select:
        return self.select

    @property
    def spi_wires(self) -> tuple[str, ...]:
        return ("clock",) * (self.chip == "apa102") + ("MOSI",) + ("MISO",) * self.sense

    @property
    def needs_steady_clock(self) -> bool:
        return self.chip == "ws2812"

    def mistake(self, line: Line, is_input: bool) -> str | None:
        if line.colour is None:
            cannot = "be read" if is_input else "drive a wire"
            return (
                f"{line.place} is an LED of a strip, which cannot {cannot}: a strip carries only "
                "lamps. Use a pin of the header or of an expander."
            )
        if self.leds and line.pin >= self.leds:
            return (
                f"{line.chip} has {self.leds} LEDs, so its last is {line.chip}.{self.leds - 1}. "
                "Use an earlier one, or raise `leds`."
            )
        return None

    def mistakes_together(self, key: str, lines: Mapping[str, Line]) -> Iterator[str]:
        if self.chip == "ws2812" and self.select.bus:
            yield (
                f"{key}: a WS2812 needs SPI0 as a bus of its own. Up to the Pi 4, SPI1 pauses "
                'between bytes, which garbles the colours. Write select = "spi0.0", or use an '
                "APA102, which has a clock wire."
            )
        by_led: dict[int, list[str]] = {}
        for lamp, line in lines.items():
            if line.colour is not None:
                earlier = by_led.setdefault(line.pin, [])
                if reason := _why_not_beside(earlier, lamp, lines):
                    yield f"{lamp}: {line.place} is already used by {reason}"
                earlier.append(lamp)


def _why_not_beside(others: list[str], lamp: str, lines: Mapping[str, Line]) -> str | None:
    for other in others:
        if other.partition(".")[0] != lamp.partition(".")[0]:
            return f"{other}. Two machines can share a strip, but not an LED. Move one of the two."
        if lines[other].colour == lines[lamp].colour:
            return (
                f"{other}, in the same colour, so nobody could tell them apart. Move one of the "
                "two, or give it another colour under `colours`."
            )
    if len(others) >= _MOST_LAMPS_AN_LED:
        return f"{len(others)} lamps, which is all that one LED can stand for. Move one."
    return None
