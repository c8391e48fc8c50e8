"""A module's touch panel. Its chip alone can answer, so it also tells when the module is back."""

from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.faults import PartDown
from rpi_games.parts.spi_screen.driver import Screen
from rpi_games.parts.xpt2046.config import NOMINAL_TOUCH_RAW
from rpi_games.parts.xpt2046.driver import Point, TouchController
from rpi_games.screen.placement import PAGE_SIZE, placement

_MIDDLE = sum(NOMINAL_TOUCH_RAW) / 2


class ModuleTouch(TouchController):
    def __init__(self, device: SpiDevice, screen: Screen) -> None:
        super().__init__(device)
        self._screen = screen
        self._was_silent = False
        self._stretch = screen.size[0] / (PAGE_SIZE[0] * placement(screen.size).scale)

    def check(self) -> None:
        try:
            super().check()
        except PartDown:
            self._was_silent = True
            raise
        if self._was_silent:
            self._was_silent = False
            self._screen.reset()  # it may have been without power

    def read(self) -> Point | None:
        """On glass that is wider than the page, the nominal range is made to span the page."""
        point = super().read()
        return point and (round(_MIDDLE + (point[0] - _MIDDLE) * self._stretch), point[1])
