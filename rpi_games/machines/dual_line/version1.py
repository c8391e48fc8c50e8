"""Dual Line in recordings of version 1."""

from rpi_games.core.plain import Json, dump
from rpi_games.kits.lamps.version1 import LampVersion1
from rpi_games.machines.dual_line.play.board import WIRE_FAULTS
from rpi_games.machines.dual_line.play.brain import WhereItTurned, WhichSocket
from rpi_games.machines.dual_line.play.machine import DualLine


class DualLineVersion1(LampVersion1):
    def state(self, state: Json, self_test: bool) -> Json:
        """Findings were words. A wire's may be found again, and must then count as the same."""
        kinds = {kind.code: kind for kind in WIRE_FAULTS.values()}
        for finding in state.get("findings", ()):
            if kind := kinds.get(finding["code"]):
                finding |= dump(kind(finding["part"]))
        return state

    def question(self, question: WhichSocket | WhereItTurned, machine: object) -> Json:
        if isinstance(question, WhereItTurned):
            return {"review": question.position, "handicap": question.handicap}
        # The self-test named the position first.
        return ({} if isinstance(machine, DualLine) else {"position": None}) | vars(question)
