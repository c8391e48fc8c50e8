import pytest

from rpi_games.kits.touch_screen.events import Touch
from rpi_games.parts.xpt2046.config import NOMINAL_TOUCH_RAW
from rpi_games.screen.placement import PAGE_SIZE
from tests.hardware.bench import Bench


@pytest.mark.parametrize("pixel", [(0, 0), (319, 239), (100, 200)])
def test_a_steady_finger_is_one_touch_and_one_lift(pixel):
    bench = Bench("[connect4]")
    assert [event.raw for event in bench.heard("connect4", Touch)] == [None]
    bench.hand("touch", x=pixel[0], y=pixel[1], hold_s=1)
    down, up = bench.heard("connect4", Touch)
    low, high = NOMINAL_TOUCH_RAW
    expected = [
        low + (at + 0.5) / size * (high - low) for at, size in zip(pixel, PAGE_SIZE, strict=True)
    ]
    assert down.raw == pytest.approx(expected, abs=6)
    assert (up.raw, up.at_s - down.at_s) == (None, pytest.approx(1, abs=0.021))


def test_a_finger_is_lifted_when_the_controller_dies_under_it():
    bench = Bench("[connect4]")
    bench.cabinet.hand("touch", x=9, y=9, hold_s=5)
    bench.wait(0.1)
    bench.heard("connect4", Touch)
    bench.fault("connect4.touch-dead")
    assert [event.raw for event in bench.heard("connect4", Touch)] == [None]
