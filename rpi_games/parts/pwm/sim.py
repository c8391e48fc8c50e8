"""A hobby servo. Its position is given as the pulse that would hold it there."""

from collections.abc import Callable

from rpi_games.sim.environment import Environment
from rpi_games.sim.pi.header import HeaderPin

DEAD_BAND_US = 2


class PinPulses:
    step_us, astray = 1.0, False

    def __init__(self, pin: HeaderPin) -> None:
        self._pin = pin

    @property
    def pulse_us(self) -> float | None:
        pin = self._pin
        return round(1e6 * pin.duty / pin.hz, 3) if pin.waving else None

    def watch(self, watcher: Callable[[], None]) -> None:
        self._pin.watchers.append(watcher)


class SimServo:
    def __init__(
        self, env: Environment, position_us: float, us_per_s: float, on_arrival: Callable[[], None]
    ) -> None:
        self.pulse_us: float | None = None  # None while it is limp
        self._env = env
        self._us_per_s = us_per_s
        self._on_arrival = on_arrival
        self._from_us = self._to_us = position_us
        self._started_s = self._arrives_s = env.clock.time()

    @property
    def moving(self) -> bool:
        return self._env.clock.time() < self._arrives_s - 1e-6

    @property
    def position_us(self) -> float:
        if not self.moving:
            return self._to_us
        done = (self._env.clock.time() - self._started_s) / (self._arrives_s - self._started_s)
        return self._from_us + done * (self._to_us - self._from_us)

    def would_move(self, pulse_us: float) -> bool:
        return abs(pulse_us - self.position_us) > DEAD_BAND_US

    def receive(self, pulse_us: float | None) -> None:
        """Without pulses it stops where it is, even half way."""
        self._from_us = self.position_us
        self._to_us = self._from_us if pulse_us is None else pulse_us
        self.pulse_us = pulse_us
        travel_s = abs(self._to_us - self._from_us) / self._us_per_s
        self._started_s = self._env.clock.time()
        self._arrives_s = self._started_s + travel_s
        if travel_s:
            self._env.later(travel_s, self._on_arrival)
        self._env.changed()
