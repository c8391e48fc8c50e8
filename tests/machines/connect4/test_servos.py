import random

import pytest

from rpi_games.core.effects import Lamps, Park
from rpi_games.hardware.parking import park
from rpi_games.machines.connect4.events import MoveServo, ServoDone
from rpi_games.machines.connect4.servos import HOLD_S, OPEN_LIMIT_S
from tests.hardware.bench import ADC_SENSORS, Bench

OPEN, CLOSE = MoveServo("release", 2570), MoveServo("release", 1000)
AIM = MoveServo("ramp", 1050)
LIMP = (None, None)
UNCONFIRMED = "[connect4.robot]\nend-stops-confirmed = false"
PIGPIO = '[connect4.wiring.servos]\ndriver = "pigpio"\nramp = "gpio14"\nrelease = "gpio15"'
both_drivers = pytest.mark.parametrize("text", ["[connect4]", PIGPIO], ids=["kernel", "pigpio"])


def robot(text="[connect4]", **options):
    bench = Bench(text, **options)
    bench.wait(0.2)
    return bench


def act(bench, *effects, then_s=0.0):
    for effect in effects:
        bench.panels["connect4"].act(effect)
    bench.wait(then_s)


def done(bench):
    return [(it.servo, it.pulse_us, it.moved) for it in bench.heard("connect4", ServoDone)]


def release_open(bench):
    return bench.cabinet.scene()["release_open"]


@both_drivers
def test_moves_take_turns_drop_a_disc_and_end_limp(text):
    bench = robot(text)
    start_s = bench.clock.time()
    act(bench, AIM, OPEN, CLOSE, then_s=0.4)
    assert bench.pulses() == (1050, None)
    assert bench.panels["connect4"].busy
    bench.wait(1.2)
    times = [event.at_s - start_s for event in bench.heard("connect4", ServoDone)]
    assert times == pytest.approx([0.5, 1.0, 1.5])
    assert bench.pulses() == (1050, 1000)
    assert not bench.panels["connect4"].busy
    bench.wait(HOLD_S)
    assert bench.pulses() == LIMP
    assert bench.cabinet.look()["discs"] == ["", "", "", "y", "", "", ""]


def test_a_pulse_is_held_within_the_end_stops():
    bench = robot()
    act(bench, MoveServo("ramp", 2500), MoveServo("ramp", 0), then_s=1.1)
    assert done(bench) == [("ramp", 1750, True), ("ramp", 650, True)]


def test_nothing_moves_before_the_end_stops_are_confirmed():
    bench = robot(UNCONFIRMED)
    bench.cabinet.on_change.append(lambda: seen.add(bench.pulses()))
    seen = {bench.pulses()}
    act(bench, AIM, CLOSE, then_s=0.01)
    assert done(bench) == [("ramp", 1050, False), ("release", 1000, False)]
    act(bench, Park(), then_s=1)
    bench.hardware.close()
    bench.host._sleep = bench.clock.advance
    park(bench.config, bench.host)
    assert seen == {LIMP}


@pytest.mark.parametrize("text", ["[connect4]", ADC_SENSORS], ids=["gpio", "adc"])
def test_a_covered_sensor_refuses_all_but_closing(text):
    bench = robot(text)
    bench.cabinet.hand("cover", columns=[3], hold_s=3)
    bench.wait(0.05)
    act(bench, AIM, OPEN, MoveServo("ramp", 1050, (2,)), then_s=0.001)
    assert [moved for _, _, moved in done(bench)] == [False] * 3
    assert bench.pulses() == LIMP
    act(bench, CLOSE, then_s=0.6)
    assert done(bench) == [("release", 1000, True)]


def test_a_move_that_waits_its_turn_looks_at_the_sensors_when_it_starts():
    bench = robot()
    act(bench, AIM, OPEN, then_s=0.3)
    bench.hand("cover", columns=[5], hold_s=1)
    assert done(bench) == [("ramp", 1050, True), ("release", 2570, False)]


def test_a_sensor_known_to_be_stuck_stops_nothing():
    bench = robot(faults=["connect4.sensor-3-blocked"])
    act(bench, MoveServo("ramp", 1050, (3,)), then_s=0.6)
    assert done(bench) == [("ramp", 1050, True)]


def test_without_sensors_nothing_starts():
    bench = robot(ADC_SENSORS, faults=["connect4.adc-missing"])
    act(bench, AIM, then_s=0.01)
    assert done(bench) == [("ramp", 1050, False)]


def test_a_limp_ramp_is_held_again_before_a_disc_rolls():
    bench = robot()
    act(bench, AIM, then_s=5)
    assert bench.pulses() == LIMP
    act(bench, OPEN, then_s=1.1)
    assert bench.pulses() == (1050, 2570)
    assert done(bench) == [("ramp", 1050, True), ("release", 2570, True)]


def test_park_forgets_waiting_moves_and_leaves_the_ramp_where_it_is():
    bench = robot()
    act(bench, AIM, OPEN, MoveServo("ramp", 1500), then_s=0.9)
    done(bench)
    act(bench, Park(), then_s=0.6)
    assert (bench.pulses(), release_open(bench), done(bench)) == (LIMP, False, [])
    assert bench.cabinet.scene()["ramp_column"] == pytest.approx(4, abs=0.5)


