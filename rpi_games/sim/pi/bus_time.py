"""What the buses cost in time: a toll for each system call, and the bits on the wire."""

import math
from collections import Counter
from collections.abc import Callable

# Through spidev or i2c-dev and back, on a Zero 2 W. An estimate: `doctor --timing` measures it.
CALL_S = 30e-6
_SHORTEST_SLEEP_S = 0.001  # a shorter one would last longer than it was asked to


class Meter:
    """One device's account. Given a `sleep`, it also holds the caller up."""

    def __init__(self, sleep: Callable[[float], None] | None) -> None:
        self.calls = 0
        self.spent_s = self._slept_s = 0.0
        self._sleep_at_s = _SHORTEST_SLEEP_S if sleep else math.inf
        self._sleep = sleep

    def charge(self, wire_s: float) -> None:
        self.calls += 1
        self.spent_s += CALL_S + wire_s
        if self.spent_s >= self._sleep_at_s and self._sleep:
            owed_s, self._slept_s = self.spent_s - self._slept_s, self.spent_s
            self._sleep_at_s = self.spent_s + _SHORTEST_SLEEP_S
            self._sleep(owed_s)


class BusTime:
    def __init__(self, sleep: Callable[[float], None] | None = None) -> None:
        self._meters: dict[str, Meter] = {}
        self._sleep = sleep

    def meter(self, path: str) -> Meter:
        return self._meters.setdefault(path, Meter(self._sleep))

    @property
    def calls(self) -> Counter[str]:
        """So far, by the device's path."""
        return Counter({path: it.calls for path, it in self._meters.items() if it.calls})

    @property
    def spent_s(self) -> dict[str, float]:
        return {path: it.spent_s for path, it in self._meters.items() if it.calls}
