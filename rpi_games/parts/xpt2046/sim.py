"""The XPT2046, which measures where a resistive panel is touched, and how hard."""

import random
from collections.abc import Sequence
from functools import lru_cache

from rpi_games.sim.chip import SpiChip, noise

_Y, _Z1, _Z2, _X = 1, 3, 4, 5
_FULL = 4095
_UNTOUCHED = {_X: 0, _Y: _FULL, _Z1: 0, _Z2: _FULL}
_EIGHT_BITS = 0x08
_SHORTEST_CYCLE = 15  # clocks from one start bit to the next


class Xpt2046(SpiChip):
    NAME = "XPT2046"
    max_hz = 2_500_000

    def __init__(self, chance: random.Random) -> None:
        self.finger: tuple[int, int] | None = None  # raw X and Y
        self._noise = noise(chance, 4)
        # The same burst is asked for 50 times a second, and has the same answer.
        self._answer_untouched = lru_cache(16)(self._answer)

    def exchange(self, data: Sequence[int]) -> list[int]:
        return self._answer(data) if self.finger else self._answer_untouched(tuple(data))[:]

    def _answer(self, data: Sequence[int]) -> list[int]:
        sent, reply = int.from_bytes(data), 0
        while (clocks := sent.bit_length()) >= 8:
            control = sent >> (clocks - 8)
            value = self._measure(control >> 4 & 7)
            if control & _EIGHT_BITS:
                value &= 0xFF0
            # Twelve bits follow the control byte and one busy clock, as far as the clocks last.
            reply |= value << clocks >> (8 + 1 + 12)
            sent &= (1 << max(clocks - _SHORTEST_CYCLE, 0)) - 1
        return list(reply.to_bytes(len(data)))

    def _measure(self, channel: int) -> int:
        if not self.finger:
            return _UNTOUCHED.get(channel, 0)
        x, y = self.finger
        value = {_X: x, _Y: y, _Z1: 300 + x // 6, _Z2: 3400 - y // 8}.get(channel, 0)
        return min(max(value + next(self._noise), 0), _FULL)
