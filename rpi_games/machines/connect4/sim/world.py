"""The Connect 4 robot: its grid, its mechanism, its touch screen and its speaker."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TypedDict

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.sim.chute import Chute
from rpi_games.machines.connect4.sim.grid import ROWS, SimGrid
from rpi_games.machines.connect4.sim.mechanism import Mechanism
from rpi_games.machines.connect4.sim.ramp import RampBuild
from rpi_games.parts.break_beam.sim import SimBeams
from rpi_games.parts.photosensor.sim import COLUMNS, SimSensors
from rpi_games.screen.placement import PAGE_SIZE
from rpi_games.sim.arguments import number, one_of, seconds, whole
from rpi_games.sim.wires import Wires
from rpi_games.sim.world import Action, World

if TYPE_CHECKING:
    from PIL.Image import Image

_DISC_SETTLE_S = 0.4  # a driver merges the pulses of 250 ms into one disc
_TOUCH_SETTLE_S = 0.15

# The page foresees these, and has the same words. But the ramp or another visitor may be quicker.
_COVERED = Message(
    "connect4.page.covered", "The ramp covers column {column}. Wait until it has gone back."
)
_NONE_IN = Message("connect4.page.none-in", "Column {column} has no disc to take.")


class _SavedWorld(TypedDict):
    discs: list[str]
    hopper: int
    crooked: dict[str, Any]  # a RampBuild's fields
    drift_us: float


def _no_discs(**arguments: object) -> float:
    raise BadInput("this cabinet is a screen alone, with no discs. Play with: sim touch X Y")


class Connect4World(World):
    def __init__(self, name: str, section: Connect4Section, wires: Wires) -> None:
        super().__init__(name, section, wires)
        display, speaker = section.wiring.display, section.wiring.speaker
        self.screen = display.spec.simulate(wires, name, display)
        self.speaker = speaker.spec.simulate(wires, name, speaker) if speaker else None
        self._has_robot = section.wiring.robot
        if not self._has_robot:
            return
        self._hopper_discs = section.robot.hopper_discs
        sensors = SimBeams if section.wiring.sensors.beams else SimSensors
        self.sensors = sensors(name, section.wiring.sensors, wires)
        self.grid = SimGrid(self.env, name, self.sensors, rebounds=section.robot.hangs)
        kind = Chute if section.robot.hangs else Mechanism
        self.mechanism = kind(name, section, wires, self.sensors, self.grid)

    def actions(self) -> dict[str, Action]:
        with_discs: dict[str, Action] = {
            "drop": self._drop,
            "cover": self._cover,
            "take": self._take,
            "empty": self._empty,
            "refill": self._refill,
        }
        if not self._has_robot:
            with_discs = dict.fromkeys(with_discs, _no_discs)
        return with_discs | {"touch": self._touch, "lift": self._lift}

    def _drop(self, column: object, colour: object = "red", cover_s: object = None) -> float:
        into = whole("the column", column, 1, 7)
        disc = one_of("disc colour", colour, ("red", "yellow"))
        if self.mechanism.covers(into):
            raise BadInput(_COVERED(column=into))
        cover = None if cover_s is None else seconds(cover_s)
        return self.grid.enter(into, disc, cover) + _DISC_SETTLE_S

    def _cover(self, columns: object = (3, 4, 5), hold_s: object = 2.0) -> float:
        if not isinstance(columns, list | tuple):
            raise BadInput(f"columns must be a list such as [3, 4], not {columns!r:.40}.")
        lasts_s = seconds(hold_s)
        for column in {whole("a column", column, 1, 7) for column in columns}:
            self.sensors.shade(column, 0, lasts_s)
        return lasts_s + _DISC_SETTLE_S

    def _take(self, column: object) -> float:
        """Fishes a column's top disc out, unseen."""
        index = whole("the column", column, 1, 7) - 1
        if not self.grid.columns[index]:
            raise BadInput(_NONE_IN(column=index + 1))
        self.grid.columns[index] = self.grid.columns[index][:-1]
        self.env.moved()
        return 0.0

    def _touch(self, x: object, y: object, hold_s: object = 0.12) -> float:
        width, height = PAGE_SIZE
        lasts_s = seconds(hold_s)
        self.screen.touch(number("X", x, 0, width - 1), number("Y", y, 0, height - 1), lasts_s)
        return lasts_s + _TOUCH_SETTLE_S

    def _lift(self) -> float:
        self.screen.lift()
        return _TOUCH_SETTLE_S

    def _empty(self) -> float:
        self.grid.columns = [""] * len(COLUMNS)
        self.env.moved()
        return 0.0

    def _refill(self) -> float:
        self.mechanism.hopper = self._hopper_discs
        self.env.moved()
        return 0.0

    def look(self) -> dict[str, object]:
        return {"discs": list(self.grid.columns)} if self._has_robot else {}

    def scene(self) -> dict[str, object]:
        scene: dict[str, object] = {
            "tone_hz": self.speaker.hz if self.speaker else 0,
            "screen_version": self.screen.version,
        }
        if not self._has_robot:
            return scene
        mechanism = self.mechanism
        return scene | {
            "flights": [dict(vars(flight)) for flight in self.grid.flights],
            "covered": self.sensors.covered(),
            "hopper": mechanism.hopper,
            "hopper_size": self._hopper_discs,
            "ramp_us": mechanism.servos["ramp"].pulse_us,
            "ramp_column": round(mechanism.aim().fractional_column(), 3),
            "release_us": mechanism.servos["release"].pulse_us,
            "release_open": mechanism.release_open,
        }

    def screenshot(self) -> "Image":
        return self.screen.picture()

    def saved(self) -> Mapping[str, object]:
        if not self._has_robot:
            return {}
        discs, ramp = list(self.grid.columns), self.mechanism.ramp
        # A disc on the ramp will have fallen by the time that this is read.
        for flight in self.grid.flights:
            if flight.phase == "rolling":
                discs[flight.column - 1] = (discs[flight.column - 1] + "y")[:ROWS]
        return {
            "discs": discs,
            "hopper": self.mechanism.hopper,
            "crooked": asdict(ramp.crooked),
            "drift_us": ramp.drift_us,
        }

    def restore(self, saved: _SavedWorld) -> None:
        if not (self._has_robot and saved):
            return
        discs, crooked = list(saved["discs"]), dict(saved["crooked"])
        if len(discs) != len(COLUMNS) or not all(re.fullmatch("[ry]{0,6}", it) for it in discs):
            raise ValueError("these are not seven columns of discs")
        errors = crooked.pop("boundary_errors_us")
        self.mechanism.ramp.crooked = RampBuild(
            boundary_errors_us=tuple(float(errors[boundary]) for boundary in range(6)),
            **{key: float(value) for key, value in crooked.items()},
        )
        self.mechanism.ramp.drift_us = float(saved["drift_us"])
        self.mechanism.hopper = min(whole("hopper", saved["hopper"], 0, 99), self._hopper_discs)
        self.grid.columns = discs
