"""Wakes an ST7789. Its own power and gamma settings will do, so it needs no tables."""

from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.parts.spi_screen.link import Link

_SLEEP_OUT, _NORMAL_MODE, _MADCTL, _FORMAT = 0x11, 0x13, 0x36, 0x3A
_LANDSCAPE, _BGR, _EIGHTEEN_BITS = 0x60, 0x08, 0x66
_WAKING_S = 0.12


def wake(link: Link, wiring: ModuleWiring) -> None:
    link.command(_SLEEP_OUT)
    link.sleep(_WAKING_S)
    link.command(_FORMAT, _EIGHTEEN_BITS)
    link.command(_MADCTL, _LANDSCAPE | _BGR * (wiring.colour_order == "bgr"))
    link.command(_NORMAL_MODE)
