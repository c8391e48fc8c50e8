"""The wiring of a panel of lamps and buttons."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from rpi_games.config.section import Wiring
from rpi_games.config.tables import Level, Line, LineName, LineOrNone
from rpi_games.core.spelling import unknown
from rpi_games.kits.face import Colour, ColourName, lamp_colour, nearest_hue, rgb


class PanelWiring(Wiring):
    """Lamps and buttons. The config names only those that differ from the reference design."""

    LAMPS: ClassVar[Mapping[str, str]]
    BUTTONS: ClassVar[Mapping[str, str]]
    OPTIONAL_LAMPS: ClassVar[tuple[str, ...]] = ()  # the game can be played without these

    lamps_active: Level = Field("high", description="The level that lights a lamp.")
    buttons_active: Level = Field("low", description="The level of a pressed button.")
    button_mm: Literal[12, 16, 24, 30] = Field(
        12, description="The buttons' holes in the plans. Arcade buttons take 24 or 30."
    )
    lamp_mm: Literal[3, 5, 8] = Field(5, description="The LEDs' holes in the plans.")
    lamps: dict[str, LineOrNone] = Field(
        description="The pin of each lamp, or its LED on a strip. One that only tells the result "
        'may be "none".'
    )
    colours: dict[str, ColourName] = Field(
        {},
        description='The colour of a lamp on a strip, if not its usual one: "orange", or '
        '"#ff6000".',
    )
    buttons: dict[str, LineName] = Field(description="The pin of each button.")

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        for kind, reference in (("lamp", cls.LAMPS), ("button", cls.BUTTONS)):
            given = data.get(f"{kind}s", {})
            if isinstance(given, dict):
                for name in given.keys() - reference.keys():
                    raise ValueError(unknown(kind, name, reference).rstrip("."))
                data = {**data, f"{kind}s": {**reference, **given}}
        return data

    @field_validator("lamps")
    @classmethod
    def _check_left_out(cls, lamps: dict[str, Line | None]) -> dict[str, Line | None]:
        if needed := [it for it, line in lamps.items() if not (line or it in cls.OPTIONAL_LAMPS)]:
            spare = f"Only {', '.join(cls.OPTIONAL_LAMPS)}" if cls.OPTIONAL_LAMPS else "No lamp"
            raise ValueError(
                f"the game cannot be played without {', '.join(needed)}. Give each a pin. "
                f'{spare} can be "none"'
            )
        return lamps

    @model_validator(mode="after")
    def _check_colours(self) -> Self:
        for name in self.colours:
            if name not in self.lamps:
                raise ValueError(f"colours: {unknown('lamp', name, self.lamps).rstrip('.')}")
            if not ((line := self.lamps[name]) and line.on_strip):
                raise ValueError(
                    f"colours: {name} is not on a strip, so its colour cannot be set. "
                    "Take that line out"
                )
        return self

    @property
    def left_out(self) -> list[str]:
        return [name for name, line in self.lamps.items() if not line]

    def lamp_lines(self) -> dict[str, Line]:
        """Of those that are fitted."""
        return {
            name: replace(line.or_active(self.lamps_active), colour=self._colour(name))
            for name, line in self.lamps.items()
            if line
        }

    def hues(self) -> dict[str, Colour]:
        """For a picture of the lamps that are fitted."""
        return {name: nearest_hue(self._colour(name)) for name, it in self.lamps.items() if it}

    def _colour(self, lamp: str) -> int:
        return rgb(self.colours.get(lamp) or lamp_colour(lamp))

    def button_lines(self) -> dict[str, Line]:
        return {name: line.or_active(self.buttons_active) for name, line in self.buttons.items()}

    def outputs(self) -> dict[str, Line]:
        return super().outputs() | {f"lamps.{name}": it for name, it in self.lamp_lines().items()}

    def inputs(self) -> dict[str, Line]:
        buttons = self.button_lines()
        return super().inputs() | {f"buttons.{name}": it for name, it in buttons.items()}

    def input_names(self) -> list[str]:
        return list(self.buttons)
