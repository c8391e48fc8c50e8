"""`robot = false` and `tone = "none"`: parts that are left out."""

import random

import pytest

from rpi_games.config.load import parse_config
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput, Failure
from rpi_games.hardware.parking import park
from rpi_games.wiring.wiring_set import WiringSet
from tests.machines.connect4.person import Mischief

ALONE = "wiring.robot = false\n"
# What a real cabinet has until it is set up. The simulator would vouch for both.
NOT_SET_UP = "robot.end-stops-confirmed = false\nrobot.calibrated = false\n"


def test_it_is_healthy_with_nothing_set_up_and_plays_a_game(robot):
    rig, person = robot(ALONE + NOT_SET_UP + 'level = "easy"')
    assert (rig.status()["healthy"], person.status["prompt"]) == (True, None)
    findings = examine(rig.config, rig.sim.host, rig.cabinet.hardware)
    assert [it for it in findings if not it["ok"]] == []
    assert person.finish_game(random.Random(1).choice)
    assert len(rig.games()) == 1
    assert rig.replays_exactly()


def test_it_claims_no_pin_of_the_robot_or_the_speaker():
    config = parse_config(f'[connect4]\n{ALONE}wiring.tone = "none"')
    assert {line.pin for line in config.lines().values()} == {24, 25}
    assert config.boot_lines() == ["dtparam=spi=on"]
    assert config.machines["connect4"].wiring.input_names() == []


def test_its_parts_list_has_only_the_screen():
    drawn = WiringSet(parse_config(f'[connect4]\n{ALONE}wiring.tone = "none"'))
    words = " ".join([*drawn.netlist.items, drawn.files["connect4-card.svg"]]).lower()
    assert "display" in words
    assert [it for it in ("servo", "sensor", "hopper", "ramp", "speaker") if it in words] == []


def test_nothing_offers_real_discs_servos_or_sound(robot):
    rig, person = robot(ALONE + 'wiring.tone = "none"')
    person.tap("settings")
    assert {it.split(":")[1] for it in person.status["buttons"] if it.startswith("set:")} == {
        "level",
        "opponent",
        "first",
    }
    person.touch(80, 20, hold_s=2)
    assert set(person.status["buttons"]) == {"back", "touch", "selftest"}
    with pytest.raises(BadInput, match="robot = false"):
        rig.set("connect4.mode", "robot")
    with pytest.raises(Failure, match="no servos"):
        rig.command("connect4", "calibrate")
    with pytest.raises(BadInput, match="screen alone"):
        rig.drop(4)


def test_a_config_that_asks_for_real_discs_is_refused():
    with pytest.raises(BadInput, match='Use "screen"'):
        parse_config(f'[connect4]\nmode = "robot"\n{ALONE}')


@pytest.mark.parametrize(("tone", "steps"), [("gpio26", 3), ("none", 2)])
def test_the_self_test_leaves_out_what_is_not_built(robot, tone, steps):
    rig, person = robot(ALONE + f'wiring.tone = "{tone}"')
    rig.cabinet.station("connect4").restart(self_test=True)
    rig.wait()
    while (point := getattr(rig.page(), "point", None)) is not None:
        rig.touch(*point)
    for _ in range(steps - 1):
        person.tap("yes")
    test = person.status["self_test"]
    assert (test["done"], test["steps"], test["findings"], test["unchecked"]) == (
        True,
        steps,
        [],
        [],
    )


def test_without_touch_it_is_out_of_order_until_that_is_back(robot):
    rig, person = robot(ALONE)
    rig.fault("connect4.touch-dead")
    rig.advance(1)
    assert person.status["prompt"] == "out-of-order"
    rig.fault("connect4.touch-dead", on=False)
    rig.advance(1)
    assert rig.status()["healthy"]
    assert person.finish_game(min)


def test_parking_needs_no_servo(robot):
    rig, _ = robot(ALONE)
    rig.stop()
    assert park(rig.config, rig.sim.host) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_real_discs_goes_on_when_the_robot_is_taken_off(robot, seed):
    rig, person = robot('level = "easy"', seed)
    person.tap("settings", "set:mode:screen", "set:mode:robot", "back")
    mischief = Mischief(rig, random.Random(seed), fair=True)
    for _ in range(8):
        mischief.strike()
    discs = person.status["discs"]
    rig.stop("power")
    alone = type(rig)(rig.folder, f'[connect4]\ntable-mb = 8\nlevel = "easy"\n{ALONE}')
    try:
        status = alone.status("connect4")
        assert (status["mode"], status["discs"], alone.fault_codes()) == ("screen", discs, [])
    finally:
        alone.close()
