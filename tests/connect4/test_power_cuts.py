
import pytest

from rpi_games.machines.connect4 import MACHINE
from tests.connect4.eyes import board_on_screen, count, mechanism

# A cut happens at every moment of a whole game. One game takes a cut in each of its turns, and
# these many games between them cover every moment of a turn.
MOMENTS_OF_A_TURN = 48


def first_open(columns):
    return columns[0]


@pytest.mark.parametrize("offset", range(MOMENTS_OF_A_TURN))
def test_a_cut_at_any_moment_loses_no_move_and_drops_no_disc_twice(robot, offset):
    rig, person = robot('level = "easy"\nsound = false')
    rig.cut_kind = "kill" if offset % 2 else "power"
    while not person.status["result"]:
        started, shown = rig.moments, person.status["discs"]
        rig.cut_at = started + 1 + offset
        rig.sim.hand("drop", column=7 if len(shown[6]) < 6 else 6)
        rig.wait()
        if rig.cut_at > rig.moments:
            assert rig.moments - started <= MOMENTS_OF_A_TURN
        rig.cut_at = None
        assert all(map(str.startswith, person.status["discs"], shown))
        # Only a cut before the very first save leaves it no trace of the player's disc.
        person.settle() if offset == 0 else person.follow_prompts()
        assert person.agrees()
        assert person.corrections == 0 or offset == 0
        assert count(person.grid, "r") - count(person.grid, "y") in (
            0,
            int(bool(person.status["result"])),
        )
        assert mechanism(rig).hopper == 21 - count(person.grid, "y")
    assert board_on_screen(rig) == person.grid
    assert [game["result"] for game in rig.games()] == [person.status["result"]]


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


def test_a_robot_that_goes_first_waits_to_be_started(robot):
    rig, person = robot('first = "machine"')
    rig.advance(10)
    assert (person.status["prompt"], mechanism(rig).hopper) == ("start", 21)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("version", 2),
        ("falling", [9]),
        ("chosen", {"pin": "1"}),
        ("chosen", {"level": "HARD"}),
        ("standing.aim", 8),
        ("standing.stall", "jam"),
        ("standing.doubts", [[7, 6]]),
        ("standing.rung_level", "godlike"),
        ("standing.game.order", "11"),
        ("standing.game.grid", ["rx", "", "", "", "", "", ""]),
        ("standing.game.result", "draw"),
        ("standing.game.last", [0, 0]),
    ],
)
def test_a_saved_state_that_makes_no_sense_is_refused(robot, path, value):
    rig, person = robot()
    person.play(4)
    machine = rig.cabinet.station("connect4").circuit.machine
    saved = part = machine.saved()
    assert MACHINE.resume(machine.settings, 1, {}, saved, None).saved() == saved
    *parents, key = path.split(".")
    for parent in parents:
        part = part[parent]
    part[key] = value
    with pytest.raises(ValueError):
        MACHINE.resume(machine.settings, 1, {}, saved, None)
