"""The ILI9341, a display of 320 × 240 pixels on SPI."""

from typing import TYPE_CHECKING

from rpi_games.parts.spi_screen import SpiScreenSpec

if TYPE_CHECKING:
    from rpi_games.parts.spi_screen.chip import DisplayChip
    from rpi_games.parts.spi_screen.config import ModuleWiring
    from rpi_games.parts.spi_screen.link import Link


class Ili9341Spec(SpiScreenSpec):
    def table(self) -> "type[ModuleWiring]":
        from rpi_games.parts.ili9341.config import Ili9341Wiring

        return Ili9341Wiring

    def wake(self, link: "Link", table: "ModuleWiring") -> None:
        from luma.lcd.device import ili9341

        from rpi_games.parts.spi_screen import through_luma

        through_luma.wake(ili9341, link, table)

    def chip(self) -> "type[DisplayChip]":
        from rpi_games.parts.ili9341.sim import Ili9341

        return Ili9341
