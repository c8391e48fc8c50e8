"""Where the display module is wired."""

from typing import Literal

from pydantic import Field

from rpi_games.config.chosen import ScreenWiring
from rpi_games.config.tables import Gpio, Line, Select, SelectName

SCREEN_SIZE = (320, 240)


class DisplayWiring(ScreenWiring):
    select: SelectName = Field(Select(0, 0), description="The ILI9341's chip select.")
    dc: Gpio = Field(24, description="Its data/command pin.")
    reset: Gpio = Field(25, description="Its reset pin.")
    colour_order: Literal["bgr", "rgb"] = Field(
        "bgr", description="Change this if red and blue are swapped."
    )
    clock_mhz: Literal[1, 2, 4, 8, 16, 24, 32] = Field(
        8, description="The SPI clock. The chip is rated for 10 MHz; many modules take more."
    )
    touch: SelectName = Field(Select(0, 1), description="The XPT2046's chip select.")

    def outputs(self) -> dict[str, Line]:
        return {"dc": Line(None, self.dc, "high"), "reset": Line(None, self.reset, "high")}

    def selects(self) -> dict[str, Select]:
        return {"select": self.select, "touch": self.touch}
