"""With nothing but a catalogue, no English is left on the screen or in `status`."""

import random
import re

import pytest

from docs import screenshots
from rpi_games.core.messages import speaking
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.machines.connect4.taunts_file import MOODS
from tests.languages.pseudo import Pseudo, speak_only
from tests.machines.connect4.person import Mischief
from tests.machines.connect4.screen.samples import SAMPLES, TAUNT


@pytest.fixture
def rig(drawn, robot, tmp_path, monkeypatch):
    speak_only(monkeypatch, Pseudo())
    (tmp_path / "taunts.txt").write_text("".join(f"[{mood}]\nУра!\n" for mood in MOODS))
    return robot(f'pin = "1234"\ntaunts = "{tmp_path / "taunts.txt"}"')[0]


def texts(drawn):
    return {it.text for it in drawn}


def english(texts):
    assert len(texts) >= 20
    return [it for it in texts if re.search("[A-Za-z]", it)]


def test_the_sample_pages(drawn):
    with speaking(Pseudo()):
        for page in SAMPLES.values():
            RobotPainter().paint(page, 0)
    assert [it for it in english(texts(drawn)) if not it.startswith(str(TAUNT)[:20])] == []


@pytest.mark.parametrize("visit", ["real_discs", "on_screen", "operator"])
def test_the_visits_in_the_manual(drawn, rig, visit, tmp_path):
    getattr(screenshots, visit)(screenshots.Photographer(rig, tmp_path))
    assert english(texts(drawn)) == []


def test_whatever_is_done_to_it(drawn, rig):
    mischief, said = Mischief(rig, random.Random(2), restart=rig.restart), set()
    for _ in range(200):
        mischief.strike()
        status = rig.status("connect4")
        said |= {status["say"], (status["task"] or {}).get("news", "")}
    # A sensor's fault names its part, which is a code.
    assert english({re.sub(r"sensor-\d", "", it) for it in texts(drawn) | said}) == []
