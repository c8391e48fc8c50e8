"""Nothing that the staff page can ask moves a servo, parking apart: not at once, and not later.

A visitor leaves the robot in some state, at rest or in mid-move, and walks away. Then come requests
from afar. What is watched is the pulses that reach the simulated servos.
"""

import inspect
from contextlib import suppress
from random import Random

import pytest

from rpi_games.errors import BadInput, Failure
from rpi_games.web.staff.changes import CHANGES

CONFIG = """
[cabinet]
languages = ["de", "fr"]
[connect4]
level = "beginner"
first = "{first}"
idle-s = 8
[connect4.robot]
mechanism = "{mechanism}"
"""
VALUES = {
    "level": ("beginner", "easy", "adaptive"),
    "volume": ("0", "70"),
    "language": ("de", "en"),
}
LATER_S = 20  # past the idle time, twice


class Robot:
    def __init__(self, make_rig, seed, first, mechanism="ramp"):
        self.rig = rig = make_rig(CONFIG.format(first=first, mechanism=mechanism), seed=seed)
        self.moves = []  # every pulse but those of parking, which close the release or go limp
        closed_us = rig.config.machines["connect4"].robot.release_closed_us
        for name, servo in rig.sim.worlds["connect4"].mechanism.servos.items():
            self._watch(name, servo, closed_us if name == "release" else None)

    def _watch(self, name, servo, parked_us):
        command = servo.receive

        def noted(pulse_us):
            if pulse_us not in (None, parked_us, servo.pulse_us):
                self.moves.append((name, pulse_us))
            command(pulse_us)

        servo.receive = noted

    def tap(self, action):
        self.rig.touch(*self.rig.status("connect4")["buttons"][action])

    def ask(self, name, value=None):
        """False if it was refused."""
        given = {"cabinet": self.rig.cabinet, "machine": "connect4", "value": value}
        try:
            CHANGES[name](*(given[it] for it in inspect.signature(CHANGES[name]).parameters))
        except Failure:
            return False
        return True

    def visit(self, chance):
        rig = self.rig
        for _ in range(chance.randrange(4)):
            keys = rig.status("connect4")["buttons"]
            with suppress(BadInput):  # the ramp is in the way
                if "go-on" in keys:
                    self.tap("go-on")
                else:
                    rig.drop(chance.randint(1, 7))
            if chance.random() < 0.15:
                rig.fault("connect4.jam")
            rig.advance(chance.choice((0.1, 1, 2, 4)) * (0.5 + chance.random()))
        with suppress(Failure):
            match chance.randrange(8):
                case 0:
                    rig.command("connect4", "jog", action="column:2")
                    rig.advance(1.5)
                case 1:
                    rig.stop("power")
                    rig.boot()
                case 2 if "settings" in rig.status("connect4")["buttons"]:
                    self.tap("settings")
                case 3:
                    rig.cabinet.station("connect4").restart(self_test=True)
                    rig.advance(0.5)
                case 4:
                    rig.command("connect4", "calibrate")
                    rig.command("connect4", "continue")
                    rig.advance(2 * chance.random())


@pytest.mark.parametrize("seed", range(10))
def test_no_request_adds_a_move_to_those_that_a_visitor_began(make_rig, seed):
    """Beside it stands a twin, which gets the same visitor and no request."""
    chance = Random(seed)
    built = chance.choice(("player", "machine")), chance.choice(("ramp", "chute"))
    robot, twin = Robot(make_rig, seed, *built), Robot(make_rig, seed, *built)
    for it in (robot, twin):
        it.visit(Random(seed))
        it.moves.clear()
    twin.rig.advance(LATER_S)
    halted_at = None
    for name in chance.choices(list(CHANGES), k=3) + chance.sample(list(CHANGES), len(CHANGES)):
        done = robot.ask(name, chance.choice(VALUES.get(name, [None])))
        if done and name in ("new", "close") and halted_at is None:
            halted_at = len(robot.moves)
        robot.rig.advance(chance.choice((0, 0.05, 0.4, 2)))
    robot.ask("open")
    robot.rig.advance(LATER_S)
    assert len(robot.moves) == halted_at
    # Another level may choose another column, and need one run-up more.
    assert len(robot.moves) <= len(twin.moves) + bool(twin.moves)
    assert robot.rig.replays_exactly()


def test_a_robot_that_goes_first_waits_for_a_touch(make_rig):
    robot = Robot(make_rig, 1, "machine")
    assert robot.ask("new")
    robot.rig.advance(LATER_S)
    assert (robot.moves, robot.rig.status("connect4")["prompt"]) == ([], "start")
    robot.rig.touch(160, 120)  # it had begun to invite play
    robot.tap("go-on")
    robot.rig.wait()
    assert {name for name, _ in robot.moves} == {"ramp", "release"}


def test_a_new_game_leaves_it_to_somebody_at_the_robot_to_say_that_the_grid_is_empty(make_rig):
    robot = Robot(make_rig, 1, "player")
    robot.rig.drop(4)
    while not robot.moves:
        robot.rig.advance(0.1)
    assert not robot.ask("new")
    robot.rig.wait()
    assert robot.ask("new")
    robot.rig.wait()
    assert robot.rig.status("connect4")["prompt"] == "empty-grid"
    robot.rig.hand("empty")
    robot.tap("emptied")
    robot.rig.wait()
    assert [game["result"] for game in robot.rig.games()] == [None]


@pytest.mark.parametrize("moves", [1, 2, 3])
def test_a_robot_that_was_closed_in_mid_move_stays_still_when_it_opens(make_rig, moves):
    robot = Robot(make_rig, 1, "player")
    robot.rig.drop(4)
    while len(robot.moves) < moves:
        robot.rig.advance(0.05)
    assert robot.ask("close") and robot.ask("open")
    robot.rig.advance(LATER_S)
    assert len(robot.moves) == moves


def test_a_setting_does_not_start_the_timer_that_ends_a_jog(make_rig):
    robot = Robot(make_rig, 1, "player")
    robot.rig.command("connect4", "jog", action="column:2")
    robot.rig.advance(6)
    robot.moves.clear()
    assert robot.ask("level", "easy") and robot.ask("language", "de") and not robot.ask("new")
    robot.rig.advance(3)
    assert robot.moves, "the ramp goes home by the operator's own timer"
    robot.moves.clear()
    robot.rig.advance(LATER_S)
    assert robot.moves == []
