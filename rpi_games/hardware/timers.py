"""Small timers on the passed-in clock."""

import math
from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, Protocol

from rpi_games.core.clock import Clock, Timer

_EARLY_S = 1e-6  # a beat that rounding has made early must not come twice
_DUE = attrgetter("due_s")


class Alarm:
    """One pending call at most: setting it again replaces the last."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None

    def set(self, delay_s: float, callback: Callable[..., object], *args: object) -> None:
        self.cancel()
        self._timer = self._clock.call_later(delay_s, callback, *args)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


def _next_beat_s(now_s: float, period_s: float) -> float:
    """The next whole multiple of the period, so that everybody shares the loop's wake-ups."""
    return (math.floor((now_s + _EARLY_S) / period_s) + 1) * period_s


class Ticker:
    def __init__(self, clock: Clock, period_s: float, callback: Callable[[], object]) -> None:
        self._clock = clock
        self._period_s = period_s
        self._callback = callback
        self._schedule()

    def _schedule(self) -> None:
        now_s = self._clock.time()
        wait_s = _next_beat_s(now_s, self._period_s) - now_s
        self._timer = self._clock.call_later(wait_s, self._tick)

    def _tick(self) -> None:
        self._schedule()
        self._callback()

    def cancel(self) -> None:
        self._timer.cancel()


class Pace(NamedTuple):
    """How often an input is read: seldom at rest, and often for a while after it has changed."""

    resting_s: float
    lively_s: float
    stays_lively_s: float

    @classmethod
    def steady(cls, period_s: float) -> "Pace":
        return cls(period_s, period_s, 0)


class Poll:
    def __init__(self, pace: Pace, callback: Callable[[], object], now_s: float) -> None:
        self.pace = pace
        self.callback = callback
        self.lively_until_s = -math.inf
        self.due_s = _next_beat_s(now_s, pace.resting_s)


class Ringer(Protocol):
    """What a metronome needs of an Alarm."""

    def set(self, delay_s: float, callback: Callable[[], object]) -> None: ...

    def cancel(self) -> None: ...


class Metronome:
    """One timer for the polls of every panel, since a timer costs more than a poll does."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._polls: tuple[Poll, ...] = ()
        self._alarm: Ringer = Alarm(clock)

    def ring_with(self, alarm: Ringer) -> None:
        """One that is cheaper than the clock's timers."""
        self._alarm.cancel()
        self._alarm = alarm
        self._wind()

    def add(self, pace: Pace, callback: Callable[[], object]) -> Poll:
        """It starts at rest. The callback must deal with its own exceptions."""
        poll = Poll(pace, callback, self._clock.time())
        self._polls += (poll,)
        self._wind()
        return poll

    def remove(self, poll: Poll) -> None:
        poll.due_s = math.inf  # in case its beat is under way
        self._polls = tuple(it for it in self._polls if it is not poll)
        self._wind()

    def liven(self, poll: Poll) -> None:
        now_s = self._clock.time()
        poll.lively_until_s = now_s + poll.pace.stays_lively_s
        poll.due_s = min(poll.due_s, _next_beat_s(now_s, poll.pace.lively_s))
        self._wind()

    def _wind(self) -> None:
        if self._polls:
            self._alarm.set(min(map(_DUE, self._polls)) - self._clock.time(), self._beat)
        else:
            self._alarm.cancel()

    def _beat(self) -> None:
        now_s = self._clock.time()
        try:
            for poll in self._polls:
                if poll.due_s <= now_s + _EARLY_S:
                    pace, lively = poll.pace, now_s < poll.lively_until_s
                    poll.due_s = _next_beat_s(now_s, pace.lively_s if lively else pace.resting_s)
                    poll.callback()
        finally:
            self._wind()
