"""Seven break-beams at their worst: open collectors, and as slow as their sellers allow."""

from rpi_games.parts.photosensor.sim import COLUMNS, SimSensors
from rpi_games.sim.wires import Wires

RESPONSE_S = 0.002  # to notice a shadow. It notices the light again at once


class SimBeams(SimSensors):
    def shade(self, column: int, after_s: float, lasts_s: float) -> None:
        if lasts_s > RESPONSE_S:
            super().shade(column, after_s + RESPONSE_S, lasts_s - RESPONSE_S)

    def _stays_covered(self, column: int) -> bool:
        unpowered = f"{self._name}.emitters-unplugged" in self._env.faults
        return unpowered or self._has(column, "emitter-dead") or super()._stays_covered(column)

    def _sees_nothing(self, column: int) -> bool:
        return self._has(column, "unplugged") or super()._sees_nothing(column)

    def _output(self, column: int, high: bool) -> bool | None:
        if self._has(column, "unplugged"):
            return None
        if not high:
            return False
        left_out = f"{self._name}.resistors-missing" in self._env.faults
        return True if self._wiring.resistors and not left_out else None

    def _offer_faults(self, wires: Wires) -> None:
        self._offer_column_faults()
        offer, name, signal = self._env.offer, self._name, self._signal
        offer(f"{name}.emitters-unplugged", "No beam's emitter has its supply.", signal)
        if self._wiring.resistors:
            offer(f"{name}.resistors-missing", "The receivers' resistors are left out.", signal)
        for column in COLUMNS:
            offer(f"{name}.sensor-{column}-emitter-dead", "The emitter gives no light.", signal)
            offer(f"{name}.sensor-{column}-unplugged", "The receiver is unplugged.", signal)
