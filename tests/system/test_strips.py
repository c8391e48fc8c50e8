"""The strips on the unmodified spidev, whose system calls the simulated ones answer."""

import signal
import subprocess

import pytest

from rpi_games.sim.pi.board import PI_4, PI_5
from tests.parts.strips.cabinets import moe
from tests.process import COMMAND
from tests.system.pi import Pi
from tests.system.players import play_relay_moe

PERFECT = '[relay-moe]\nlevel = "perfect"\n'


@pytest.mark.parametrize(("chip", "board"), [("ws2812", PI_4), ("apa102", PI_5)], ids=["4", "5"])
def test_a_game_a_pulled_plug_and_a_kill_on_the_longest_strip(tmp_path, shim, chip, board):
    with Pi(tmp_path, shim, PERFECT + moe(chip, "leds = 150\nsense = true"), board) as pi:

        def codes():
            return [it["code"] for it in pi.ask("status")["faults"]]

        pi.boot()
        play_relay_moe(pi)
        pi.wait_for(lambda: "machine-wins" in pi.lamps("relay-moe"))
        ended = pi.scene()["strips"]

        pi.hand("fault", name="relay-moe.strip-missing")
        pi.wait_for(lambda: codes() == ["strip-unpowered"])
        pi.hand("fault", name="relay-moe.strip-missing", on=False)
        pi.wait_for(lambda: not codes() and pi.scene()["strips"] == ended)

        pi.process.send_signal(signal.SIGKILL)
        pi.process.wait()
        assert pi.scene()["strips"] == ended
        park = [COMMAND, "park", "--config", pi.config, "--state-dir", pi.state_dir]
        subprocess.run(park, env=pi.environment, check=True)
        assert pi.scene()["strips"] == {"hall": ["#000000"] * 150}
        pi.assert_no_rule_was_broken()
