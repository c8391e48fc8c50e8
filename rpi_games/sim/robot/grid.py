"""The grid, and the discs on their way into it."""

import itertools
from dataclasses import dataclass

from rpi_games.sim.robot.sensors import COLUMNS, Sensors
from rpi_games.sim.stage import Stage

ROWS = 6
FALL_S = 0.21


@dataclass
class Flight:
    id: int
    colour: str
    phase: str  # rolling down the ramp, falling down a column, or spilling off a full one
    column: int
    row: int | None  # where a falling disc will rest, from 0 at the bottom
    started_s: float
    lasts_s: float


class Grid:
    def __init__(self, stage: Stage, name: str, sensors: Sensors) -> None:
        self.columns = [""] * len(COLUMNS)  # a disc counts from when it passes the sensor
        self.flights: list[Flight] = []
        self._stage = stage
        self._sensors = sensors
        self._ids = itertools.count(1)
        self._missed = f"{name}.missed-disc"
        self._chance = stage.chance("phantoms")
        stage.offer(self._missed, "The next disc slips past its sensor unseen.")
        text = "A sensor fires, once, with no disc there."
        stage.offer_accident(f"{name}.phantom-disc", text, self._phantom)

    def launch(self, colour: str, phase: str, column: int, lasts_s: float) -> Flight:
        row = len(self.columns[column - 1]) if phase == "falling" else None
        now_s = self._stage.clock.time()
        flight = Flight(next(self._ids), colour, phase, column, row, now_s, lasts_s)
        self.flights.append(flight)
        return flight

    def land(self, flight: Flight) -> None:
        self.flights.remove(flight)
        self._stage.changed()

    def enter(self, column: int, colour: str, cover_s: float | None = None) -> float:
        """Returns the seconds until the disc is past the sensor."""
        has_room = len(self.columns[column - 1]) < ROWS
        flight = self.launch(colour, "falling" if has_room else "spilling", column, FALL_S)
        self._stage.later(FALL_S, self.land, flight)
        if has_room:
            self.columns[column - 1] += colour[0]
        unseen = self._stage.strikes(self._missed)
        self._stage.moved()
        return 0.0 if unseen else self._sensors.pass_disc(column, cover_s)

    def empty(self) -> None:
        self.columns = [""] * len(COLUMNS)
        self._stage.moved()

    def _phantom(self) -> None:
        with_room = [column for column in COLUMNS if len(self.columns[column - 1]) < ROWS]
        self._sensors.pass_disc(self._chance.choice(with_room or COLUMNS))
