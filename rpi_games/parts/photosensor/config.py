"""Where the photosensors are wired."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpi_games.config.section import Wiring
from rpi_games.config.tables import Gpio, Level, Line, Select, SelectName


class SensorWiring(Wiring):
    kind: Literal["reflective", "break-beam"] = Field(
        "reflective", description="Break-beams have an open collector, which the Pi pulls up."
    )
    pins: tuple[Gpio, Gpio, Gpio, Gpio, Gpio, Gpio, Gpio] = Field(
        (16, 17, 18, 22, 23, 27, 4),
        description="The outputs of the comparators or of the beams' receivers, columns 1 to 7.",
    )
    adc: SelectName | None = Field(
        None,
        description="Read them on channels 0 to 6 of an MCP3008 here, not on the pins.",
        examples=["spi1.2"],
    )
    active: Level = Field(
        "high",
        description="Which way the signal goes while a disc passes. If left out, low for beams.",
    )
    resistors: bool = Field(
        False,
        description="Each beam's receiver has 4.7 kΩ to 3.3 V at its own end of the wire, so that "
        "an unplugged one is noticed at once.",
    )

    @model_validator(mode="before")
    @classmethod
    def _beams_go_low(cls, given: object) -> object:
        beams = isinstance(given, dict) and given.get("kind") == "break-beam"
        return {"active": "low", **given} if isinstance(given, dict) and beams else given

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if self.beams and self.adc:
            raise ValueError("break-beams are read on the pins, not by an ADC. Take adc out")
        if self.resistors and not self.beams:
            raise ValueError(
                'resistors is for break-beams. Set kind = "break-beam", or take it out'
            )
        return self

    @property
    def beams(self) -> bool:
        return self.kind == "break-beam"

    @property
    def pull(self) -> Literal["up", "down"]:
        """Towards "covered", so that an unplugged sensor gets noticed, unless a beam needs it."""
        return "up" if self.active == "high" or (self.beams and not self.resistors) else "down"

    def inputs(self) -> dict[str, Line]:
        pins = enumerate(() if self.adc else self.pins, 1)
        return {f"pins.{column}": Line(None, pin, self.active) for column, pin in pins}

    def place(self, column: int) -> str:
        """Where that column's wire ends."""
        return f"{self.adc} CH{column - 1}" if self.adc else f"gpio{self.pins[column - 1]}"

    def selects(self) -> dict[str, Select]:
        return {"adc": self.adc} if self.adc else {}
