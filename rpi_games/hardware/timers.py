"""Two small timers on the passed-in clock."""

from collections.abc import Callable

from rpi_games.core.clock import Clock, Timer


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
