"""Rules, opponents and analysis. Nothing here touches hardware."""

from collections.abc import Mapping

from rpi_games.games import connect4, dual_line, relay_moe
from rpi_games.games.adaptive import Adaptive
from rpi_games.games.coach import Review, Step, review_game
from rpi_games.games.interface import Game, check_turn
from rpi_games.games.thinking import Choice, Stop

__all__ = [
    "GAMES",
    "Adaptive",
    "Choice",
    "Game",
    "Review",
    "Step",
    "Stop",
    "check_turn",
    "connect4",
    "dual_line",
    "relay_moe",
    "review_game",
]

GAMES: Mapping[str, Game] = {"dual-line": dual_line, "relay-moe": relay_moe, "connect4": connect4}
