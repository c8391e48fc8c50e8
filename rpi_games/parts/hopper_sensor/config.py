"""Where the hopper's sensor is wired, if there is one."""

from pydantic import Field

from rpi_games.config.section import Wiring
from rpi_games.config.tables import Gpio, Level, Line


class HopperWiring(Wiring):
    pin: Gpio | None = Field(
        None,
        description="The signal of a break-beam across the hopper, which the Pi pulls up. "
        "Without it there is no such sensor.",
        examples=["gpio2"],
    )
    discs: int = Field(
        5, ge=2, le=20, description="Which disc of the queue it sees. With fewer left, it warns."
    )
    active: Level = Field("low", description="Which way the signal goes while that disc is there.")

    @property
    def place(self) -> str:
        return f"gpio{self.pin}"

    def inputs(self) -> dict[str, Line]:
        return {"pin": Line(None, self.pin, self.active)} if self.pin else {}
