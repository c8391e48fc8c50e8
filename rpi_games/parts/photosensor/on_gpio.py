"""Comparators or break-beams on pins. The kernel stamps each edge, so a busy loop loses none."""

from contextlib import suppress
from functools import partial
from typing import Any

from rpi_games.core.clock import Clock
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.gpio import Pins
from rpi_games.hardware.panel import Emit
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.parts.photosensor.events import SPIKE_S, Beam
from rpi_games.parts.photosensor.spikes import SpikeFilter

_TRAIN_S = 1.0  # edges closer than this keep their exact spacing
_LONGEST_STALL_S = 10.0
_HOLD_S = 2 * SPIKE_S


def claim_sensors(pins: Pins, wiring: SensorWiring) -> None:
    for number in wiring.pins:
        pins.claim_input(number, wiring.pull)


def covered_columns(pins: Pins, wiring: SensorWiring) -> list[int]:
    active = wiring.active == "high"
    return [column for column, number in enumerate(wiring.pins, 1) if pins.read(number) == active]


class GpioSensors:
    def __init__(self, wiring: SensorWiring, pins: Pins, clock: Clock, emit: Emit) -> None:
        self._wiring = wiring
        self._pin_of_column = dict(enumerate(wiring.pins, 1))
        self._pins = pins
        self._clock = clock
        self._spikes = SpikeFilter(clock, emit)
        self._reported: dict[int, bool] = {}
        self._doubted: set[int] = set()
        self._last_edge: tuple[Any, float] | None = None

    def check(self) -> None:
        claim_sensors(self._pins, self._wiring)
        for column, number in self._pin_of_column.items():
            enqueue = partial(self._clock.call_soon_threadsafe, self._on_edge, column)
            self._pins.watch(number, enqueue)
        # A level that no edge has explained from one check to the next: that edge was lost.
        differing = {
            column
            for column, covered in self._levels().items()
            if covered != self._reported.get(column, covered)
        }
        for column in differing & self._doubted:
            del self._reported[column]
        self._doubted = differing

    def poll(self) -> None:
        if len(self._reported) < len(self._pin_of_column):
            for column, covered in self._levels().items():
                if column not in self._reported:
                    self._reported[column] = covered
                    self._spikes.let_through(Beam(self._clock.time(), column, covered))

    def forget(self) -> None:
        self._reported.clear()
        self._spikes.held.clear()
        self._last_edge = None

    def covered(self) -> list[int]:
        """Read afresh, since an edge may still be on its way."""
        return covered_columns(self._pins, self._wiring)

    def close(self) -> None:
        for number in self._pin_of_column.values():
            self._pins.unwatch(number)

    def _levels(self) -> dict[int, bool]:
        covered = self.covered()
        return {column: column in covered for column in self._pin_of_column}

    def _on_edge(self, column: int, ticks: Any, level: int) -> None:
        covered = bool(level) == (self._wiring.active == "high")
        self._doubted.discard(column)
        if covered != self._reported.get(column):
            self._reported[column] = covered
            at_s = self._when(ticks)
            self._last_edge = ticks, at_s
            self._judge(Beam(at_s, column, covered))

    def _judge(self, beam: Beam) -> None:
        held = self._spikes.held.get(beam.column)
        if beam.covered:
            self._spikes.hold(beam)
            self._clock.call_later(_HOLD_S, self._look_again, beam)
        elif held and round(beam.at_s - held.at_s, 6) < SPIKE_S:
            self._spikes.reject(beam.column)
            if not any(self._reported.values()):
                self._last_edge = None  # noise would make one endless train, whose times drift
        else:
            self._spikes.let_through(beam)

    def _look_again(self, beam: Beam) -> None:
        """If it is clear by now, the edge that is on its way will tell how long it lasted."""
        with suppress(PartDown):
            if self._spikes.held.get(beam.column) is beam and beam.column in self.covered():
                self._spikes.confirm(beam.column)

    def _when(self, ticks: Any) -> float:
        """The edge's time on the loop's clock. Ticks may count from anywhere, and wrap."""
        now_s = self._clock.time()
        with suppress(PartDown):
            if self._last_edge is not None:
                last_ticks, last_s = self._last_edge
                gap_s = self._pins.seconds_between(last_ticks, ticks)
                if 0 <= gap_s < _TRAIN_S and abs(last_s + gap_s - now_s) < _LONGEST_STALL_S:
                    return last_s + gap_s
            if 0 <= (age_s := self._pins.seconds_between(ticks)) < _LONGEST_STALL_S:
                return now_s - age_s
        return now_s
