"""The ST7789, a display of 320 × 240 pixels on SPI."""

from typing import TYPE_CHECKING

from rpi_games.parts.spi_screen import SpiScreenSpec

if TYPE_CHECKING:
    from rpi_games.parts.spi_screen.chip import DisplayChip
    from rpi_games.parts.spi_screen.config import ModuleWiring
    from rpi_games.parts.spi_screen.link import Link


class St7789Spec(SpiScreenSpec):
    def table(self) -> "type[ModuleWiring]":
        from rpi_games.parts.st7789.config import St7789Wiring

        return St7789Wiring

    def wake(self, link: "Link", table: "ModuleWiring") -> None:
        from rpi_games.parts.st7789.driver import wake

        wake(link, table)

    def chip(self) -> "type[DisplayChip]":
        from rpi_games.parts.st7789.sim import St7789

        return St7789
