"""The photosensors at the top of the seven columns, on GPIO pins or on an MCP3008."""

from functools import partial

from rpi_games.core.clock import Timer
from rpi_games.parts.mcp3008.sim import Mcp3008
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.sim.wires import Wires

COLUMNS = range(1, 8)
SHORTEST_S, LONGEST_S = 0.008, 0.080
REBOUND_S = 0.128  # the longest that a disc is away before it bounces back into view
SPIKE_S, _BETWEEN_SPIKES_S = 0.001, (0.1, 0.3)
_SWAPPED = {3: 4, 4: 3}
# In ADC counts, for a signal that rises while a disc passes. Daylight lowers it.
_CLEAR, _SPREAD, _CONTRAST, _DAYLIGHT = 330, 40, 235, 260
_DAWN_S = 20


class SimSensors:
    def __init__(self, name: str, wiring: SensorWiring, wires: Wires) -> None:
        self._name = name
        self._wiring = wiring
        self._header = wires.header
        self._env = env = wires.env
        self._chance = env.chance("sensors")
        self._shadows: dict[int, list[float]] = {column: [] for column in COLUMNS}  # since when
        self._noise = env.chance("sensor noise")
        self._next_spike: dict[int, Timer] = {}
        self._spiking: set[int] = set()
        self._signals = [False] * 8  # by input, from 0
        self._clear = [_CLEAR + self._chance.randint(-_SPREAD, _SPREAD) for _ in range(8)]
        self._daylight_from = self._daylight_to = self._daylight_s = 0.0
        self._offer_faults(wires)
        self._signal()

    def covered(self) -> list[int]:
        return [column for column, shadows in self._shadows.items() if shadows]

    def covered_for_s(self) -> dict[int, float]:
        """For each sensor that works and has something in front of it."""
        now_s = self._env.clock.time()
        return {
            column: now_s - min(self._shadows[column])
            for column in self.covered()
            if not self._stays_covered(column) and not self._sees_nothing(column)
        }

    def pass_disc(self, column: int, cover_s: float | None = None) -> float:
        """A disc's rim and hub may show as separate pulses. Returns how long it takes."""
        if cover_s is not None:
            self.shade(column, 0, cover_s)
            return cover_s
        cover_s = self._chance.uniform(SHORTEST_S, LONGEST_S)
        pulses = self._chance.randint(1, min(3, int(cover_s / SHORTEST_S + 1) // 2))
        part_s = cover_s / (2 * pulses - 1)
        for pulse in range(pulses):
            self.shade(column, 2 * pulse * part_s, part_s)
        if f"{self._name}.discs-rebound" in self._env.faults:
            self.shade(column, cover_s + REBOUND_S, SHORTEST_S)
            return cover_s + REBOUND_S + SHORTEST_S
        return cover_s

    def shade(self, column: int, after_s: float, lasts_s: float) -> None:
        start_s = self._env.clock.time() + after_s
        self._env.later(after_s, self._darken, column, start_s)
        self._env.later(after_s + lasts_s, self._lighten, column, start_s, start_s + lasts_s)

    def _darken(self, column: int, at_s: float) -> None:
        self._shadows[column].append(at_s)
        self._signal(at_s)

    def _lighten(self, column: int, start_s: float, at_s: float) -> None:
        self._shadows[column].remove(start_s)
        self._signal(at_s)

    def _await_spike(self, column: int) -> None:
        """Noise never ends by itself, so it does not count as something that still moves."""
        if timer := self._next_spike.pop(column, None):
            timer.cancel()
        if self._has(column, "noisy"):
            after_s = self._noise.uniform(*_BETWEEN_SPIKES_S)
            self._next_spike[column] = self._env.clock.call_later(after_s, self._spike, column)

    def _spike(self, column: int) -> None:
        now_s = self._env.clock.time()
        self._env.clock.call_later(SPIKE_S, self._flip, column, now_s + SPIKE_S)
        self._flip(column, now_s)
        self._await_spike(column)

    def _flip(self, column: int, at_s: float) -> None:
        self._spiking ^= {column}
        self._drive(at_s)

    def _has(self, column: int, fault: str) -> bool:
        return f"{self._name}.sensor-{column}-{fault}" in self._env.faults

    def _stays_covered(self, column: int) -> bool:
        return self._has(column, "blocked")

    def _sees_nothing(self, column: int) -> bool:
        return self._has(column, "dead")

    def _output(self, column: int, high: bool) -> bool | None:
        """A comparator has its own pull-up. An open collector only ever pulls low."""
        open_collector = f"{self._name}.sensors-open-collector" in self._env.faults
        return None if high and open_collector else high

    def _signal(self, at_s: float | None = None) -> None:
        self._drive(at_s)
        self._env.changed()

    def _drive(self, at_s: float | None) -> None:
        swapped = _SWAPPED if f"{self._name}.sensors-swapped" in self._env.faults else {}
        for column in COLUMNS:
            seen = bool(self._shadows[column]) and not self._sees_nothing(column)
            wire = swapped.get(column, column) - 1
            self._signals[wire] = (seen or self._stays_covered(column)) != (column in self._spiking)
            if not self._wiring.adc:
                high = self._signals[wire] == (self._wiring.active == "high")
                self._header.drive(self._wiring.pins[wire], self._output(column, high), at_s)

    def _counts(self, channel: int) -> int:
        counts = self._clear[channel] + _CONTRAST * self._signals[channel] - int(self._daylight())
        return counts if self._wiring.active == "high" else 1023 - counts

    def _daylight(self) -> float:
        done = min((self._env.clock.time() - self._daylight_s) / _DAWN_S, 1)
        return self._daylight_from + done * (self._daylight_to - self._daylight_from)

    def _change_daylight(self) -> None:
        self._daylight_from, self._daylight_s = self._daylight(), self._env.clock.time()
        self._daylight_to = _DAYLIGHT * (f"{self._name}.ambient-light" in self._env.faults)

    def _offer_column_faults(self) -> None:
        offer, name, signal = self._env.offer, self._name, self._signal
        offer(f"{name}.sensors-swapped", "The wires of sensors 3 and 4 are swapped.", signal)
        offer(f"{name}.discs-rebound", "Each disc bounces back in front of its sensor.")
        for column in COLUMNS:
            text = "The sensor's wire picks up spikes of 1 ms, about five a second."
            offer(f"{name}.sensor-{column}-noisy", text, partial(self._await_spike, column))
            offer(f"{name}.sensor-{column}-blocked", "The sensor always reads covered.", signal)
            offer(f"{name}.sensor-{column}-dead", "The sensor sees nothing.", signal)

    def _offer_faults(self, wires: Wires) -> None:
        self._offer_column_faults()
        offer, name, signal = self._env.offer, self._name, self._signal
        if self._wiring.adc:
            adc = Mcp3008(self._counts, self._env.chance("sensor adc"))
            wires.attach(self._wiring.adc, adc)
            wires.offer_missing(f"{name}.adc-missing", "The sensors' MCP3008 is unplugged.", adc)
            text = "Daylight shifts every sensor, over 20 s, by more than a disc does."
            offer(f"{name}.ambient-light", text, self._change_daylight)
        elif self._wiring.active == "low":
            text = "Break-beams stand in for the comparators, and the config does not say so."
            offer(f"{name}.sensors-open-collector", text, signal)
