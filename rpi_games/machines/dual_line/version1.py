"""Dual Line in recordings of version 1."""

from rpi_games.core.messages import ENGLISH
from rpi_games.core.plain import Json
from rpi_games.games.dual_line import SOCKETS
from rpi_games.kits.lamps.version1 import LampVersion1
from rpi_games.kits.selftest.findings import misplaced
from rpi_games.machines.dual_line.play.board import WIRE_FAULTS
from rpi_games.machines.dual_line.play.brain import WhereItTurned, WhichSocket
from rpi_games.machines.dual_line.play.machine import DualLine
from rpi_games.machines.dual_line.selftest.findings import SOCKET


class DualLineVersion1(LampVersion1):
    def state(self, state: Json, self_test: bool) -> Json:
        """Findings were words. Those that can be found again must then count as the same."""
        if not self_test:
            return state
        wired_as = {part: name for name, part in state["really"].items()}
        recurring = (
            *misplaced(wired_as, SOCKET.swapped, SOCKET.miswired),
            *(kind(socket) for kind in WIRE_FAULTS.values() for socket in SOCKETS),
        )
        by_words = {it.problem.words(ENGLISH): it for it in recurring}
        return state | {"findings": [by_words.get(it["problem"], it) for it in state["findings"]]}

    def question(self, question: WhichSocket | WhereItTurned, machine: object) -> Json:
        if isinstance(question, WhereItTurned):
            return {"review": question.position, "handicap": question.handicap}
        # The self-test named the position first.
        return ({} if isinstance(machine, DualLine) else {"position": None}) | vars(question)
