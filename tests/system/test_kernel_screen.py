"""The framebuffer, evdev and console drivers on real system calls."""

import signal
import subprocess
from pathlib import Path

import pytest

from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS
from rpi_games.machines.connect4.play.layout import column_rect
from rpi_games.sim.pi.board import PI_4, PI_5
from tests.parts.framebuffer.cabinets import config
from tests.system.pi import Pi
from tests.tools import need


def screen_of(pi):
    return pi.cabinet.worlds["connect4"].screen


def has_picture(pi):
    screen = screen_of(pi)
    return not screen.console.draws and len(screen.picture().getcolors(1 << 18)) > 10


def fault_codes(pi):
    return [it["code"] for it in pi.ask("status")["faults"]]


def play(pi, column):
    pi.wait_for(lambda: pi.status("connect4")["turn"] == "player")
    before = pi.status("connect4")["position"]
    x, y = column_rect(column).centre
    for _ in ("mark", "drop"):
        pi.hand("touch", x=x, y=y, hold_s=0.3)
    pi.wait_for(lambda: pi.status("connect4")["position"].startswith(f"{before}{column}"))


def test_the_simulated_devices_answer_as_the_kernels_headers_say(tmp_path, shim):
    probe, source = tmp_path / "probe", Path(__file__).with_name("screen_probe.c")
    subprocess.run([need("gcc"), "-Wall", "-Wextra", "-Werror", source, "-o", probe], check=True)
    with Pi(tmp_path, shim, config(simulated='size = "1366x768"'), PI_4) as pi:
        screen = screen_of(pi)
        screen.framebuffer.lit = False
        command = ["timeout", "30", probe]
        with subprocess.Popen(command, env=pi.environment, stdout=subprocess.PIPE, text=True) as it:
            said = [it.stdout.readline() for _ in range(4)]
            pi.call(screen.inputs.device.finger, (0.5, 0.25))
            said.append(it.stdout.readline())
        assert "".join(said).splitlines() == [
            "tty9, graphics 1",
            "vc4drmfb 1366x768, 16 bits, 2752 bytes a row, 2113536 in all",
            "red 5/11, green 6/5, blue 5/0",
            "generic ft5x06 (79), direct 1, slots 1",
            "key 1, down 1, x 400 of 799, y 120",
        ]
        assert screen.framebuffer.lit


def test_a_late_screen_and_touch_come_up_are_exchanged_and_are_parked(tmp_path, shim):
    with Pi(tmp_path, shim, config(), PI_5) as pi:
        for fault in ("screen-missing", "touch-dead"):
            pi.hand("fault", name=f"connect4.{fault}")
        pi.boot()
        pi.wait_for(lambda: fault_codes(pi) == ["screen-missing", "touch-missing"])
        for fault in ("screen-missing", "touch-dead"):
            pi.hand("fault", name=f"connect4.{fault}", on=False)
        pi.wait_for(lambda: has_picture(pi) and not fault_codes(pi))
        play(pi, 2)

        pi.hand("fault", name="connect4.screen-unplugged")
        pi.wait_for(lambda: fault_codes(pi) == ["screen-missing"])
        for fault in ("screen-exchanged", "mouse-instead"):
            pi.hand("fault", name=f"connect4.{fault}")
        pi.hand("fault", name="connect4.screen-unplugged", on=False)
        pi.wait_for(lambda: has_picture(pi) and not fault_codes(pi))
        play(pi, 7)
        assert "1366 × 768 pixels of 32 bits" in pi.run("doctor").stdout

        pi.stop(signal.SIGKILL)
        assert has_picture(pi)
        pi.ok("park", "--config", pi.config)
        assert screen_of(pi).console.draws
        pi.assert_no_rule_was_broken()


def test_an_ads7846_is_calibrated_on_a_turned_panel(tmp_path, shim):
    text = config("rotation = 90", 'size = "320x480"\ninput = "resistive"')
    with Pi(tmp_path, shim, text, PI_4) as pi:
        pi.boot()
        pi.wait_for(lambda: pi.status("connect4")["prompt"] == "touch-cross")
        for x, y in (*TARGETS, CONFIRM_TARGET):
            said = pi.status("connect4")["say"]
            pi.hand("touch", x=x, y=y, hold_s=0.3)
            pi.wait_for(lambda said=said: pi.status("connect4")["say"] != said)
        play(pi, 6)
        assert pi.stop() == 0
        assert screen_of(pi).console.draws
        pi.assert_no_rule_was_broken()


@pytest.mark.parametrize("group", ["video", "input"])
def test_doctor_names_a_missing_group(tmp_path, shim, group):
    with Pi(tmp_path, shim, config(), PI_4) as pi:
        pi.hand("fault", name=f"pi.{group}-denied")
        done = pi.run("doctor", "--config", pi.config)
        assert done.returncode == 1
        assert f"usermod -aG {group}" in " ".join(done.stdout.split())
        assert screen_of(pi).framebuffer.bytes_written == 0
