"""The hopper's sensor, and what the robot knows of its discs."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from rpi_games.wiring.wiring_set import WiringSet
from tests.diagnose.test_doctor import problems
from tests.hardware.bench import Bench
from tests.kits.selftest.people import AtConnect4

ROBOT = "[connect4]\ntable-mb = 8\nthreads = 1\nlevel = 'easy'\n"
SENSOR = ROBOT + "[connect4.wiring.hopper]\npin = 'gpio5'\n"
LOW = "connect4.hopper-low"


def leave(rig, discs):
    """Somebody takes the others."""
    rig.sim.worlds["connect4"].mechanism.hopper = discs


def known(rig):
    return rig.status("connect4")["discs_left"], rig.status("connect4")["hopper_low"]


def watch(rig, seconds, seen):
    """Adds each change of the faults, and counts those of the beam."""
    flickers, level = 0, rig.sim.host.header.pins[5].level
    for _ in range(round(seconds / 0.1)):
        rig.advance(0.1)
        flickers += level != (level := rig.sim.host.header.pins[5].level)
        seen += [rig.fault_codes()] * (rig.fault_codes() != seen[-1])
    return flickers


@pytest.mark.parametrize(("seed", "active"), [(1, "low"), (2, "high")])
def test_it_warns_once_while_play_goes_on_and_clears_once_on_refilling(make_rig, seed, active):
    rig = make_rig(f"{SENSOR}discs = 19\nactive = '{active}'", seed)
    seen, flickers, left = [[]], 0, []
    for column in (1, 7, 2, 6):
        rig.drop(column)
        flickers += watch(rig, 9, seen)
        left.append(known(rig))
    assert left == [(20, False), (19, False), (18, True), (17, True)]
    assert (rig.sim.scene()["hopper"], flickers > 1, seen) == (17, True, [[], [LOW]])
    leave(rig, 3)
    rig.sim.worlds["connect4"].actions()["refill"]()
    assert watch(rig, 14, seen) > 10
    assert seen == [[], [LOW], []]
    assert rig.replays_exactly()


def test_it_finds_what_counting_cannot_and_again_after_a_power_cut(make_rig):
    rig = make_rig(SENSOR)
    assert known(rig) == (21, False)
    leave(rig, 4)
    rig.advance(4)
    rig.drop(4)
    rig.wait()
    assert (known(rig), rig.fault_codes()) == ((3, True), [LOW])
    rig.restart("power")
    assert rig.fault_codes() == [LOW]


def test_an_unplugged_sensor_warns_and_clears_when_it_is_back(make_rig):
    rig = make_rig(SENSOR)
    for unplugged in (True, False):
        rig.fault("connect4.hopper-sensor-unplugged", on=unplugged)
        rig.advance(4)
        assert rig.fault_codes() == [LOW] * unplugged


def test_without_a_sensor_the_robot_counts_the_yellow_discs_in_the_grid(make_rig):
    rig = make_rig(ROBOT)
    rig.drop(4)
    rig.wait()
    assert known(rig) == (20, None)


@pytest.mark.parametrize("keys", ["mode = 'screen'", "wiring.robot = false"])
def test_play_on_the_screen_needs_no_discs(make_rig, keys):
    rig = make_rig(f"{ROBOT}{keys}\nwiring.hopper.pin = 'gpio5'")
    if "mode" in keys:
        rig.fault("connect4.hopper-empty")
    rig.advance(4)
    assert (known(rig)[0], rig.fault_codes()) == (None, [])


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_doctor_says_when_it_sees_no_disc(running):
    assert problems(Bench(SENSOR, start=False), running) == []
    bench = Bench(SENSOR, faults=["connect4.hopper-sensor-unplugged"], start=False)
    ((code, text),) = problems(bench, running)
    assert (code, "gpio5" in text) == ("hopper-sensor-clear", True)


@pytest.mark.parametrize(
    ("faults", "refill", "tap", "found"),
    [
        ([], False, "Yes", []),
        (["hopper-empty"], True, "Done", []),
        (["hopper-sensor-unplugged"], True, "Done", ["hopper-sensor-clear"]),
        (["hopper-empty", "hopper-sensor-emitter-dead"], False, "No", ["hopper-sensor-covered"]),
    ],
)
def test_the_self_test_compares_it_with_what_a_person_sees(make_rig, faults, refill, tap, found):
    rig = make_rig(SENSOR)
    for fault in faults:
        rig.fault(f"connect4.{fault}")
    person = AtConnect4(rig)
    person.skip_to("Hopper")
    if refill:
        rig.hand("refill")
    person.tap(tap)
    person.wait_out("Hopper")
    assert [code for code, _ in person.found] == found
    assert "Hopper" not in person.progress["unchecked"]
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SENSOR + "discs = 9\n[connect4.robot]\nhopper-discs = 8", "hopper-discs is only 8"),
        (SENSOR.replace("gpio5", "gpio17"), "hopper.pin"),
    ],
)
def test_a_sensor_that_cannot_work_is_refused(text, words):
    with pytest.raises(BadInput, match=words):
        parse_config(text)


def test_it_is_drawn_only_if_it_is_there():
    assert "GPIO5, header pin 29" in WiringSet(parse_config(SENSOR)).files["hopper-sensor.svg"]
    assert "hopper-sensor.svg" not in WiringSet(parse_config(ROBOT)).files
