"""Relay Moe in recordings of version 1."""

from rpi_games.core.plain import Json
from rpi_games.kits.lamps.version1 import LampVersion1
from rpi_games.machines.relay_moe.play import WhereItTurned, WhichSquare


class MoeVersion1(LampVersion1):
    def question(self, question: WhichSquare | WhereItTurned, machine: object) -> Json:
        return vars(question) | ({"review": True} if isinstance(question, WhereItTurned) else {})
