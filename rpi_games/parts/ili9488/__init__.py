"""The ILI9488, a display of 480 × 320 pixels on SPI."""

from typing import TYPE_CHECKING

from rpi_games.parts.spi_screen import SpiScreenSpec

if TYPE_CHECKING:
    from rpi_games.parts.spi_screen.chip import DisplayChip
    from rpi_games.parts.spi_screen.config import ModuleWiring
    from rpi_games.parts.spi_screen.link import Link


class Ili9488Spec(SpiScreenSpec):
    def table(self) -> "type[ModuleWiring]":
        from rpi_games.parts.ili9488.config import Ili9488Wiring

        return Ili9488Wiring

    def wake(self, link: "Link", table: "ModuleWiring") -> None:
        from luma.lcd.device import ili9488

        from rpi_games.parts.spi_screen import through_luma

        through_luma.wake(ili9488, link, table)

    def chip(self) -> "type[DisplayChip]":
        from rpi_games.parts.ili9488.sim import Ili9488

        return Ili9488
