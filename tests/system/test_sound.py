"""The unmodified libasound, told to write what a card would play into files."""

import ctypes.util
import os

import pytest

from rpi_games.hardware.pi import PiHost
from rpi_games.machines.connect4.play import tunes
from rpi_games.parts.alsa.cards import Card
from rpi_games.parts.alsa.driver import Feeder
from rpi_games.sim.pi.board import PI_4
from tests.parts.alsa.ear import RATE_HZ, SMOOTH, left_channel, sharpest_bend, sounds, strength
from tests.system.pi import Pi
from tests.tools import missing

CONFIG = """
[connect4]
volume = 50
[connect4.wiring]
robot = false
tone = "alsa"
sound.awake-s = 0
display.touch-calibrated = true
"""
# Each opening makes a file, named after the card. `plug` converts, as it does for a real one.
ALSA_CONF = """
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD.type string
    type plug
    slave { %s }
    slave.pcm {
        type file
        file { @func concat strings [ "%s/" $CARD ".raw" ] }
        truncate false
        slave.pcm.type null
    }
}
"""
CARD = Card(31, "Device", "USB Audio Device", "usb")


@pytest.fixture(autouse=True)
def conf(tmp_path, monkeypatch):
    if not ctypes.util.find_library("asound"):
        missing("libasound")
    path = tmp_path / "alsa.conf"
    path.write_text(ALSA_CONF % ("", tmp_path))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(path))
    return path


def played(folder):
    return b"".join(it.read_bytes() for it in sorted(folder.glob("Device.raw*")))


def feeder():
    feeder = Feeder(PiHost(), awake_s=0)
    feeder.card = CARD
    return feeder


def play_out(feeder, notes):
    feeder.tunes.append((notes, 100))
    while feeder.step():
        pass


def test_the_service_plays_a_tune_and_again_after_the_card_is_plugged_back(tmp_path, shim):
    with Pi(tmp_path, shim, CONFIG, PI_4) as pi:

        def codes():
            return [it["code"] for it in pi.ask("status")["faults"]]

        def tap_and_listen():
            before = len(played(tmp_path))
            pi.hand("touch", x=120, y=120, hold_s=0.2)
            pi.wait_for(lambda: any(it := played(tmp_path)[before:]) and not any(it[-9600:]))
            return left_channel(played(tmp_path)[before:])

        pi.boot()
        pi.wait_for(lambda: any(tmp_path.glob("Device.raw*")))
        first = tap_and_listen()
        pi.hand("fault", name="connect4.sound-card-missing")
        pi.wait_for(lambda: codes() == ["sound-card-missing"])
        pi.hand("fault", name="connect4.sound-card-missing", on=False)
        pi.wait_for(lambda: codes() == [])
        second = tap_and_listen()
        assert pi.stop() == 0
        pi.assert_no_rule_was_broken()

    assert max(first) == pytest.approx(21_000 / 4, rel=0.05)
    assert strength(first[:960], 880) > 3 * strength(first[:960], 660)
    assert max(map(sharpest_bend, (first, second))) < SMOOTH


def test_a_tune_that_is_cut_off_fades_and_the_next_is_whole(tmp_path):
    playing = feeder()
    playing.tunes.append((((440, 5.0),), 100))
    assert playing.step()
    play_out(playing, tunes.WIN.notes)
    (levels,) = sounds(left_channel(played(tmp_path)))
    assert sharpest_bend(levels) < SMOOTH
    start = len(levels) - round(RATE_HZ * sum(seconds for _, seconds in tunes.WIN.notes))
    assert 0.07 < start / RATE_HZ < 0.1 and strength(levels[:start], 440) > 18_000
    for hertz, seconds in tunes.WIN.notes:
        middle = levels[start + 600 : start + round(seconds * RATE_HZ) - 600]
        assert strength(middle[:2400], hertz) > 20_000 if hertz else not any(middle)
        start += round(seconds * RATE_HZ)


def test_a_card_of_another_rate_and_shape_gets_the_whole_tune(tmp_path, conf):
    conf.write_text(ALSA_CONF % ("rate 44100 channels 1 format S32_LE", tmp_path))
    play_out(playing := feeder(), ((880, 0.5),))
    assert playing.failure is None
    loud = [n for n, it in enumerate(memoryview(played(tmp_path)).cast("i")) if it]
    assert (loud[-1] - loud[0]) / 44_100 == pytest.approx(0.5, abs=0.01)


def test_a_card_that_cannot_be_opened_is_a_fault_and_leaves_nothing_behind(conf, capfd):
    conf.write_text("pcm.other.type null")
    playing, descriptors = feeder(), len(os.listdir("/proc/self/fd"))
    for _ in range(20):
        play_out(playing, tunes.TAP.notes)
    assert (playing.failure.code, playing.failure.part) == ("sound-card-fails", "Device")
    assert (capfd.readouterr().err, len(os.listdir("/proc/self/fd"))) == ("", descriptors)
