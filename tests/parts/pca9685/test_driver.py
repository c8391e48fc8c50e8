import random

import pytest

from rpi_games.core.effects import Park
from rpi_games.core.events import PartsChecked
from rpi_games.hardware.parking import park
from rpi_games.machines.connect4.events import MoveServo
from rpi_games.machines.connect4.servos import HOLD_S, OPEN_LIMIT_S
from tests.hardware.bench import Bench
from tests.machines.connect4.test_servos import AIM, CLOSE, LIMP, OPEN, act, done, release_open
from tests.parts.pca9685.board import BOARD, THEIRS, another_program, chip_of

FAULT = "connect4.servo-board-"


def robot(keys="", other_hz=None, faults=(), **other):
    bench = Bench(BOARD + keys, start=False, faults=[FAULT + it for it in faults])
    bench.theirs_us = other_hz and another_program(bench, other_hz, **other)
    bench.start()
    bench.wait(0.2)
    return bench


def near(*pulses_us):
    return pytest.approx(pulses_us, abs=5)


def codes_heard(bench):
    return {it.code for event in bench.heard("connect4", PartsChecked) for it in event.faults}


def test_a_disc_is_dropped_on_any_channels_at_any_address_and_both_end_limp():
    bench = robot("ramp = 15\nrelease = 8\naddress = 0x65")
    assert (bench.pulses(), chip_of(bench).period_s) == (LIMP, pytest.approx(0.02, rel=0.005))
    act(bench, AIM, OPEN, CLOSE, then_s=1.6)
    assert (chip_of(bench).pulse_us(15), chip_of(bench).pulse_us(8)) == near(1050, 1000)
    bench.wait(HOLD_S)
    assert (bench.pulses(), bench.cabinet.look()["discs"][3]) == (LIMP, "y")
    assert not chip_of(bench).answers_at(0x70)


@pytest.mark.parametrize("mhz", [23, 24.3, 25, 26.1, 27])
def test_pulses_are_true_to_half_a_step_and_never_rounded_past_an_end_stop(mhz):
    bench = robot(f"oscillator-mhz = {mhz}")
    for pulse_us in (900, 1003, 1499):
        act(bench, MoveServo("ramp", pulse_us), then_s=0.6)
        assert bench.pulses()[0] == pytest.approx(pulse_us, abs=2.5)
    act(bench, MoveServo("ramp", 0), OPEN, then_s=1.1)
    assert 650 <= bench.pulses()[0] < 655
    assert 2565 < bench.pulses()[1] <= 2570
    act(bench, MoveServo("ramp", 3000), CLOSE, then_s=1.1)
    assert 1745 < bench.pulses()[0] <= 1750
    assert 1000 <= bench.pulses()[1] < 1005


def test_an_idle_board_costs_one_short_read_for_each_look():
    bench = robot()
    before = bench.hardware.bus_calls()["i2c1"]
    bench.wait(10)
    assert bench.hardware.bus_calls()["i2c1"] - before == 60


def by_command(bench):
    bench.crash()
    assert None not in bench.pulses()
    assert park(bench.config, bench.host) == []


def by_the_next_start(bench):
    bench.crash()
    bench.start()
    bench.wait(0.6)


@pytest.mark.parametrize("other_hz", [50, 60])
@pytest.mark.parametrize(
    "parking",
    [
        by_command,
        by_the_next_start,
        lambda it: it.hardware.close(),
        lambda it: act(it, Park(), then_s=0.6),
    ],
    ids=["command", "next start", "stop", "effect"],
)
def test_parking_closes_the_release_and_ends_our_two_channels_alone(parking, other_hz):
    bench = robot(other_hz=other_hz)
    theirs = set()
    chip_of(bench).watchers.append(lambda: theirs.add(chip_of(bench).pulse_us(THEIRS)))
    act(bench, AIM, OPEN, then_s=1.1)
    assert bench.pulses() == near(1050, 2570)
    parking(bench)
    assert (bench.pulses(), release_open(bench)) == (LIMP, False)
    assert theirs == {bench.theirs_us} != {None}
    assert bench.cabinet.violations == []


@pytest.mark.parametrize(
    "other",
    [{"other_hz": 1000}, {"other_hz": 50, "mode2": 0x14}, {"other_hz": 50, "mode1": 0x11}],
    ids=["lamps", "inverted", "asleep"],
)
def test_a_board_that_another_program_needs_otherwise_is_left_to_it(other):
    bench = robot(**other)
    act(bench, AIM, then_s=1)
    assert (bench.codes("connect4"), bench.pulses()) == (["servo-board-taken"], LIMP)
    assert done(bench) == [("ramp", 1050, False)]
    assert chip_of(bench).pulse_us(THEIRS) == bench.theirs_us
    chip_of(bench).write(0x09 + 4 * THEIRS, [0x10])
    bench.wait(0.6)
    act(bench, AIM, then_s=0.6)
    assert (bench.codes("connect4"), bench.pulses()[:1]) == ([], near(1050))


