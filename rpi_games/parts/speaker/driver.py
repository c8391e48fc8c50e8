"""Tunes on a plain pin, which leaves the PWM and PCM blocks to the servos."""

from contextlib import suppress

from rpi_games.core.clock import Clock
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.gpio import Pins
from rpi_games.hardware.timers import Alarm

_HIGHEST_HZ = 10_000  # lgpio's limit


class Tones:
    def __init__(self, pins: Pins, number: int, clock: Clock) -> None:
        self._pins = pins
        self._number = number
        self._next_note = Alarm(clock)

    def check(self) -> None:
        self._pins.claim_output(self._number, False)

    def play(self, notes: tuple[tuple[int, float], ...]) -> None:
        """In place of whatever is playing. No notes: silence."""
        self._next_note.cancel()
        hertz, seconds = notes[0] if notes else (0, 0.0)
        # A pin that fails is claimed afresh by the next check, which reports it.
        with suppress(PartDown):
            self.check()
            self._pins.oscillate(self._number, min(hertz, _HIGHEST_HZ))
            if notes:
                self._next_note.set(seconds, self.play, notes[1:])
