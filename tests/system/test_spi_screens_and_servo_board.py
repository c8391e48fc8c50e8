"""The ST7789, the ILI9488 and the PCA9685 on unmodified spidev, smbus2 and lgpio."""

import json
import signal

import pytest
from PIL import ImageChops

from rpi_games.machines.connect4.play.layout import column_rect
from rpi_games.sim.pi.board import PI_4, PI_5
from tests.parts.pca9685.board import BOARD, THEIRS, chip_of
from tests.system.pi import Pi
from tests.system.players import is_at_rest, play_connect4

ROBOT = """
[connect4.robot]
end-stops-confirmed = true
calibrated = true
settle-s = 0.3
hand-clear-s = 0.2
"""


def module(driver, keys=""):
    return f'[connect4.wiring.display]\ndriver = "{driver}"\ntouch-calibrated = true\n{keys}\n'


def picture(pi):
    return pi.call(pi.cabinet.screenshot)


def shows_a_page(pi):
    """Many colours, on a ground that is dark and so no negative."""
    shown = picture(pi)
    return len(shown.getcolors(1 << 18)) > 10 and max(shown.getpixel((0, 0))) < 100


def pulses(pi):
    scene = pi.scene()
    return scene["ramp_us"], scene["release_us"]


def codes(pi):
    return [fault["code"] for fault in pi.ask("status")["faults"]]


def test_a_game_with_an_st7789_and_a_servo_board(tmp_path, shim):
    with Pi(tmp_path, shim, ROBOT + BOARD + module("st7789", "invert = true"), PI_5) as pi:
        pi.boot()
        pi.wait_for(lambda: shows_a_page(pi))
        first_page = picture(pi)
        play_connect4(pi)
        assert (pi.status("connect4")["result"], codes(pi)) == ("machine", [])
        assert ImageChops.difference(picture(pi), first_page).getbbox()
        assert pi.stop() == 0
        assert pulses(pi) == (None, None)
        pi.assert_no_rule_was_broken()


def test_an_ili9488_is_touched_and_comes_back_after_being_unplugged(tmp_path, shim):
    with Pi(tmp_path, shim, '[connect4]\nmode = "screen"\n' + module("ili9488"), PI_4) as pi:
        pi.boot()
        pi.wait_for(lambda: shows_a_page(pi))
        assert picture(pi).size == (480, 320)
        pi.hand("fault", name="connect4.display-unplugged")
        pi.wait_for(lambda: codes(pi) == ["touch-silent"])
        pi.hand("fault", name="connect4.display-unplugged", on=False)
        pi.wait_for(lambda: shows_a_page(pi) and not codes(pi))
        x, y = column_rect(1).centre
        for _ in ("mark", "drop"):
            pi.hand("touch", x=x, y=y, hold_s=0.3)
        pi.wait_for(lambda: pi.status("connect4")["position"].startswith("1"))
        pi.assert_no_rule_was_broken()


def test_park_ends_a_killed_services_channels_and_no_other(tmp_path, shim):
    with Pi(tmp_path, shim, ROBOT + BOARD, PI_4) as pi:
        chip = chip_of(pi.cabinet)
        pi.boot()
        pi.wait_for(lambda: pi.status("connect4")["turn"] == "player")
        pi.hand("fault", name="connect4.servo-board-missing")
        pi.wait_for(lambda: codes(pi) == ["servo-board-silent"])
        pi.hand("fault", name="connect4.servo-board-missing", on=False)
        pi.wait_for(lambda: not codes(pi))
        pi.call(chip.write, 0x06 + 4 * THEIRS, [0, 0, 0x2C, 1])
        pi.hand("drop", column=4)
        pi.wait_for(lambda: is_at_rest(pi, discs=2) and pi.status("connect4")["turn"] == "player")
        pi.stop(signal.SIGKILL)
        assert pulses(pi)[0] is not None

        pi.ok("park", "--config", pi.config)
        assert pulses(pi) == (None, None)
        assert chip.pulse_us(THEIRS) == pytest.approx(1464)
        pi.assert_no_rule_was_broken()


def test_doctor_measures_the_oscillator_through_the_kernels_edges(tmp_path, shim):
    with Pi(tmp_path, shim, ROBOT + BOARD + 'probe-pin = "gpio12"', PI_5) as pi:
        pi.hand("fault", name="connect4.servo-board-fast")
        done = pi.run("doctor", "--json", "--config", pi.config)
        (finding,) = (it for it in json.loads(done.stdout) if not it["ok"])
        assert "oscillator-mhz = 26.25" in finding["cure"]
        assert chip_of(pi.cabinet).pulse_us(15) is None
        assert pi.cabinet.violations == pi.kernel.mistakes == []
