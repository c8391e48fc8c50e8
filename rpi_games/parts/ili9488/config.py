"""The table of a module with an ILI9488."""

from pydantic import Field

from rpi_games.parts.spi_screen.config import ClockMhz, ModuleWiring


class Ili9488Wiring(ModuleWiring):
    PIXELS = (480, 320)

    clock_mhz: ClockMhz = Field(16, description="The SPI clock. The chip is rated for 20 MHz.")
