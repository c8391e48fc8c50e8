"""What of the robot survives a power cut. A mark, a hint or a correction half made does not."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from pydantic import model_validator

from rpi_games.core.machine import Mind
from rpi_games.core.plain import load
from rpi_games.kits.visitor import Visitor
from rpi_games.machines.connect4 import version1
from rpi_games.machines.connect4.play import phases
from rpi_games.machines.connect4.play.arm import Arm
from rpi_games.machines.connect4.play.game import Grid, RobotGame
from rpi_games.machines.connect4.play.turns import Play, Record

_Lasting = phases.Aimed | phases.Stalled | phases.Doubting  # the others follow from the board


@dataclass(frozen=True, kw_only=True)
class Saved:
    game: RobotGame
    phase: _Lasting | None
    emptying: bool
    record: Record
    grid_used: bool
    visitor: Visitor
    falling: tuple[phases.Column, ...]
    ramp_away: bool
    release_open: bool
    disc_out: bool
    mind: Mind = field(default_factory=dict)
    version: Literal[2] = 2

    @classmethod
    def of(cls, play: Play, visitor: Visitor, arm: Arm, falling: tuple[int, ...]) -> Self:
        phase: _Lasting | None = phases.Doubting(play.doubts) if play.doubts else None
        if aim := play.aim:
            phase = phases.Stalled(aim, play.stall) if play.stall else phases.Aimed(aim)
        return cls(
            game=play.game,
            phase=phase,
            emptying=play.emptying,
            record=play.record,
            grid_used=play.grid_used,
            visitor=visitor,
            falling=falling,
            ramp_away=arm.away,
            release_open=arm.open,
            disc_out=arm.out,
            mind=play.mind,
        )

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, stored: object) -> object:
        if isinstance(stored, dict) and stored.get("version") == 1:
            return version1.saved_game(stored)
        return stored

    @property
    def grid(self) -> Grid:
        return self.game.grid

    def fits_grid_of(self, displaced: object) -> bool:
        """Whether the discs that lie there, from the game that a restore displaced, are its own.

        In an empty grid it fits: a game under way asks whether the grid is as it shows.
        """
        try:
            other = load(Saved, displaced)
        except ValueError:
            return False
        same = self.grid_used and (self.game.mode, self.grid) == (other.game.mode, other.grid)
        return same or not other.grid_used

    def after_self_test(self, ramp_away: bool, release_open: bool, disc_dropped: bool) -> Self:
        """The game must learn where the test has left the servos, and of the disc that it drops."""
        saved = replace(self, ramp_away=ramp_away, release_open=release_open or self.release_open)
        # A game under way asks by itself whether the grid is still as it was.
        emptying = (self.emptying or not self.game.going) and self.game.mode == "robot"
        return replace(saved, grid_used=True, emptying=emptying) if disc_dropped else saved

    def without_robot(self) -> Self:
        """For a cabinet whose robot has been taken off. Its game goes on, on the screen."""
        chosen = {key: it for key, it in self.visitor.chosen.items() if key != "mode"}
        return replace(
            self,
            game=replace(self.game, mode="screen"),
            phase=self.phase if isinstance(self.phase, phases.Doubting) else None,
            visitor=replace(self.visitor, chosen=chosen),
            falling=(),
            ramp_away=False,
            release_open=False,
            disc_out=False,
        )

    def play(self) -> Play:
        """Raises ValueError if what was stored makes no sense."""
        game, dialog = self.game, phases.Emptying() if self.emptying else None
        game.check()
        phase = self.phase or phases.phase_for(game)
        play = Play(game, phase, dialog, self.record, grid_used=self.grid_used, mind=self.mind)
        aim_fits = play.aim is None or (game.robots_turn and not game.full(play.aim))
        if not aim_fits or not all(map(game.holds, play.doubts)):
            raise ValueError("the saved game has a move that does not fit its board")
        return play
