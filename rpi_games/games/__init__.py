"""Rules, opponents and analysis. Nothing here touches hardware or reads a clock."""

from collections.abc import Mapping

from rpi_games.games import connect4, dual_line, relay_moe
from rpi_games.games.adaptive import Adaptive
from rpi_games.games.coach import Review, Step
from rpi_games.games.interface import Game
from rpi_games.games.thinking import Choice, Stop

__all__ = [
    "GAMES",
    "Adaptive",
    "Choice",
    "Game",
    "Review",
    "Step",
    "Stop",
    "connect4",
    "dual_line",
    "relay_moe",
]

GAMES: Mapping[str, Game] = {"dual-line": dual_line, "relay-moe": relay_moe, "connect4": connect4}
