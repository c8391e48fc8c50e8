"""What every machine's table in the config has in common."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from rpi_games.config.parts import Level, Line, LineName, Select, Table
from rpi_games.spelling import unknown

Texts = dict[str, tuple[str, ...]]


class Wiring(Table):
    """The methods give each connection by its key, for drivers, drawings and the clash check."""

    def outputs(self) -> dict[str, Line]:
        """Lines that the Pi drives, with their polarity settled."""
        return {}

    def inputs(self) -> dict[str, Line]:
        """Lines that the Pi reads, with their polarity settled."""
        return {}

    def selects(self) -> dict[str, Select]:
        """Chips that have a select to themselves."""
        return {}

    def pwm_pins(self) -> dict[str, int]:
        """Pins that the kernel's PWM driver owns."""
        return {}

    def input_names(self) -> list[str]:
        """Every button, socket and sensor, as the statistics call them."""
        return []


class PanelWiring(Wiring):
    """Lamps and buttons. The config names only those that differ from the reference design."""

    LAMPS: ClassVar[Mapping[str, str]]
    BUTTONS: ClassVar[Mapping[str, str]]

    lamps_active: Level = Field("high", description="The level that lights a lamp.")
    buttons_active: Level = Field("low", description="The level of a pressed button.")
    lamps: dict[str, LineName] = Field(description="The pin of each lamp.")
    buttons: dict[str, LineName] = Field(description="The pin of each button.")

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for kind, reference in (("lamp", cls.LAMPS), ("button", cls.BUTTONS)):
            given = data.get(f"{kind}s", {})
            if isinstance(given, dict):
                for name in given.keys() - reference.keys():
                    raise ValueError(unknown(kind, name, reference).rstrip("."))
                data = {**data, f"{kind}s": {**reference, **given}}
        return data

    def lamp_lines(self) -> dict[str, Line]:
        return {name: line.or_active(self.lamps_active) for name, line in self.lamps.items()}

    def button_lines(self) -> dict[str, Line]:
        return {name: line.or_active(self.buttons_active) for name, line in self.buttons.items()}

    def outputs(self) -> dict[str, Line]:
        return {f"lamps.{name}": line for name, line in self.lamp_lines().items()}

    def inputs(self) -> dict[str, Line]:
        return {f"buttons.{name}": line for name, line in self.button_lines().items()}

    def input_names(self) -> list[str]:
        return list(self.buttons)


class Section(Table):
    """One machine. Every plain key is a play setting, which `rpi-games set` can change."""

    # Keys that describe how it is built, and so change in the file only.
    BUILT_IN: ClassVar[frozenset[str]] = frozenset({"wiring"})

    level: str
    opponent: Literal["machine", "human"] = Field(
        "machine", description="With human, two people play and the machine referees."
    )
    idle_s: float = Field(
        120, ge=5, le=86400, description="How long without a touch counts as left idle."
    )
    attract: bool = Field(True, description="Invite play when left idle.")
    wiring: Wiring

    def for_simulator(self) -> Self:
        """This table as it stands for a simulated machine, which nobody has to set up."""
        return self

    def read_texts(self) -> tuple[Texts, str | None]:
        """The words it speaks. If the owner's file cannot be used: our own, and the reason."""
        return {}, None
