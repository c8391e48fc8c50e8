"""The hopper's sensor. Light falls between discs that slide past, so a reading must last."""

from rpi_games.core.clock import Clock
from rpi_games.hardware.gpio import Pins
from rpi_games.hardware.panel import Emit
from rpi_games.parts.hopper_sensor.config import HopperWiring
from rpi_games.parts.hopper_sensor.events import SETTLE_S, HopperLevel


def sees_disc(pins: Pins, wiring: HopperWiring) -> bool:
    assert wiring.pin is not None
    pins.claim_input(wiring.pin, "up")
    return pins.read(wiring.pin) == (wiring.active == "high")


class HopperSensor:
    """It is read with the panel's checks, and so needs no timer."""

    def __init__(self, wiring: HopperWiring, pins: Pins, clock: Clock, emit: Emit) -> None:
        self._wiring = wiring
        self._pins = pins
        self._clock = clock
        self._emit = emit
        self._low: bool | None = None
        self._differs_since_s: float | None = None

    def check(self) -> None:
        low, now_s = not sees_disc(self._pins, self._wiring), self._clock.time()
        if low == self._low:
            self._differs_since_s = None
            return
        if self._differs_since_s is None:
            self._differs_since_s = now_s
        if self._low is None or now_s - self._differs_since_s >= SETTLE_S:
            self._low, self._differs_since_s = low, None
            self._emit(HopperLevel(now_s, low))
