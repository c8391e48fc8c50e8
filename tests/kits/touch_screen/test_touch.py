import itertools
import math
import random

import pytest

from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS, Finger, TouchMap

NOMINAL = TouchMap.nominal()
MOUNTINGS = list(itertools.product((False, True), repeat=3))


def raw_of(point, swapped=False, mirror_x=False, mirror_y=False):
    x, y = 200 + 3700 * point[0] / 319, 200 + 3700 * point[1] / 239
    x, y = round(4100 - x if mirror_x else x), round(4100 - y if mirror_y else y)
    return (y, x) if swapped else (x, y)


def test_the_nominal_map_follows_the_displays_rotation():
    assert NOMINAL.pixel(raw_of((10, 200))) == (10, 200)
    assert TouchMap.nominal(180).pixel(raw_of((10, 200))) == (309, 39)
    assert NOMINAL.pixel((4094, 1)) == (319, 0)


@pytest.mark.parametrize("mounting", MOUNTINGS)
def test_a_shaky_hand_calibrates_any_mounting(mounting):
    chance = random.Random(str(mounting))
    for _ in range(50):
        touched = [(x + chance.uniform(-4, 4), y + chance.uniform(-4, 4)) for x, y in TARGETS]
        fitted = TouchMap.fit([raw_of(point, *mounting) for point in touched])
        point = chance.randrange(320), chance.randrange(240)
        assert math.dist(fitted.pixel(raw_of(point, *mounting)), point) < 9


@pytest.mark.parametrize("mounting", MOUNTINGS[1:])
def test_no_wrong_mounting_can_confirm_a_map(mounting):
    assert math.dist(NOMINAL.pixel(raw_of(CONFIRM_TARGET, *mounting)), CONFIRM_TARGET) > 26


@pytest.mark.parametrize(
    "touched",
    [
        [(100, 100)] * 4,
        [(10, 10), (100, 80), (200, 150), (300, 225)],
        [(150, 110), (170, 110), (170, 130), (150, 130)],
        [*TARGETS[:3], (120, 212)],
        TARGETS[:3],
    ],
)
def test_touches_that_fix_no_map_are_refused(touched):
    assert TouchMap.fit([raw_of(point) for point in touched]) is None


def test_a_stored_map_outlasts_a_change_of_rotation():
    stored = TouchMap.nominal(180).numbers(180)
    assert TouchMap.from_numbers(stored, 0).pixel(raw_of((10, 200))) == (10, 200)
    assert TouchMap.from_numbers(stored, 180).pixel(raw_of((10, 200))) == (309, 39)


@pytest.mark.parametrize("numbers", [[1, 2], [0] * 6, [math.nan] * 6])
def test_a_damaged_map_is_refused(numbers):
    with pytest.raises(ValueError):
        TouchMap.from_numbers(numbers)


def feed(finger, *steps):
    touches = (Touch(at_s, point and raw_of(point)) for at_s, point in steps)
    return [(it.x, it.y) for touch in touches if (it := finger.feed(touch, NOMINAL))]


def test_a_tap_ignores_stray_readings_and_chatter():
    finger = Finger()
    wander = [(0, (90, 10)), (0.02, (50, 60)), (0.04, (50, 60)), (0.06, (20, 99)), (0.07, (51, 61))]
    assert feed(finger, *wander, (0.08, None), (0.1, (50, 60)), (0.12, None)) == [(50, 60)]
    assert feed(finger, (0.3, (70, 60)), (0.4, None)) == [(70, 60)]


def test_a_long_press_is_not_a_tap_as_well():
    finger = Finger()
    assert feed(finger, (0, None), (1, (50, 20))) == []
    assert finger.held(NOMINAL).long
    assert feed(finger, (3, None)) == []
    assert finger.held(NOMINAL) is None
