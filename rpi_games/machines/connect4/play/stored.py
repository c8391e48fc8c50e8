"""The robot's saved state and calibration, to and from JSON."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Literal

from pydantic import Field

from rpi_games.games.connect4 import LADDER
from rpi_games.machines.connect4.play.pages import Grid
from rpi_games.machines.connect4.play.turns import Play, Standing


@dataclass
class Saved:
    standing: Standing
    chosen: dict[str, str]
    falling: tuple[Annotated[int, Field(ge=1, le=7)], ...]
    ramp_away: bool
    release_open: bool
    disc_out: bool
    version: Literal[1] = 1

    @property
    def grid(self) -> Grid:
        return self.standing.game.grid

    def after_self_test(self, ramp_away: bool, release_open: bool, disc_dropped: bool) -> "Saved":
        """The game must learn where the test has left the servos, and of the disc that it drops."""
        now = self.standing
        if disc_dropped:
            # A game under way asks by itself whether the grid is still as it was.
            emptying = (now.emptying or not now.game.going) and now.game.mode == "robot"
            now = replace(now, grid_used=True, emptying=emptying)
        release_open |= self.release_open
        return replace(self, standing=now, ramp_away=ramp_away, release_open=release_open)

    def play(self) -> Play:
        """Raises ValueError if what was stored makes no sense."""
        now = self.standing
        now.game.check()
        aim_fits = now.aim is None or (1 <= now.aim <= 7 and not now.game.full(now.aim))
        if not aim_fits or (now.stall and not now.aim) or not all(map(now.game.holds, now.doubts)):
            raise ValueError("the saved game has a move that does not fit its board")
        if now.rung_level not in (None, *LADDER):
            raise ValueError("the saved game has an unknown level")
        return Play(**{it.name: getattr(now, it.name) for it in fields(Standing)})
