"""The words that wiring is spelt in: pins, chip selects, shared chips and the lines on them."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Literal, cast

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import core_schema

from rpi_games.core import installed

Level = Literal["high", "low"]


class Table(BaseModel):
    """A table of the config. Keys are spelt with hyphens, and a key nobody reads is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        alias_generator=lambda name: name.replace("_", "-"),
        populate_by_name=True,
        allow_inf_nan=False,
    )


def whole(pattern: str) -> re.Pattern[str]:
    """For a field's `pattern`. Given text, pydantic would start a regex engine of its own."""
    return re.compile(rf"\A(?:{pattern})\Z")


@dataclass(frozen=True)
class OneOf:
    """`Annotated[str, OneOf(LEVELS)]` is a Literal of choices that are listed elsewhere."""

    choices: tuple[str, ...]

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> object:
        return handler.generate_schema(Literal[self.choices])


@dataclass(frozen=True)
class Spelt:
    """`Annotated[int, Spelt(read, write)]` has a spelling of its own. `read` raises ValueError.

    pydantic's plain validator would also build a schema for the type, which nothing uses.
    """

    read: Callable[[object], object]
    write: Callable[[Any], object] = str

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> object:
        writer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)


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

    chip: str | None  # None on the Pi's own header
    pin: int  # the GPIO number, or the number of the chip's pin
    active: Level | None = None  # None takes the polarity of its kind
    pin_name: str = ""  # on a chip
    on_strip: bool = field(default=False, compare=False)  # its pin is an LED of any colour
    colour: int | None = field(default=None, compare=False)  # 0xRRGGBB, if it is a lamp

    @property
    def place(self) -> str:
        return f"gpio{self.pin}" if self.chip is None else f"{self.chip}.{self.pin_name}"

    def __str__(self) -> str:
        return f"{self.place} active-{self.active}" if self.active else self.place

    def or_active(self, level: Level) -> "Line":
        return replace(self, active=self.active or level)


def gpio_number(value: object) -> int:
    found = re.fullmatch(r"(?:gpio ?)?([0-9]{1,2})", str(value).strip().lower())
    if not found or not 2 <= int(found[1]) <= 27:
        raise ValueError(f'{value!r} is no free GPIO pin. Use its BCM name, "gpio2" to "gpio27"')
    return int(found[1])


def _select(value: object) -> Select:
    found = re.fullmatch(r"spi(?:dev)?(0\.[01]|1\.[012])", str(value).strip().lower())
    if not found:
        raise ValueError(
            f"{value!r} is no chip select. Use spi0.0, spi0.1, spi1.0, spi1.1 or spi1.2"
        )
    return Select(*map(int, found[1].split(".")))


def _line(value: object) -> Line:
    text = " ".join(str(value).lower().split())
    place, _, level = text.partition(" active-")
    if level not in ("", "high", "low"):
        raise ValueError(f"{value!r} has an unknown polarity. Use active-high or active-low")
    active = cast(Level | None, level or None)
    if found := re.fullmatch(r"([a-z0-9_-]+)\.(?:gp)?(\w+)", place):
        for spec in installed.port_specs().values():
            if (name := found[2].upper()) in spec.pins:
                return Line(found[1], spec.pins.index(name), active, name, spec.is_strip)
    if re.fullmatch(r"(gpio ?)?[0-9]+", place):
        return Line(None, gpio_number(place), active)
    ways = ", or ".join(['"gpio17"', *(spec.hint for spec in installed.port_specs().values())])
    raise ValueError(f'{value!r} is no pin. Write {ways}; either may end in " active-low"')


def _optional_line(value: object) -> Line | None:
    if value is False or value == "":
        raise ValueError(f'{value!r} is no pin. To leave it out, write "none"')
    return None if value is None or str(value).strip().lower() == "none" else _line(value)


Gpio = Annotated[int, Spelt(gpio_number, lambda pin: f"gpio{pin}")]
SelectName = Annotated[Select, Spelt(_select)]
LineName = Annotated[Line, Spelt(_line)]
LineOrNone = Annotated[Line | None, Spelt(_optional_line, lambda it: str(it or "none"))]


class SharedChip(Table):
    """A chip that carries lines, perhaps of several machines."""

    SHARES_PINS: ClassVar[bool] = False  # then `mistakes_together` says which lines may share one

    @property
    @abstractmethod
    def place(self) -> str:
        """Where it answers, as in `spi1.0 address 2`. No two chips may have the same."""

    @property
    @abstractmethod
    def spi_select(self) -> Select | None:
        """None on I²C. Only chips of one part may share a select."""

    @property
    def spi_wires(self) -> tuple[str, ...]:
        """Those that go to it. One with no select hears everything, and needs a bus of its own."""
        return ("select", "clock", "MOSI", "MISO")

    @property
    def needs_steady_clock(self) -> bool:
        """Whether it takes its timing from the SPI clock, which follows the Pi's core clock."""
        return False

    def mistake(self, line: Line, is_input: bool) -> str | None:
        """Why it cannot carry that line, and the cure."""
        return None

    def mistakes_together(self, key: str, lines: Mapping[str, Line]) -> Iterable[str]:
        """Whole lines for the owner, given the key of its table and all its lines by theirs."""
        return ()


def i2c_place(address: int) -> str:
    return f"i2c1 address {address:#04x}"


class Pi(Table):
    pins: Literal["lgpio", "pigpio"] = Field(
        "lgpio", description="The library behind the GPIO pins. pigpio works up to the Pi 4."
    )
    pigpio_port: int = Field(8888, ge=1, le=65535, description="pigpiod's port on this Pi.")
    spi1_selects: tuple[Gpio, Gpio, Gpio] = Field(
        (5, 6, 4), description="The pins of spi1.0, spi1.1 and spi1.2. Unused ones stay free."
    )
