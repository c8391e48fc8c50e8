"""Nim, in the spirit of Edward Condon's Nimatron of 1940: three rows of lamps, a button for each.

This file is imported whenever the machines are listed, so each piece waits until it is asked for.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rpi_games.kits.lamps.spec import LampMachineSpec

if TYPE_CHECKING:
    from rpi_games.core.messages import Message
    from rpi_games.games import Game
    from rpi_games_nim.config import NimSection
    from rpi_games_nim.play import Nim, NimBrain
    from rpi_games_nim.rules import Position
    from rpi_games_nim.terminal import NimView


class NimSpec(LampMachineSpec):
    title = "Nim"
    reference_tables: ClassVar = {
        "expanders": {
            "nim-lamps": {"chip": "mcp23017", "address": 0x24},
            "nim-buttons": {"chip": "mcp23017", "address": 0x25},
        }
    }

    def placard(self) -> "tuple[Message, Message]":
        from rpi_games_nim.play import HOW_TO_PLAY, MAKER

        return MAKER, HOW_TO_PLAY

    def catalogues(self) -> Path:
        return Path(__file__).with_name("locale")

    def lamps(self, position: "Position") -> tuple[str, ...]:
        return position.lamps

    def section(self) -> "type[NimSection]":
        from rpi_games_nim.config import NimSection

        return NimSection

    def game(self) -> "Game":
        from rpi_games_nim import rules

        return rules

    def machine(self) -> "type[Nim]":
        from rpi_games_nim.play import Nim

        return Nim

    def brain(self, settings: Any) -> "NimBrain":
        from rpi_games_nim.play import NimBrain

        return NimBrain()

    def terminal(self) -> "NimView":
        from rpi_games_nim.terminal import NimView

        return NimView(self.game())
