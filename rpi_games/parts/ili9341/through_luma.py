"""luma.lcd's ILI9341 driver on our bus and pins. Slow to import, so left to the drawing thread."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import luma.core.device
import luma.lcd.device
from PIL.Image import Image

from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.gpio import Pins
from rpi_games.parts.ili9341.config import DisplayWiring
from rpi_games.parts.ili9341.rectangles import ChangedRectangles

_RESET_HOLD_S = 0.01
_RESET_RELEASE_S = 0.15  # the chip needs 120 ms before Sleep Out

_luma_lock = threading.Lock()


class _Wire:
    """What luma calls a serial interface."""

    def __init__(self, device: SpiDevice, pins: Pins, dc: int) -> None:
        self._device = device
        self._pins = pins
        self._dc = dc

    def command(self, *command: int) -> None:
        self._pins.write(self._dc, False)
        self._device.write(bytes(command))

    def data(self, data: bytes | Sequence[int]) -> None:
        self._pins.write(self._dc, True)
        self._device.write(bytes(data))


class _LumaDisplay(luma.lcd.device.ili9341):  # type: ignore[misc]
    def __init__(self, first: Image, **options: Any) -> None:
        self._first = first
        super().__init__(**options)

    def clear(self) -> None:
        """luma starts by clearing the screen. Showing the first picture instead saves a frame."""
        self.display(self._first)


@contextmanager
def _luma_tamed(sleep: Callable[[float], None]) -> Iterator[None]:
    """luma sleeps by itself, and its exit hook would write to a bus that is long closed."""
    with _luma_lock:
        originals = luma.lcd.device.sleep, luma.core.device.atexit
        luma.lcd.device.sleep = sleep
        luma.core.device.atexit = SimpleNamespace(register=lambda hook: hook)
        try:
            yield
        finally:
            luma.lcd.device.sleep, luma.core.device.atexit = originals


def start(
    wiring: DisplayWiring,
    device: SpiDevice,
    pins: Pins,
    sleep: Callable[[float], None],
    first: Image,
) -> Callable[[Image], None]:
    """Resets the chip and shows `first`. Returns the function that shows each later picture."""
    pins.write(wiring.reset, False)
    sleep(_RESET_HOLD_S)
    pins.write(wiring.reset, True)
    sleep(_RESET_RELEASE_S)
    with _luma_tamed(sleep):
        chip = _LumaDisplay(
            first,
            serial_interface=_Wire(device, pins, wiring.dc),
            rotate=wiring.rotation // 90,
            bgr=wiring.colour_order == "rgb",  # luma's flag means "the unusual order"
            framebuffer=ChangedRectangles(),
            backlight=lambda on: None,  # or it would drive GPIO 18
        )
    show: Callable[[Image], None] = chip.display
    return show