def test_a_board_on_an_external_clock_cannot_be_had_back():
    bench = robot(other_hz=50, steps=0x1000, mode1=0x51)
    assert bench.codes("connect4") == ["servo-board-taken"]


def test_no_pulse_is_sent_at_a_frequency_that_changed_while_the_robot_was_idle():
    bench = robot()
    another_program(bench, 60, mode1=0x21)
    act(bench, AIM, then_s=0.1)
    assert (bench.pulses(), done(bench)) == (LIMP, [("ramp", 1050, False)])
    bench.wait(1)
    act(bench, AIM, then_s=0.6)
    assert bench.pulses()[:1] == near(1050)


def test_pulses_that_another_program_distorts_are_ended():
    bench = robot()
    act(bench, AIM, then_s=0.6)
    bench.fault(FAULT + "taken")
    assert (bench.codes("connect4"), bench.pulses()) == (["servo-board-taken"], LIMP)


def test_park_ends_our_channels_even_on_a_board_that_it_cannot_use():
    bench = robot()
    act(bench, AIM, OPEN, then_s=1.1)
    bench.crash()
    bench.fault(FAULT + "taken")
    assert None not in bench.pulses()
    assert [it.code for it in park(bench.config, bench.host)] == ["servo-board-taken"]
    assert bench.pulses() == LIMP
    assert chip_of(bench).pulse_us(2)


def test_park_says_that_it_cannot_reach_the_board():
    bench = robot(faults=["wire-loose"])
    bench.crash()
    assert [it.code for it in park(bench.config, bench.host)] == ["servo-board-silent"]


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (FAULT + "missing", "servo-board-silent"),
        (FAULT + "wire-loose", "servo-board-silent"),
        (FAULT + "address", "servo-board-silent"),
        ("pi.i2c-overlay-missing", "bus-missing"),
        ("pi.i2c-denied", "no-permission"),
    ],
)
def test_an_outage_is_named_and_an_open_release_is_closed_when_it_ends(fault, code):
    bench = robot()
    act(bench, AIM, OPEN, then_s=1.1)
    bench.fault(fault)
    act(bench, CLOSE, then_s=6)
    assert [(it.code, it.stops) for it in bench.faults("connect4")] == [(code, False)]
    assert (done(bench)[-1], release_open(bench)) == (("release", 1000, False), True)
    bench.fault(fault, False)
    bench.wait(1)
    assert (bench.codes("connect4"), bench.pulses(), release_open(bench)) == ([], LIMP, False)


def test_after_a_reset_no_disc_rolls_until_the_ramp_is_held_again():
    bench = robot()
    act(bench, AIM, then_s=0.6)
    bench.cabinet.hand("fault", name=FAULT + "reset")
    act(bench, OPEN, then_s=1.5)
    assert done(bench) == [("ramp", 1050, True), ("release", 2570, False)]
    assert (codes_heard(bench), bench.codes("connect4")) == ({"servo-board-reset"}, [])
    bench.wait(1)
    act(bench, OPEN, then_s=1.1)
    assert bench.pulses() == near(1050, 2570)


@pytest.mark.parametrize("seed", range(12))
def test_no_order_of_moves_hands_and_outages_breaks_a_safety_rule(seed):
    chance = random.Random(seed)
    bench = robot(f"oscillator-mhz = {chance.uniform(23, 27):.2f}")
    outages = [FAULT + it for it in ("missing", "wire-loose", "taken")]
    for _ in range(40):
        choice = chance.random()
        if choice < 0.1:
            bench.cabinet.hand("cover", columns=[chance.randint(1, 7)], hold_s=chance.random())
        elif choice < 0.35:
            fault = chance.choice([*outages, FAULT + "reset"])
            bench.hand("fault", name=fault, on=fault not in outages or chance.random() < 0.3)
        elif choice < 0.4:
            act(bench, Park())
        else:
            anywhere = MoveServo(chance.choice(["ramp", "release"]), chance.randint(0, 3000))
            act(bench, chance.choice([OPEN, CLOSE, anywhere, anywhere]))
        bench.wait(chance.choice([0.01, 0.3, 0.7, 2.03]))
    for fault in outages:
        bench.fault(fault, False)
    bench.wait(10 + OPEN_LIMIT_S + HOLD_S)
    assert (bench.codes("connect4"), bench.pulses(), release_open(bench)) == ([], LIMP, False)
