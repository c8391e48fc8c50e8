"""Tunes on a plain pin, which leaves the PWM and PCM blocks to the servos."""

import math

from rpi_games.core.clock import Clock
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.gpio import Pins
from rpi_games.hardware.roles import Notes
from rpi_games.hardware.timers import Alarm

_HIGHEST_HZ = 10_000  # lgpio's limit
# lgpio takes up a new wave as much as 20 ms and a cycle late, and changes a running one at its
# next cycle. So a tune starts with a silent wave, and its rests are silent waves too.
_SILENT_HZ = 1000
_LEAD_IN_S = 0.022


def _duty(volume: int) -> float:
    """A narrower pulse is a quieter tone. Ears go by the square, and lgpio by whole per cent."""
    return max(math.asin((volume / 100) ** 2) / math.pi, 0.01) if volume else 0


class PinTones:
    def __init__(self, pins: Pins, number: int, clock: Clock) -> None:
        self._pins = pins
        self._number = number
        self._next_note = Alarm(clock)
        self._waving = False
        self._volume = 100

    def check(self) -> None:
        self._pins.claim_output(self._number, False)

    def play(self, notes: Notes, volume: int = 100) -> None:
        self._volume = volume
        self._play(notes)

    def close(self) -> None:
        self._play(())

    def _play(self, notes: Notes) -> None:
        self._next_note.cancel()
        try:
            self.check()
            if not notes:
                self._waving = False
                self._pins.oscillate(self._number, 0)
            elif self._waving:
                hertz, seconds = notes[0]
                self._sound(hertz)
                self._next_note.set(seconds, self._play, notes[1:])
            else:
                self._sound(0)
                self._next_note.set(_LEAD_IN_S, self._begin, notes)
        except PartDown:
            self._waving = False  # the next check claims the pin afresh, and reports it

    def _begin(self, notes: Notes) -> None:
        self._waving = True
        self._play(notes)

    def _sound(self, hertz: int) -> None:
        duty = _duty(self._volume) if hertz else 0
        self._pins.oscillate(self._number, min(hertz, _HIGHEST_HZ) or _SILENT_HZ, duty)
