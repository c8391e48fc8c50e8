"""With nothing but a catalogue, no English is left on the screen or in `status`."""

import random
import re
import string
from gettext import NullTranslations

import pytest

from docs import screenshots
from rpi_games.core.messages import ENGLISH, use_catalogue
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.machines.connect4.taunts_file import MOODS
from rpi_games.screen import text
from tests.machines.connect4.person import Mischief
from tests.machines.connect4.screen.samples import SAMPLES, TAUNT

LETTERS = str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжыз" * 2)


class Cyrillic(NullTranslations):
    def pgettext(self, context, message):
        return re.sub(r"(\{.*?\})|\w", lambda it: it[1] or it[0].translate(LETTERS), message)

    def npgettext(self, context, singular, plural, count):
        return self.pgettext(context, singular if count == 1 else plural)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is put on the screen, under that catalogue."""
    texts, fit = set(), text.fit

    def noted_fit(words, *box):
        texts.add(words)
        return fit(words, *box)

    monkeypatch.setattr(text, "fit", noted_fit)
    use_catalogue(Cyrillic())
    yield texts
    use_catalogue(ENGLISH)


@pytest.fixture
def rig(drawn, robot, tmp_path):
    (tmp_path / "taunts.txt").write_text("".join(f"[{mood}]\nУра!\n" for mood in MOODS))
    return robot(f'pin = "1234"\ntaunts = "{tmp_path / "taunts.txt"}"')[0]


def english(texts):
    assert len(texts) >= 20
    return [it for it in texts if re.search("[A-Za-z]", it)]


def test_the_sample_pages(drawn):
    for page in SAMPLES.values():
        RobotPainter().paint(page, 0)
    assert [it for it in english(drawn) if not it.startswith(str(TAUNT)[:20])] == []


@pytest.mark.parametrize("visit", ["real_discs", "on_screen", "operator"])
def test_the_visits_in_the_manual(drawn, rig, visit, tmp_path):
    getattr(screenshots, visit)(screenshots.Photographer(rig, tmp_path))
    assert english(drawn) == []


def test_whatever_is_done_to_it(drawn, rig):
    mischief, said = Mischief(rig, random.Random(2), restart=rig.restart), set()
    for _ in range(200):
        mischief.strike()
        status = rig.status("connect4")
        said |= {status["say"], (status["task"] or {}).get("news", "")}
    # A sensor's fault names its part, which is a code.
    assert english({re.sub(r"sensor-\d", "", it) for it in drawn | said}) == []
