"""The screen, shared between the loop that checks it and the thread that draws on it."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.gpio import Pins
from rpi_games.parts.spi_screen.config import ModuleWiring

if TYPE_CHECKING:
    from PIL.Image import Image

    from rpi_games.parts.spi_screen.link import Link

Wake = Callable[["Link", ModuleWiring], None]


def display_device(hardware: Hardware, wiring: ModuleWiring) -> SpiDevice:
    return hardware.spi(wiring.select, wiring.clock_mhz * 1_000_000)


def claim_pins(pins: Pins, wiring: ModuleWiring) -> None:
    pins.claim_output(wiring.dc, False)
    pins.claim_output(wiring.reset, True)


class Screen:
    """A picture that could not be sent shows as a fault. Once that clears, show it again."""

    def __init__(self, hardware: Hardware, wiring: ModuleWiring, wake: Wake) -> None:
        self.size = wiring.PIXELS
        self._wiring = wiring
        self._wake = wake
        self._pins = hardware.pins
        self._sleep = hardware.host.sleep
        self._device = display_device(hardware, wiring)
        self._lock = threading.Lock()
        self._link: Link | None = None  # to a chip that is set up
        self._reset_due = False
        self._failure: PartDown | None = None
        self._ready = False

    def check(self) -> None:
        # A transfer under way has its own verdict, and the loop must not wait for it.
        if not self._lock.acquire(blocking=False):
            return
        try:
            failure, self._failure = self._failure, None
            if failure is not None:
                raise failure
            self._device.open()
            claim_pins(self._pins, self._wiring)
            self._ready = True
        except PartDown:
            self._link, self._ready = None, False
            raise
        finally:
            self._lock.release()

    def show(self, image: "Image") -> None:
        if not self._ready:
            return
        from rpi_games.parts.spi_screen.link import Link

        with self._lock:
            try:
                if self._link and not self._reset_due:
                    self._link.show(image)
                elif self._ready:
                    self._link, self._reset_due = None, False
                    link = Link(self._wiring, self._device, self._pins, self._sleep)
                    link.reset()
                    self._wake(link, self._wiring)
                    link.switch_on(image)
                    self._link = link
            except PartDown as down:
                self._failure, self._link, self._ready = down, None, False

    def reset(self) -> None:
        """It waits for no picture, so the loop may call it too."""
        self._reset_due = True

    def close(self) -> None:
        with self._lock:
            self._link, self._ready = None, False
            self._device.close()
