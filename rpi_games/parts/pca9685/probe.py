"""Times a spare channel's pulses on a pin of the Pi, whose own clock is a crystal."""

from collections import deque
from itertools import pairwise
from typing import Any

from rpi_games.hardware.gpio import Pins

LISTEN_S = 1.0
_FEWEST_PERIODS = 20
_STEADY = 0.01  # of a period. A lost edge or a floating wire is far further out


class Probe:
    def __init__(self, pins: Pins, pin: int) -> None:
        self.pin = pin
        self._pins = pins
        self._since: Any = None  # in the pin library's ticks, as the rises are
        self._rises: deque[Any] = deque(maxlen=64)

    def listen(self) -> None:
        self._pins.claim_input(self.pin, "down")
        self._pins.watch(self.pin, self._on_edge)
        if self._since is None:
            self._since = self._pins.open().ticks()

    def _on_edge(self, ticks: Any, level: int) -> None:
        if level:
            self._rises.append(ticks)

    @property
    def has_listened(self) -> bool:
        return self._pins.seconds_between(self._since) >= LISTEN_S

    def period_s(self) -> float | None:
        """Of the last second or so, or None if no steady pulses came."""
        between = self._pins.seconds_between
        rises = [it for it in self._rises.copy() if 0 <= between(it) < 2 * LISTEN_S]
        periods = sorted(between(*pair) for pair in pairwise(rises))
        steady = [it for it in periods if abs(it - periods[len(periods) // 2]) < _STEADY * it]
        return sum(steady) / len(steady) if len(steady) >= _FEWEST_PERIODS else None
