import random

import pytest

from rpi_games.kits.touch_screen.touch import TARGETS
from tests.kits.selftest.people import AtConnect4


@pytest.fixture
def rig(make_rig):
    return make_rig("[connect4]")


@pytest.mark.parametrize(
    "wiring",
    ["", "[connect4.wiring]\ndisplay.rotation = 180\nsensors.adc = 'spi1.0'"],
    ids=["reference", "turned, with an ADC"],
)
def test_a_sound_robot_passes(make_rig, wiring):
    rig = make_rig(f"[connect4]\n{wiring}")
    person = AtConnect4(rig)
    person.whole_test()
    assert (person.found, person.progress["unchecked"]) == ([], [])
    assert rig.look()["discs"] == ["", "", "", "y", "", "", ""]
    assert round(rig.sim.scene()["ramp_column"]) == 1
    person.tap("Done")
    assert person.progress is None
    assert rig.status("connect4")["prompt"] == "empty-grid"
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("mistake", "problem"),
    [
        ("touch-swapped", "The touch panel has its X and Y swapped."),
        ("touch-mirrored", "The touch panel is mirrored left to right."),
        ("touch-upside-down", "The touch panel is mirrored top to bottom."),
        ("colours-swapped", "The screen swaps red and blue."),
        ("sensors-swapped", "Sensors 3 and 4 are swapped."),
        ("sensor-4-dead", "Sensor 4 saw nothing."),
        ("sensor-2-blocked", "Sensor 2 stays covered."),
        ("servos-swapped", "The servos' plugs are swapped."),
        ("servo-power-off", "The ramp's servo did not move."),
        ("jam", "No disc was seen after the release opened."),
        ("misdrop", "A disc aimed at column 4 fell into column 5."),
    ],
)
def test_each_mistake_is_named_and_nothing_else(rig, mistake, problem):
    rig.fault(f"connect4.{mistake}")
    person = AtConnect4(rig)
    person.whole_test()
    assert [it["problem"] for it in person.progress["findings"]] == [problem]
    assert problem in str(rig.page().text)
    assert ("Release" in person.progress["unchecked"]) == mistake.startswith("servo")


def test_the_summary_pages_through_the_findings(rig):
    for mistake in ("touch-mirrored", "jam"):
        rig.fault(f"connect4.{mistake}")
    person = AtConnect4(rig)
    person.whole_test()
    person.tap("Next")
    assert (str(rig.page().title), str(rig.page().text)[:7]) == ("To mend: 2 of 2", "No disc")


def test_the_screen_shows_a_command_without_its_backticks(rig):
    rig.fault("connect4.misdrop")
    person = AtConnect4(rig)
    person.whole_test()
    assert "Run `rpi-games calibrate`," in person.progress["findings"][0]["cure"]
    assert "Run rpi-games calibrate," in str(rig.page().text)


def test_the_wrong_polarity_is_one_finding(rig):
    for column in range(1, 8):
        rig.fault(f"connect4.sensor-{column}-blocked")
    person = AtConnect4(rig)
    person.skip_to("Sensors at rest")
    person.wait_out("Sensors at rest")
    assert person.found == [("sensors-inverted", "sensors")]


def test_no_servo_moves_before_its_end_stops_are_confirmed(make_rig):
    rig = make_rig("[connect4.robot]\nend-stops-confirmed = false")
    person = AtConnect4(rig)
    person.skip_to("Sensors")
    person.tap("Skip")
    assert person.progress["done"]
    assert person.found == [("end-stops-unconfirmed", "servos")]


def test_a_hand_in_the_way_stops_the_ramp_and_it_asks_again(rig):
    person = AtConnect4(rig)
    person.skip_to("Ramp")
    person.tap("Move it")
    rig.hand("cover", columns=[3], hold_s=2)
    assert "did not start" in str(rig.page().text)
    person.servos()
    assert person.progress["done"] and person.found == []


@pytest.mark.parametrize("after_s", [1.1, 1.6, 2.1, 2.6])
def test_stopping_in_mid_drop_shuts_the_release_and_tells_the_game(rig, after_s):
    person = AtConnect4(rig)
    person.skip_to("Ramp")
    person.tap("Move it")
    rig.wait()
    person.tap("The ramp")
    person.tap("Drop it")
    rig.advance(after_s)
    rig.command("connect4", "stop")
    rig.advance(8)
    scene = rig.sim.scene()
    assert person.progress is None
    assert not scene["release_open"] and scene["ramp_us"] is scene["release_us"] is None
    person.tap("It is empty" if any(rig.look()["discs"]) else "Start")
    rig.wait()
    assert round(rig.sim.scene()["ramp_column"]) == 1


def test_a_power_cut_with_the_release_open_is_put_right(rig):
    person = AtConnect4(rig)
    person.skip_to("Ramp")
    person.tap("Move it")
    rig.wait()
    person.tap("The ramp")
    person.tap("Drop it")
    rig.advance(1.7)
    assert rig.sim.scene()["release_open"]
    rig.restart("power")
    person.tap("It is empty")
    rig.wait()
    assert not rig.sim.scene()["release_open"]
    assert round(rig.sim.scene()["ramp_column"]) == 1


def test_the_operator_page_starts_it(rig):
    person = AtConnect4(rig, start=False)
    person.tap("Settings")
    rig.touch(60, 20, hold_s=2)
    person.tap("Self-test")
    rig.advance(0.6)
    person.whole_test()
    assert person.found == []


def test_a_long_press_leaves_even_from_the_crosses(rig):
    person = AtConnect4(rig)
    rig.touch(*TARGETS[0], hold_s=3.2)
    rig.advance(2.5)
    assert person.progress is None


def test_without_touch_the_terminal_carries_on(rig):
    rig.fault("connect4.touch-dead")
    person = AtConnect4(rig)
    assert person.at("Picture")
    for word in ("turned", "no"):
        rig.command("connect4", word)
    assert [code for code, _ in person.found] == ["touch-silent", "screen-upside-down", "no-sound"]


def test_random_hands_never_break_a_safety_rule_or_the_recording(rig):
    chance = random.Random(8)
    for _ in range(6):
        person = AtConnect4(rig)
        while person.progress and not person.progress["done"]:
            if chance.random() < 0.3:
                rig.sim.hand("cover", columns=[chance.randint(1, 7)], hold_s=chance.random())
            words = [*person.progress["answers"]] * 4 + ["skip"]
            rig.command("connect4", chance.choice(words))
            rig.advance(chance.uniform(0, 3))
    assert rig.sim.violations == []
    assert rig.replays_exactly()
