import pytest

from rpi_games.core.plain import dump
from rpi_games.machines.connect4.play.machine import Connect4
from tests.machines.connect4.eyes import board_on_screen, count, mechanism

# The moments are just before and after each save, and after each effect. One game takes a cut at
# the same moment of every turn, and the games between them cover all that a turn has.
MOMENTS_OF_A_TURN = 30


@pytest.mark.parametrize(
    ("level", "moment"),
    [("medium", it) for it in range(1, MOMENTS_OF_A_TURN + 2)]  # the robot wins
    + [("easy", it) for it in range(1, 9)],  # the player wins, in a short last turn
)
def test_a_cut_at_any_moment_loses_no_move_and_drops_no_disc_twice(robot, level, moment):
    rig, person = robot(f'level = "{level}"')
    rig.cut_kind = "kill" if moment % 2 else "power"
    while not person.status["result"]:
        shown, rig.cut_at = person.status["discs"], rig.moments + moment
        rig.sim.hand("drop", column=7 if len(shown[6]) < 6 else 6)
        rig.wait()
        rig.cut_at = None
        assert all(map(str.startswith, person.status["discs"], shown))
        # Only a cut before the very first save leaves it no trace of the player's disc.
        person.settle() if moment == 1 else person.follow_prompts()
        assert person.agrees()
        assert person.corrections == 0 or moment == 1
        reds, yellows = count(person.grid, "r"), count(person.grid, "y")
        assert reds == yellows + (person.status["result"] == "player")
        assert mechanism(rig).hopper == 21 - yellows
    assert board_on_screen(rig) == person.grid
    assert [game["result"] for game in rig.games()] == [{"easy": "player"}.get(level, "machine")]
    assert moment <= MOMENTS_OF_A_TURN or rig.boots == 1, "a turn now has more moments"


def cut_while_releasing(robot):
    rig, person = robot()
    rig.drop(1)
    while mechanism(rig).hopper == 21:
        rig.advance(0.02)
    rig.restart("power")
    return rig, person


def test_no_servo_moves_at_boot_and_it_asks_whether_its_disc_fell(robot):
    rig, person = cut_while_releasing(robot)
    for _ in range(100):
        assert [servo.pulse_us for servo in mechanism(rig).servos.values()] == [None, None]
        rig.advance(0.1)
    assert person.status["prompt"] == "did-it-fall"
    person.tap("fell", "go-on")
    assert board_on_screen(rig) == person.grid
    assert (mechanism(rig).aim().column(), mechanism(rig).release_open) == (1, False)


def test_a_disc_dropped_while_it_is_unsure_makes_it_ask_about_both(robot):
    rig, person = cut_while_releasing(robot)
    rig.drop(7)
    person.follow_prompts()
    assert person.prompts == ["which-colour"] * 2
    assert board_on_screen(rig) == person.grid
    assert count(person.grid, "y") == 2


def test_after_a_boot_a_disc_means_go_on(robot):
    rig, person = robot()
    person.play(4)
    rig.restart("power")
    assert person.status["prompt"] == "go-on-or-new"
    person.play(3)
    assert (len(person.status["position"]), board_on_screen(rig)) == (4, person.grid)


def test_after_a_boot_a_move_on_the_screen_means_go_on(robot):
    rig, person = robot('mode = "screen"')
    person.play(4)
    rig.restart("power")
    assert person.status["prompt"] == "go-on-or-new"
    person.play(3)
    assert (count(board_on_screen(rig), "y"), person.status["prompt"]) == (2, None)


def test_a_robot_that_goes_first_waits_to_be_started(robot):
    rig, person = robot('first = "machine"')
    rig.advance(10)
    assert (person.status["prompt"], mechanism(rig).hopper) == ("start", 21)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("version", 3),
        ("falling", [9]),
        ("visitor.chosen", {"pin": "1"}),
        ("visitor.chosen", {"level": "HARD"}),
        ("phase", {"kind": "aimed", "column": 8}),
        ("phase", {"kind": "aimed", "column": 3}),  # on the player's turn
        ("phase", {"kind": "stalled", "why": "jam"}),
        ("phase", {"kind": "doubting", "cells": [[7, 6]]}),
        ("phase", {"kind": "doubting", "cells": []}),
        ("visitor.rung_level", "godlike"),
        ("game.order", "11"),
        ("game.grid", ["rx", "", "", "", "", "", ""]),
        ("game.result", "draw"),
        ("game.last", [0, 0]),
    ],
)
def test_a_saved_state_that_makes_no_sense_is_refused(robot, path, value):
    rig, person = robot()
    person.play(4)
    machine = rig.cabinet.station("connect4").runner.machine
    saved = part = dump(machine.saved())
    assert dump(Connect4.resume(machine.settings, 1, {}, saved, None).saved()) == saved
    *parents, key = path.split(".")
    for parent in parents:
        part = part[parent]
    part[key] = value
    with pytest.raises(ValueError):
        Connect4.resume(machine.settings, 1, {}, saved, None)
