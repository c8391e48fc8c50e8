"""luma.lcd has the power and gamma tables of Ilitek's chips. It is slow to import."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace

import luma.core.device
import luma.lcd.device

from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.parts.spi_screen.link import Link

_luma_lock = threading.Lock()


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


def wake(device: type, link: Link, wiring: ModuleWiring) -> None:
    class OnlyWoken(device):  # type: ignore[misc]
        def clear(self) -> None:
            """Our first picture takes its place, which saves a frame."""

        def show(self) -> None:
            """The display is switched on after that picture."""

    with _luma_tamed(link.sleep):
        OnlyWoken(
            serial_interface=link,
            bgr=wiring.colour_order == "rgb",  # luma's flag means "the unusual order"
            backlight=lambda on: None,  # or it would drive GPIO 18
        )
