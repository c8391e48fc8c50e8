import pytest

from rpi_games.errors import BadInput, Failure
from tests.machines.connect4.eyes import board_on_screen, count, mechanism

UNCONFIRMED = "[connect4.robot]\nend-stops-confirmed = false"


def open_operator_page(person):
    person.tap("settings")
    person.touch(80, 20, hold_s=2)


def test_choices_at_the_cabinet_return_to_the_operators_when_idle(robot):
    rig, person = robot("idle-s = 10")
    person.tap("settings", "set:level:hard", "set:mode:screen", "set:sound:off", "back")
    assert (person.status["level"], person.status["mode"]) == ("hard", "screen")
    rig.restart("power")
    assert person.status["level"] == "hard"
    rig.advance(11)
    assert (person.status["level"], person.status["mode"]) == ("medium", "robot")


@pytest.mark.parametrize("sound", ["on", "off"])
def test_sound_can_be_muted(robot, sound):
    rig, person = robot()
    person.tap("settings", f"set:sound:{sound}", "back")
    rig.sim.hand("drop", column=4)
    tones = set()
    for _ in range(40):
        rig.advance(0.02)
        tones.add(rig.sim.worlds["connect4"].scene()["tone_hz"])
    assert (tones != {0}) == (sound == "on")


def test_attract_mode_moves_no_servo_writes_nothing_and_ends_at_a_touch(robot):
    rig, person = robot("idle-s = 5")
    board, (x, y) = rig.screenshot().tobytes(), person.status["buttons"]["settings"]
    rig.advance(6)
    moments = rig.moments
    rig.advance(8)
    assert rig.screenshot().tobytes() != board
    assert rig.moments == moments
    assert rig.cabinet.station("connect4").runner.machine.timers.keys() == {"display"}
    rig.touch(x, y)
    rig.wait()
    assert rig.screenshot().tobytes() == board


def test_the_next_child_is_asked_before_inheriting_a_game(robot):
    rig, person = robot('idle-s = 5\nmode = "screen"')
    person.play(4)
    rig.advance(20)
    assert person.status["prompt"] == "go-on-or-new"
    person.tap("new")
    assert board_on_screen(rig) == [""] * 7


def test_a_finished_game_gives_way_to_attract_mode_then_to_emptying(robot):
    rig, person = robot('idle-s = 5\nopponent = "human"')
    for column in "1212121":
        person.play(int(column))
    rig.advance(6)
    assert person.status["buttons"] == {}
    person.follow_prompts()
    assert (person.prompts, person.grid, len(rig.games())) == (["empty-grid"], [""] * 7, 1)


def test_the_operator_page_needs_a_long_press_and_the_pin(robot):
    rig, person = robot('pin = "42"')
    person.tap("settings")
    person.touch(80, 20)
    assert person.status["prompt"] is None
    person.touch(80, 20, hold_s=2)
    person.tap("digit:4", "enter")
    assert person.status["prompt"] == "pin"
    person.tap("digit:4", "digit:7", "erase", "digit:2", "enter")
    assert person.status["prompt"] == "operator"
    person.tap("back")
    open_operator_page(person)
    assert person.status["prompt"] == "pin"
    assert "42" not in person.status["say"] and rig.fault_codes() == []


def test_five_wrong_pins_lock_the_page_for_a_minute(robot):
    rig, person = robot('pin = "4"')
    open_operator_page(person)
    person.tap(*["enter"] * 5, "digit:4", "enter")
    assert person.status["prompt"] == "pin"
    rig.advance(60)
    person.tap("digit:4", "enter")
    assert person.status["prompt"] == "operator"


def test_jogging_aims_tries_and_keeps_a_column(robot):
    rig, person = robot()
    open_operator_page(person)
    person.tap("jog", "column:2", "jog:+5", "jog:+5", "drop")
    rig.wait()
    assert (person.grid[1], "column 2" in person.status["say"]) == ("y", True)
    person.tap("keep", "back")
    rig.restart()
    assert person.status["columns_us"][1] == 1185
    assert person.status["prompt"] == "empty-grid"


def test_jogging_stops_at_the_end_stops(robot):
    rig, person = robot()
    open_operator_page(person)
    person.tap("jog", *["jog:+50"] * 7)
    rig.wait()
    assert mechanism(rig).servos["ramp"].pulse_us == 1750
    person.tap("servo:release", "jog:+50")
    rig.wait()
    assert mechanism(rig).servos["release"].pulse_us == 1050
    with pytest.raises(BadInput, match="650 to 1750"):
        rig.command("connect4", "jog", servo="ramp", pulse_us=2000)
    person.tap("back")
    rig.wait()
    assert mechanism(rig).servos["release"].position_us == 1000


def touch_crosses(rig, crosses):
    for _ in range(crosses):
        rig.touch(*rig.page().point)


@pytest.mark.parametrize("fault", ["touch-swapped", "touch-mirrored"])
def test_a_touch_calibration_mends_the_axes_for_good(robot, fault):
    rig, person = robot('mode = "screen"')
    rig.fault(f"connect4.{fault}")
    rig.command("connect4", "calibrate-touch")
    touch_crosses(rig, 5)
    rig.restart()
    person.play(2)
    assert board_on_screen(rig)[1].startswith("r")


def test_a_touch_calibration_reverts_unless_confirmed(robot):
    rig, person = robot('mode = "screen"')
    open_operator_page(person)
    person.tap("touch")
    for _ in range(4):
        x, y = rig.page().point
        rig.touch(319 - x, y)
    assert person.status["prompt"] == "confirm-touch"
    rig.advance(31)
    person.play(2)
    assert board_on_screen(rig)[1].startswith("r")


def test_with_its_end_stops_unconfirmed_it_says_so_and_borrows_a_hand(robot):
    rig, person = robot(UNCONFIRMED)
    assert rig.fault_codes() == ["connect4.end-stops-unconfirmed"]
    assert person.status["prompt"] == "confirm-end-stops"
    for command in ("calibrate", "jog"):
        with pytest.raises(Failure, match="end-stops-confirmed"):
            rig.command("connect4", command)
    person.play(4)
    person.follow_prompts()
    assert board_on_screen(rig) == person.grid
    assert (count(person.grid, "y"), mechanism(rig).hopper) == (1, 21)


def test_with_its_end_stops_unconfirmed_it_offers_screen_play(robot):
    rig, person = robot(UNCONFIRMED)
    person.tap("set:mode:screen")
    person.play(4)
    assert count(board_on_screen(rig), "y") == 1


def test_the_operator_page_starts_the_self_test(robot):
    rig, person = robot()
    open_operator_page(person)
    person.tap("selftest")
    assert rig.cabinet.station("connect4").runner.self_test


def test_a_jam_behind_the_settings_page_is_quiet_and_then_shown(robot):
    rig, person = robot()
    rig.fault("connect4.jam")
    rig.drop(4)
    rig.advance(3)
    person.tap("settings")
    for _ in range(200):
        rig.advance(0.05)
        assert rig.sim.worlds["connect4"].scene()["tone_hz"] == 0
    person.tap("back")
    assert person.status["prompt"] == "refill"
