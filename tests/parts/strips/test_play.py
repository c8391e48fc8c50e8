import random

import pytest

from rpi_games.hardware.parking import park
from tests.kits.selftest.people import AtRelayMoe
from tests.parts.strips.cabinets import CHIPS, dual_line, moe

DARK, RED, GREEN = "#000000", "#400000", "#004000"
each_chip = pytest.mark.parametrize("chip", CHIPS)


def leds(rig):
    return rig.look()["strips"]["hall"]


def opened(make_rig, config):
    """Green has the corner, and red the middle."""
    rig = make_rig('[relay-moe]\nlevel = "perfect"\n' + config)
    rig.press("relay-moe.1")
    rig.wait()
    return rig


@each_chip
def test_a_square_has_one_led_for_both_colours(make_rig, chip):
    rig = opened(make_rig, moe(chip))
    assert rig.lamps("relay-moe") == {"green-1", "red-5"}
    assert leds(rig) == [GREEN, DARK, DARK, DARK, RED, *[DARK] * 5]
    assert rig.replays_exactly()


@each_chip
def test_colour_and_brightness_are_settings(make_rig, chip):
    colours = '[relay-moe.wiring.colours]\ngreen-1 = "blue"\nred-5 = "#ff8001"'
    rig = opened(make_rig, moe(chip, "brightness = 50") + colours)
    assert (leds(rig)[0], leds(rig)[4]) == ("#000080", "#804001")
    assert rig.lamps("relay-moe") == {"green-1", "red-5"}


@each_chip
def test_two_machines_share_the_longest_strip(make_rig, chip):
    rig = opened(make_rig, moe(chip) + dual_line(138))
    rig.press("dual-line.blue-go")
    rig.wait()
    column, row = rig.status("dual-line")["pointing"]
    assert rig.lamps("dual-line") == {f"row-{row}", f"column-{column}"}
    assert rig.lamps("relay-moe") == {"green-1", "red-5"}
    assert (len(leds(rig)), leds(rig).count(DARK)) == (150, 146)


@each_chip
def test_a_strip_that_is_plugged_back_lights_rightly_by_itself(make_rig, chip):
    rig = opened(make_rig, moe(chip))
    rig.fault("relay-moe.strip-missing")
    rig.press("relay-moe.2")
    rig.wait()
    assert (rig.lamps("relay-moe"), rig.fault_codes()) == (set(), [])
    rig.fault("relay-moe.strip-missing", on=False)
    rig.advance(0.5)
    assert rig.lamps("relay-moe") == {"green-1", "red-5", "green-2", "red-3"}


@each_chip
def test_with_a_sense_wire_an_unplugged_strip_is_a_fault_that_clears(make_rig, chip):
    rig = opened(make_rig, moe(chip, "sense = true"))
    assert rig.fault_codes() == []
    rig.fault("relay-moe.strip-missing")
    rig.advance(0.6)
    assert [(it["code"], it["part"]) for it in rig.status()["faults"]] == [
        ("strip-unpowered", "hall")
    ]
    rig.fault("relay-moe.strip-missing", on=False)
    rig.advance(0.6)
    assert (rig.fault_codes(), rig.lamps("relay-moe")) == ([], {"green-1", "red-5"})


def test_a_missing_bus_is_a_fault_that_clears(make_rig):
    rig = opened(make_rig, moe())
    rig.fault("pi.spi0-overlay-missing")
    rig.advance(0.6)
    assert rig.fault_codes() == ["bus-missing"]
    rig.fault("pi.spi0-overlay-missing", on=False)
    rig.advance(0.6)
    assert (rig.fault_codes(), rig.lamps("relay-moe")) == ([], {"green-1", "red-5"})


@each_chip
def test_noise_is_wiped_from_the_leds_beyond_the_last_lamp_too(make_rig, chip):
    rig = opened(make_rig, moe(chip, "leds = 30"))
    before = leds(rig)
    rig.sim.hand("fault", name="relay-moe.strip-noise")
    assert DARK not in leds(rig)
    rig.advance(0.5)
    assert leds(rig) == before and len(before) == 30


def test_a_sagging_core_clock_turns_a_ws2812_white(make_rig):
    rig = opened(make_rig, moe())
    rig.fault("pi.core-clock-sags")
    rig.advance(0.5)
    assert set(leds(rig)) == {"#ffffff"}


@each_chip
def test_it_is_dark_after_a_stop_and_after_a_kill_once_parked(make_rig, chip):
    rig = opened(make_rig, moe(chip))
    rig.stop("kill")
    assert GREEN in leds(rig)
    assert park(rig.config, rig.sim.host) == []
    assert set(leds(rig)) == {DARK}
    rig.boot()
    assert GREEN in leds(rig)
    rig.stop()
    assert set(leds(rig)) == {DARK}


@pytest.mark.parametrize(
    ("fault", "lamps"),
    [(None, 0), ("strip-cut", 11), ("strip-missing", 21), ("lamp-red-4-dead", 1)],
)
def test_the_self_test_finds_what_a_strip_cannot_tell(make_rig, fault, lamps):
    rig = make_rig(moe())
    if fault:
        rig.fault(f"relay-moe.{fault}")
    person = AtRelayMoe(rig)
    person.whole_test()
    findings = person.progress["findings"]
    assert [it["code"] for it in findings] == ["lamp-dead"] * lamps
    assert all("strip" in it["cure"] for it in findings)


def test_a_strip_in_another_order_shows_red_as_green_and_the_self_test_names_the_key(make_rig):
    rig = opened(make_rig, moe())
    rig.fault("relay-moe.strip-order")
    rig.advance(0.5)
    assert rig.lamps("relay-moe") == {"red-1", "green-5"}
    person = AtRelayMoe(rig)
    person.skip_to("Lamps")
    assert rig.lamps("relay-moe") == {"green-1"}  # where a red one is asked for
    person.press("next-game")
    assert "`order`" in person.progress["findings"][0]["cure"]


@pytest.mark.parametrize("seed", range(8))
def test_any_layout_shows_the_game(make_rig, seed):
    chance = random.Random(seed)
    order, brightness = chance.choice(("usual", "rgb", "brg")), chance.choice((1, 7, 100))
    config = moe(chance.choice(CHIPS), f'order = "{order}"\nbrightness = {brightness}')
    for led, place in enumerate(chance.sample(range(150), 10)):
        config = config.replace(f'"hall.{led}"', f'"HALL.{place}"')
    rig = make_rig(config)
    for square in chance.sample(range(1, 10), 3):
        rig.press(f"relay-moe.{square}")
        rig.wait()
        shown = rig.cabinet.station("relay-moe").status.lamps.frames
        assert rig.lamps("relay-moe") == set(shown[0]) != set()
