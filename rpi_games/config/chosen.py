"""The tables of parts that a config picks by name, as in `driver = "st7789"`."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, Self, cast

from pydantic import Field, ValidationError
from pydantic_core import InitErrorDetails, core_schema

from rpi_games.config.mistakes import explained, in_our_case
from rpi_games.config.section import Wiring
from rpi_games.core import installed
from rpi_games.core.part_spec import ChosenSpec, ScreenSpec, ServoSpec, SoundSpec
from rpi_games.core.spelling import unknown


class ChosenWiring(Wiring):
    """A part's own table is a subclass of one of the three below, with its name as `driver`."""

    KIND: ClassVar[type[ChosenSpec]]
    OTHERWISE: ClassVar = ""  # advice on a part that has no driver here

    driver: str

    @classmethod
    def specs(cls) -> dict[str, ChosenSpec]:
        return {name: it for name, it in installed.parts().items() if isinstance(it, cls.KIND)}

    @classmethod
    def choose(cls, usual: str, given: object = None) -> Self:
        """The table of the part that these keys name, or else of the usual one."""
        if isinstance(given, cls):
            return given
        keys = {} if given is None else given
        if not isinstance(keys, dict):
            name = str(given).lower()
            example = f', with driver = "{name}"' if name in cls.specs() else ""
            raise ValueError(f"{given!r:.60} will not do. Make it a table of keys{example}")
        name = str(keys.get("driver", usual)).strip().lower()
        if name not in cls.specs():
            raise _no_such_driver(name, [*cls.specs()], cls.OTHERWISE)
        table = cls.specs()[name].table()
        try:
            return cast(Self, table.model_validate(in_our_case(table, keys | {"driver": name})))
        except ValidationError as error:
            raise explained(error, table) from None


def _no_such_driver(name: str, known: list[str], otherwise: str) -> ValidationError:
    problem = f"{unknown('choice', name, known)}{otherwise}".removesuffix(".")
    if error := installed.broken_parts().get(name):
        problem = f"this part cannot be loaded ({error!r:.200}). Mend or upgrade its package"
    finding = InitErrorDetails(
        type="value_error", loc=("driver",), input=name, ctx={"error": ValueError(problem)}
    )
    return ValidationError.from_exception_data("driver", [finding])


class ScreenWiring(ChosenWiring):
    KIND = ScreenSpec
    OTHERWISE = ' HDMI, DSI, and any other chip with its kernel overlay, take "framebuffer".'

    driver: str = Field(description="The kind of screen. Each has keys of its own.")
    rotation: Literal[0, 180] = Field(0, description="180 if it is mounted upside down.")
    colour_order: Literal["bgr", "rgb"] = "rgb"
    invert: bool = Field(False, description="true if it shows a negative, as IPS glass may.")
    touch_calibrated: bool = Field(
        False, description="The keys can be hit as they are: do not begin with the crosses."
    )

    @property
    def spec(self) -> ScreenSpec:
        return cast(ScreenSpec, installed.parts()[self.driver])


class ServoWiring(ChosenWiring):
    KIND = ServoSpec

    driver: str = Field(description="What makes the pulses. pigpio works up to the Pi 4.")
    ramp: int = 0
    release: int = 1

    @property
    def spec(self) -> ServoSpec:
        return cast(ServoSpec, installed.parts()[self.driver])

    def place(self, output: int) -> str:
        """Where a servo is plugged in, for a cure."""
        return f"gpio{output}"


class SoundWiring(ChosenWiring):
    KIND = SoundSpec

    driver: str = Field(description="Follows from `tone`.")

    @property
    def spec(self) -> SoundSpec:
        return cast(SoundSpec, installed.parts()[self.driver])

    @property
    def place(self) -> str:
        """Where the sound comes out, for a cure."""
        return self.driver


@dataclass(frozen=True)
class Chosen:
    """`Annotated[ScreenWiring, Chosen(NAME)]` takes any screen's table. NAME is the usual one."""

    usual: str = ""

    def __get_pydantic_core_schema__(self, source: type[ChosenWiring], handler: object) -> object:
        # Dumped as whatever it turns out to be, with its own keys.
        as_it_is = core_schema.plain_serializer_function_ser_schema(lambda table: table)
        return core_schema.no_info_plain_validator_function(
            partial(source.choose, self.usual), serialization=as_it_is
        )
