"""The words that wiring is spelt in: pins, chip selects, expanders and the lines on them."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

Level = Literal["high", "low"]
EXPANDER_PINS = tuple(f"{port}{bit}" for port in "AB" for bit in range(8))


class Table(BaseModel):
    """A table of the config. Keys are spelt with hyphens, and a key nobody reads is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        alias_generator=lambda name: name.replace("_", "-"),
        populate_by_name=True,
        allow_inf_nan=False,
        defer_build=True,
    )


@dataclass(frozen=True)
class OneOf:
    """`Annotated[str, OneOf(LEVELS)]` is a Literal of choices that are listed elsewhere."""

    choices: tuple[str, ...]

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> object:
        return handler.generate_schema(Literal[self.choices])


@dataclass(frozen=True, order=True)
class Select:
    """A chip select of an SPI bus: spi1.0 is /dev/spidev1.0."""

    bus: int
    number: int

    def __str__(self) -> str:
        return f"spi{self.bus}.{self.number}"


@dataclass(frozen=True)
class Line:
    """Where one lamp, button or sensor is wired: `gpio17`, or `moe-lamps.B3 active-low`."""

    expander: str | None  # None on the Pi's own header
    pin: int  # the GPIO number, or 0 to 15 for A0 to B7
    active: Level | None = None  # None takes the polarity of its kind

    @property
    def place(self) -> str:
        if self.expander is None:
            return f"gpio{self.pin}"
        return f"{self.expander}.{EXPANDER_PINS[self.pin]}"

    def __str__(self) -> str:
        return f"{self.place} active-{self.active}" if self.active else self.place

    def or_active(self, level: Level) -> "Line":
        return Line(self.expander, self.pin, self.active or level)


def _gpio(value: Any) -> int:
    found = re.fullmatch(r"(?:gpio ?)?([0-9]{1,2})", str(value).strip().lower())
    if not found or not 2 <= int(found[1]) <= 27:
        raise ValueError(f'{value!r} is no free GPIO pin. Use its BCM name, "gpio2" to "gpio27"')
    return int(found[1])


def _select(value: Any) -> Select:
    found = re.fullmatch(r"spi(?:dev)?(0\.[01]|1\.[012])", str(value).strip().lower())
    if not found:
        raise ValueError(
            f"{value!r} is no chip select. Use spi0.0, spi0.1, spi1.0, spi1.1 or spi1.2"
        )
    return Select(*map(int, found[1].split(".")))


def _line(value: Any) -> Line:
    text = " ".join(str(value).lower().split())
    place, _, level = text.partition(" active-")
    if level not in ("", "high", "low"):
        raise ValueError(f"{value!r} has an unknown polarity. Use active-high or active-low")
    active: Level | None = None if not level else "high" if level == "high" else "low"
    if found := re.fullmatch(r"([a-z0-9_-]+)\.(?:gp)?([ab][0-7])", place):
        return Line(found[1], EXPANDER_PINS.index(found[2].upper()), active)
    if re.fullmatch(r"(gpio ?)?[0-9]+", place):
        return Line(None, _gpio(place), active)
    raise ValueError(
        f'{value!r} is no pin. Write "gpio17", or an expander and one of its pins A0 to B7, as '
        'in "moe-lamps.B3"; either may end in " active-low"'
    )


Gpio = Annotated[int, PlainValidator(_gpio), PlainSerializer(lambda pin: f"gpio{pin}")]
SelectName = Annotated[Select, PlainValidator(_select), PlainSerializer(str)]
LineName = Annotated[Line, PlainValidator(_line), PlainSerializer(str)]


class ExpanderTable(Table):
    chip: Literal["mcp23s17", "mcp23017"] = Field(
        "mcp23s17", description="The SPI part or the I²C one."
    )
    select: SelectName = Field(
        Select(1, 0), description="Its chip select, if it is an MCP23S17. Several may share one."
    )
    address: int = Field(
        description="What its pins A2 A1 A0 are tied to: 1 to 3 for an MCP23S17, 0 to 7 (or "
        "0x20 to 0x27) for an MCP23017 on i2c1."
    )

    @model_validator(mode="after")
    def _check_address(self) -> Self:
        # A browned-out MCP23S17 answers as 0, and one with A2 high answers out of turn.
        if self.chip == "mcp23s17" and self.address not in (1, 2, 3):
            raise ValueError(f"an MCP23S17 cannot have address {self.address}. Use 1, 2 or 3")
        if self.address not in (*range(8), *range(0x20, 0x28)):
            raise ValueError(f"an MCP23017 cannot have address {self.address}. Use 0x20 to 0x27")
        return self

    @property
    def i2c_address(self) -> int:
        return 0x20 | self.address

    @property
    def place(self) -> str:
        if self.chip == "mcp23017":
            return f"i2c1 address {self.i2c_address:#04x}"
        return f"{self.select} address {self.address}"


class Pi(Table):
    pins: Literal["lgpio", "pigpio"] = Field(
        "lgpio", description="The library behind the GPIO pins. pigpio works up to the Pi 4."
    )
    pigpio_port: int = Field(8888, ge=1, le=65535, description="pigpiod's port on this Pi.")
    spi1_selects: tuple[Gpio, Gpio, Gpio] = Field(
        (5, 6, 4), description="The pins of spi1.0, spi1.1 and spi1.2. Unused ones stay free."
    )
