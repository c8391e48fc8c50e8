"""Our three machines conform. Nim's turn is in its own package."""

from rpi_games.machines.dual_line.sim.sockets import SOCKETS
from rpi_games.testing import Conformance
from tests.machines.connect4.person import Person


class TestRelayMoe(Conformance):
    machine = "relay-moe"


class TestDualLine(Conformance):
    machine = "dual-line"
    settings = 'level = "perfect"'

    def take_turn(self, rig, chance):
        status, pegs = rig.status(self.machine), rig.look()["pegs"]
        if status["socket"] and status["socket"] not in pegs:
            rig.hand("peg", socket=status["socket"], colour="blue")
        elif status["turn"] == "player" and status["prompt"] != "press-blue-go":
            rig.hand("peg", socket=next(it for it in SOCKETS if it not in pegs), colour="red")
        else:
            rig.press("dual-line.blue-go")


class TestConnect4(Conformance):
    machine = "connect4"
    settings = 'level = "perfect"\ntable-mb = 8\nthreads = 1'

    def take_turn(self, rig, chance):
        person = Person(rig)
        if person.status["prompt"] or not person.agrees():
            person.settle()
        else:
            person.play(min((1, 7), key=lambda column: len(person.grid[column - 1])))
