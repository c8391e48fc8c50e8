"""The table of a module with an ILI9341."""

from pydantic import Field

from rpi_games.parts.spi_screen.config import ClockMhz, ModuleWiring


class Ili9341Wiring(ModuleWiring):
    PIXELS = (320, 240)

    clock_mhz: ClockMhz = Field(
        8, description="The SPI clock. The chip is rated for 10 MHz; many modules take more."
    )
