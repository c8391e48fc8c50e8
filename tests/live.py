"""A visitor in real time, at a real service whose simulated cabinet is a process of its own."""

import signal
import time
from contextlib import contextmanager

from tests.kits.lamps import people
from tests.machines.connect4.person import COLOURS, Person
from tests.process import Service
from tests.rig import Visitor
from tests.sim.served import served_cabinet


class Live(Visitor):
    def __init__(self, service, sim, http):
        self.service, self.sim, self.http = service, sim, http

    def boot(self):
        self.service.start("--sim-socket", self.service.socket.with_name("sim"), http=self.http)
        self.advance(0.3)
        self.wait()

    def advance(self, seconds):
        time.sleep(seconds)

    def wait(self):
        self.service.sim("wait")

    def status(self, machine=None):
        status = self.service.ask("status")
        return status["machines"][machine] if machine else status


@contextmanager
def live_cabinet(folder, http="off"):
    with Service(folder) as service, served_cabinet(service.socket.with_name("sim")) as sim:
        live = Live(service, sim, http)
        live.boot()
        yield live
        assert sim.violations == []
        assert "Traceback" not in service.log.read_text()


def get_ready(live, chance):
    """Brings each machine to where a single act makes a move."""
    robot = Person(live)
    robot.follow_prompts()
    if robot.status["result"]:
        robot.new_game()
    if live.status("relay-moe")["result"]:
        people.clear_away(live, "relay-moe")
    while (status := live.status("dual-line"))["prompt"] not in ("press-blue-go", "place-blue-peg"):
        if status["result"]:
            people.clear_away(live, "dual-line")
        people.dual_line_step(live, chance)
    live.wait()


def start_moves(live, chance):
    """A move on each machine, as (seconds from now, action, arguments)."""
    machines = live.status()["machines"]
    square = chance.choice(
        [it for it in "123456789" if it not in machines["relay-moe"]["position"]]
    )
    robot, pointing = machines["connect4"], machines["dual-line"]["pointing"]
    column = chance.choice([n for n, discs in enumerate(robot["discs"], 1) if len(discs) < 6])
    peg = ("peg", {"socket": pointing, "colour": "blue"})
    return [
        (0, "drop", {"column": column, "colour": COLOURS[robot["turn"]]}),
        (chance.uniform(0, 3), "press", {"button": f"relay-moe.{square}"}),
        (chance.uniform(0, 3), *(peg if pointing else ("press", {"button": people.GO}))),
    ]


def kill_once(live, chance):
    """Kills the service at a random moment of a move on each machine. Returns what that took."""
    get_ready(live, chance)
    yellow_before = "".join(live.look()["discs"]).count("y")
    kill_s, now_s = chance.uniform(0, 4), 0
    for at_s, action, arguments in sorted(start_moves(live, chance), key=lambda it: it[0]):
        if at_s < kill_s:
            live.advance(at_s - now_s)
            live.sim.hand(action, **arguments)
            now_s = at_s
    live.advance(kill_s - now_s)
    shown = live.status()["machines"]
    live.service.stop(signal.SIGKILL)
    squares, pointed = people.moe_squares(live), people.pointed(live)
    live.advance(chance.uniform(0, 0.5))
    live.boot()

    for name, resumed in live.status()["machines"].items():
        assert resumed["position"].startswith(shown[name]["position"]), (shown[name], resumed)
    assert people.moe_squares(live).items() >= squares.items()
    assert pointed in (None, people.pointed(live), *live.look()["pegs"])
    assert people.board_is_true(live, "relay-moe")
    assert live.status("dual-line")["pegs"] == live.look()["pegs"]
    assert live.status("dual-line")["prompt"] in (
        None,
        "press-blue-go",
        "place-blue-peg",
        "clear-board",
    )

    robot = Person(live)
    robot.settle()
    assert "".join(robot.grid).count("y") <= yellow_before + 1, "a disc was dropped twice"
    red_unseen = "".join(shown["connect4"]["discs"]).count("r") < "".join(robot.grid).count("r")
    assert red_unseen or not robot.corrections, "it was wrong about a disc that it had seen"
    assert live.status()["faults"] == []
    return robot.prompts + ["corrected"] * robot.corrections
