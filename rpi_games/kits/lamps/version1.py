"""Recordings of version 1, for the two lamp machines that it had."""

from rpi_games.core.events import Answer
from rpi_games.core.plain import Json, load
from rpi_games.core.version1 import Version1
from rpi_games.kits.lamps.events import MoveChosen, Reviewed


class LampVersion1(Version1):
    def answer(self, token: int, at_s: float, answer: Json) -> Answer:
        kind = MoveChosen if "move" in answer else Reviewed
        return load(kind, answer | {"token": token, "at_s": at_s})
