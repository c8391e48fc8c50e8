"""Photosensors read through an MCP3008, each against a resting level that follows the light."""

from rpi_games.clock import Clock
from rpi_games.config.connect4 import Sensors
from rpi_games.hardware import adc
from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.panel import Emit
from rpi_games.machines.events import Beam

SAMPLE_S = 0.002

_FRAMES = adc.frames(range(7))
_NONE = [False] * 7
_COVERED_COUNTS = 60  # above the resting level
_CLEAR_COUNTS = 35
_FOLLOW_EVERY_S = 0.1
_FOLLOW_SHARE = 0.1
# So many sensors covered for so long are not a hand: the room's light has changed.
_NEW_LIGHT_SENSORS = 5
_NEW_LIGHT_S = 10.0


class AdcSensors:
    """Levels are counts turned so that a disc raises them."""

    def __init__(self, wiring: Sensors, device: SpiDevice, clock: Clock, emit: Emit) -> None:
        self._flip = 0 if wiring.active == "high" else adc.FULL_SCALE
        self._device = device
        self._clock = clock
        self._emit = emit
        self._resting: list[float] = []
        self._covered: list[bool] = []
        self._followed_s = self._few_covered_s = clock.time()

    def check(self) -> None:
        self._levels()

    def poll(self) -> None:
        levels, now_s = self._levels(), self._clock.time()
        if not self._resting:
            self._rest_at(levels)
        before = self._covered
        self._covered = covered = [
            level - resting > (_CLEAR_COUNTS if was else _COVERED_COUNTS)
            for level, resting, was in zip(levels, self._resting, before or _NONE, strict=True)
        ]
        if now_s - self._followed_s >= _FOLLOW_EVERY_S:
            self._follow(levels, now_s)
        if covered != before:
            for index, is_covered in enumerate(covered):
                if not before or is_covered != before[index]:
                    self._emit(Beam(now_s, index + 1, is_covered))

    def forget(self) -> None:
        self._covered = []

    def covered(self) -> list[int]:
        return [column for column, covered in enumerate(self._covered, 1) if covered]

    def close(self) -> None:
        """The bus belongs to the cabinet."""

    def _levels(self) -> list[int]:
        counts = adc.convert(self._device, _FRAMES)
        adc.require_answer(self._device, counts, "sensors")
        return [count ^ self._flip for count in counts] if self._flip else counts

    def _rest_at(self, levels: list[int]) -> None:
        self._resting = [_with_headroom(level) for level in levels]

    def _follow(self, levels: list[int], now_s: float) -> None:
        self._followed_s = now_s
        if sum(self._covered) < _NEW_LIGHT_SENSORS:
            self._few_covered_s = now_s
        elif now_s - self._few_covered_s >= _NEW_LIGHT_S:
            self._rest_at(levels)
        for index, level in enumerate(levels):
            if not self._covered[index]:
                resting = self._resting[index]
                self._resting[index] = _with_headroom(resting + (level - resting) * _FOLLOW_SHARE)


def _with_headroom(level: float) -> float:
    """A sensor so near the rail that no disc could show must read as covered."""
    return min(level, adc.FULL_SCALE - 2 * _COVERED_COUNTS)