def test_closing_the_panel_parks_an_open_release():
    bench = robot()
    act(bench, AIM, OPEN, then_s=1.1)
    bench.hardware.close()
    assert (bench.pulses(), release_open(bench)) == (LIMP, False)


def test_closing_an_idle_panel_does_not_hold_up_the_loop():
    bench = robot()
    act(bench, OPEN, CLOSE, then_s=5)
    before_s = bench.clock.time()
    bench.panels["connect4"].close()
    assert bench.clock.time() == before_s


@both_drivers
def test_the_next_start_parks_what_a_crash_left_pulsing(text):
    bench = robot(text)
    act(bench, AIM, OPEN, then_s=1.1)
    bench.crash()
    bench.wait(5)
    assert bench.pulses() == (1050, 2570)
    bench.start()
    bench.wait(0.6)
    assert (bench.pulses(), release_open(bench), done(bench)) == (LIMP, False, [])


@both_drivers
def test_park_without_a_service_also_puts_out_the_lamps(text):
    bench = robot("[relay-moe]\n" + text)
    bench.panels["relay-moe"].show(Lamps((("draw", "red-1"),)))
    act(bench, AIM, OPEN, then_s=1.1)
    bench.crash()
    assert park(bench.config, bench.host) == []
    assert (bench.pulses(), release_open(bench), bench.lit()) == (LIMP, False, set())


def test_park_does_what_it_can_and_returns_the_rest():
    bench = robot("[relay-moe]\n[connect4]", faults=["pi.pwm-overlay-missing"])
    bench.panels["relay-moe"].show(Lamps((("draw",),)))
    bench.crash()
    assert [fault.code for fault in park(bench.config, bench.host)] == ["pwm-missing"]
    assert bench.lit() == set()


@pytest.mark.parametrize(
    ("fault", "code"),
    [("pi.pwm-overlay-missing", "pwm-missing"), ("pi.pwm-denied", "no-permission")],
)
def test_dead_servos_leave_screen_play_and_come_back(fault, code):
    bench = robot()
    bench.fault(fault)
    act(bench, AIM, then_s=1)
    assert done(bench) == [("ramp", 1050, False)]
    bench.wait(2)
    assert [(it.code, it.part, it.stops) for it in bench.faults("connect4")] == [
        (code, "servos", False)
    ]
    bench.fault(fault, False)
    bench.wait(0.5)
    assert bench.faults("connect4") == ()
    act(bench, AIM, then_s=0.6)
    assert done(bench) == [("ramp", 1050, True)]


def test_access_that_is_lost_just_after_a_start_is_not_taken_for_a_slow_udev():
    bench = Bench("[connect4.robot]\nend-stops-confirmed = true")
    bench.wait(0.5)
    bench.fault("pi.pwm-denied")
    act(bench, Park(), then_s=0.7)
    assert [it.code for it in bench.panels["connect4"].parking_faults()] == ["no-permission"]


def test_a_release_that_failed_while_open_is_closed_as_soon_as_it_can_be():
    bench = robot()
    act(bench, OPEN, then_s=0.6)
    bench.fault("pi.pwm-denied")
    act(bench, CLOSE, then_s=10)
    assert release_open(bench)
    bench.fault("pi.pwm-denied", False)
    bench.wait(HOLD_S + 1)
    assert (bench.pulses(), release_open(bench)) == (LIMP, False)


@pytest.mark.parametrize("seed", range(25))
def test_no_order_of_moves_and_hands_breaks_a_safety_rule(seed):
    bench, chance = robot(seed=seed), random.Random(seed)
    asked = 0
    for _ in range(40):
        choice = chance.random()
        if choice < 0.2:
            bench.cabinet.hand("cover", columns=[chance.randint(1, 7)], hold_s=chance.random())
        elif choice < 0.25:
            act(bench, Park())
            asked = None
        else:
            anywhere = MoveServo(chance.choice(["ramp", "release"]), chance.randint(0, 3000))
            act(bench, chance.choice([OPEN, CLOSE, anywhere, anywhere]))
            asked = asked if asked is None else asked + 1
        bench.wait(chance.choice([0, 0.01, 0.3, 0.7, 2.03, 3.5]))
    bench.wait(10 + OPEN_LIMIT_S + HOLD_S)
    assert asked in (None, len(done(bench)))
    assert (bench.pulses(), release_open(bench)) == (LIMP, False)


@pytest.mark.parametrize("text", ["[connect4]", ADC_SENSORS], ids=["gpio", "adc"])
def test_moves_asked_for_before_the_panel_starts_wait_for_it_and_obey_the_sensors(text):
    bench, events = robot(text, faults=["connect4.sensor-2-blocked"]), []
    panel = bench.hardware.panel("connect4", bench.clock, events.append)
    panel.act(AIM)
    panel.act(CLOSE)
    panel.start()
    bench.wait(1)
    assert [it.moved for it in events if isinstance(it, ServoDone)] == [False, True]
