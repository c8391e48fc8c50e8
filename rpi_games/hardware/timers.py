"""Timers on the passed-in clock, and one that does without it."""

import threading
import time
from collections.abc import Callable

from rpi_games.clock import Clock, Timer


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


class Ticker:
    """Ticks on whole multiples of its period, so that all panels share the loop's wake-ups."""

    def __init__(self, clock: Clock, period_s: float, callback: Callable[[], object]) -> None:
        self._clock = clock
        self._period_s = period_s
        self._callback = callback
        self._timer = clock.call_later(period_s - clock.time() % period_s, self._tick)

    def _tick(self) -> None:
        period_s = self._period_s
        # The small lead keeps a tick that rounding has made early from coming twice.
        late_s = (self._clock.time() + 1e-6) % period_s - 1e-6
        self._timer = self._clock.call_later(period_s - late_s, self._tick)
        self._callback()

    def cancel(self) -> None:
        self._timer.cancel()


class ThreadTicker:
    """Ticks in real time on a thread of its own, where a busy loop cannot make it late."""

    def __init__(self, period_s: float, callback: Callable[[], object]) -> None:
        self._cancelled = False
        self._thread = threading.Thread(
            target=self._run, args=(period_s, callback), name="ticker", daemon=True
        )
        self._thread.start()

    def _run(self, period_s: float, callback: Callable[[], object]) -> None:
        while not self._cancelled:
            callback()
            time.sleep(period_s - time.monotonic() % period_s)

    def cancel(self) -> None:
        self._cancelled = True
        self._thread.join()
