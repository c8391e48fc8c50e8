"""The hopper's beam: an open collector, which flickers whenever the queue moves."""

from rpi_games.parts.hopper_sensor.config import HopperWiring
from rpi_games.sim.wires import Wires

_GAP_S = (0.05, 1.5)  # of light, while the queue moves up. The wheel may hold it between two discs
_POURED_EVERY_S, _ROLLS_PAST_S = 0.5, 0.12


class SimHopperSensor:
    def __init__(self, name: str, wiring: HopperWiring, wires: Wires, discs: int) -> None:
        self._name, self._wiring, self._discs = name, wiring, discs
        self._header, self._env = wires.header, wires.env
        self._chance = wires.env.chance("hopper sensor")
        self._passing: list[bool] = []  # what the beam meets for now: a disc, or a gap
        for fault, text in (
            ("unplugged", "The receiver of the hopper's beam is unplugged."),
            ("emitter-dead", "The emitter of the hopper's beam gives no light."),
        ):
            self._env.offer(f"{name}.hopper-sensor-{fault}", text, self._drive)
        self._drive()

    def follow(self, discs: int) -> None:
        """The hopper now holds so many."""
        before, self._discs, place = self._discs, discs, self._wiring.discs
        if discs == before - 1 >= place:
            self._begin(False, self._chance.uniform(*_GAP_S))
        elif before < min(discs, place):
            # They are put in one by one, and the first few roll past the beam.
            past = min(discs, place - 1) - before
            self._begin(False, (past + 1) * _POURED_EVERY_S)
            for disc in range(past):
                self._env.later(disc * _POURED_EVERY_S, self._begin, True, _ROLLS_PAST_S)
        self._drive()

    def _begin(self, covered: bool, lasts_s: float) -> None:
        self._passing.append(covered)
        self._env.later(lasts_s, self._end, covered)
        self._drive()

    def _end(self, covered: bool) -> None:
        self._passing.remove(covered)
        self._drive()

    def _has(self, fault: str) -> bool:
        return f"{self._name}.hopper-sensor-{fault}" in self._env.faults

    def _drive(self) -> None:
        assert self._wiring.pin is not None
        disc = any(self._passing) if self._passing else self._discs >= self._wiring.discs
        low = (disc or self._has("emitter-dead")) == (self._wiring.active == "low")
        self._header.drive(self._wiring.pin, False if low and not self._has("unplugged") else None)
