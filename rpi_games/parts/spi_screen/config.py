"""Where a display module is wired."""

from typing import ClassVar, Literal

from pydantic import Field, field_validator

from rpi_games.config.chosen import ScreenWiring
from rpi_games.config.tables import Gpio, Line, Select, SelectName

ClockMhz = Literal[1, 2, 4, 8, 16, 24, 32]
ColourOrder = Literal["bgr", "rgb"]
COLOUR_ORDER = "Change this if red and blue are swapped."


class ModuleWiring(ScreenWiring):
    PIXELS: ClassVar[tuple[int, int]]

    select: SelectName = Field(Select(0, 0), description="The display's chip select.")
    dc: Gpio = Field(24, description="Its data/command pin.")
    reset: Gpio = Field(25, description="Its reset pin.")
    colour_order: ColourOrder = Field("bgr", description=COLOUR_ORDER)
    clock_mhz: ClockMhz
    touch: SelectName = Field(Select(0, 1), description="The XPT2046's chip select.")

    @field_validator("select", "touch", mode="before")
    @classmethod
    def _refuse_none(cls, given: object) -> object:
        if str(given).strip().lower() in ("", "none", "false", "off"):
            raise ValueError(
                "a module needs both CS and T_CS. Without CS it would take the touch chip's "
                "traffic for its own, and without touch nobody could start a game. Use another"
            )
        return given

    def outputs(self) -> dict[str, Line]:
        return {"dc": Line(None, self.dc, "high"), "reset": Line(None, self.reset, "high")}

    def selects(self) -> dict[str, Select]:
        return {"select": self.select, "touch": self.touch}
