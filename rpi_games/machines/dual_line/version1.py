"""Dual Line in recordings of version 1."""

from rpi_games.core.plain import Json
from rpi_games.kits.lamps.version1 import LampVersion1
from rpi_games.machines.dual_line.play.brain import WhereItTurned, WhichSocket
from rpi_games.machines.dual_line.play.machine import DualLine


class DualLineVersion1(LampVersion1):
    def question(self, question: WhichSocket | WhereItTurned, machine: object) -> Json:
        if isinstance(question, WhereItTurned):
            return {"review": question.position, "handicap": question.handicap}
        # The self-test named the position first.
        return ({} if isinstance(machine, DualLine) else {"position": None}) | vars(question)
