"""What has been measured of this particular robot: its columns and its touch panel."""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.kits.touch_screen.events import RESISTIVE
from rpi_games.kits.touch_screen.touch import TouchMap
from rpi_games.machines.connect4.config import Connect4Section, Pulse, Robot, in_order
from rpi_games.machines.connect4.play.boundaries import nudged

RUN_UP_US = 80  # more than the play in any servo
_REST_BEYOND_US = 120
_DROPS_REMEMBERED = 12  # about one game


@dataclass
class Drift:
    """Tells a ramp that has slipped from a disc that was unlucky. It is never saved."""

    misses: list[int] = field(default_factory=list)  # of the last drops, in columns to the right

    def confirmed_by(self, aimed: int, landed: int) -> bool:
        """Notes a drop. Whether it missed by one column, the same way as the miss before it."""
        miss, before = landed - aimed, [it for it in self.misses if it]
        self.misses = [*self.misses, miss][-_DROPS_REMEMBERED:]
        return abs(miss) == 1 and before[-1:] == [miss]


@dataclass
class Calibration:
    version: Literal[1] = 1
    columns_us: tuple[Pulse, ...] | None = None
    # The config's columns, if ours are only those with nudges. Editing them then starts afresh.
    nudged_from_us: tuple[int, ...] | None = None
    touch: list[float] | None = None
    touch_kind: str = RESISTIVE  # what that was measured on. It would mislead any other

    def check(self, robot: Robot) -> None:
        """For one that was stored. Raises ValueError if it makes no sense."""
        if self.columns_us is not None and not in_order(self.columns_us):
            raise ValueError("a ramp calibration is seven pulses that rise or fall steadily")
        if self.touch is not None:
            TouchMap.from_numbers(self.touch)
        if self.nudged_from_us not in (None, robot.columns_us):
            self.columns_us = self.nudged_from_us = None

    @property
    def measured(self) -> bool:
        return self.columns_us is not None and self.nudged_from_us is None

    def columns(self, robot: Robot) -> tuple[int, ...]:
        return tuple(robot.within_stops("ramp", it) for it in self.columns_us or robot.columns_us)

    def rest_us(self, robot: Robot) -> int:
        if robot.hangs:
            return robot.rest_us or self.columns(robot)[3]
        # A calibration aims only just inside column 1: too near the edge to rest there.
        beyond_us = _REST_BEYOND_US if self.measured else 0
        return robot.rest_us or self.towards_first(robot, self.columns(robot)[0], beyond_us)

    def run_up_us(self, robot: Robot, pulse_us: int) -> int:
        """Where a move to this pulse starts from, so that the servo's play is always taken up."""
        return self.towards_first(robot, pulse_us, 0 if robot.hangs else RUN_UP_US)

    def towards_first(self, robot: Robot, pulse_us: int, by_us: int) -> int:
        """A pulse that much further towards column 1's end of the travel."""
        columns = self.columns_us or robot.columns_us
        sign = 1 if columns[0] > columns[-1] else -1
        return robot.within_stops("ramp", pulse_us + sign * by_us)

    def keep(self, columns_us: tuple[int, ...]) -> None:
        self.columns_us, self.nudged_from_us = columns_us, None

    def nudge(self, robot: Robot, aimed: int, landed: int) -> None:
        moved = nudged(self.columns(robot), robot.ramp_stops_us, aimed, landed)
        if moved != self.columns(robot) and in_order(moved):
            self.nudged_from_us = None if self.measured else robot.columns_us
            self.columns_us = moved

    def knows_touch(self, kind: str) -> bool:
        return kind != RESISTIVE or (self.touch is not None and self.touch_kind == kind)

    def touch_map(self, settings: Connect4Section, kind: str = RESISTIVE) -> TouchMap:
        rotation = settings.wiring.display.rotation
        if self.touch is None or self.touch_kind != kind:
            return TouchMap.nominal(rotation)
        return TouchMap.from_numbers(self.touch, rotation)
