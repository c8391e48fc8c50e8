"""How many discs the hopper has left. Nothing counts them, so this is the most that it can hold."""

from dataclasses import dataclass

from rpi_games.games.connect4.position import YELLOW
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play.game import RobotGame


@dataclass
class Hopper:
    low: bool | None = None  # None without a sensor
    played_when_low: int = 0

    def sense(self, low: bool, game: RobotGame) -> None:
        self.low, self.played_when_low = low, _played(game)

    def discs_left(self, settings: Connect4Section, game: RobotGame) -> int:
        """The yellow discs of earlier games are taken to be back, unless the sensor says not."""
        played, place = _played(game), settings.wiring.hopper.discs
        left = settings.robot.hopper_discs - played
        if self.low:
            left = min(left, place - 1 - max(0, played - self.played_when_low))
        return max(left, place if self.low is False else 0)


def _played(game: RobotGame) -> int:
    return "".join(game.grid).count(YELLOW) if game.mode == "robot" else 0
