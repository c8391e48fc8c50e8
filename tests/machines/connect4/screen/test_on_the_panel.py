"""The painter behind the real machine and driver, judged by what reaches the simulated panel."""

import random
import re
from pathlib import Path

import pytest
from PIL import ImageChops

from benchmarks.screen import play_moves
from docs.screenshots import take_pictures
from rpi_games.machines.connect4.events import PlayTune
from rpi_games.machines.connect4.play.machine import Connect4
from rpi_games.machines.connect4.play.tunes import TAP
from rpi_games.machines.connect4.screen.painter import RobotPainter
from tests.machines.connect4.person import Mischief, Person
from tests.machines.connect4.screen.misfits import unforeseen

DOCS = Path(__file__).parents[4] / "docs"


@pytest.mark.parametrize("mode", ["robot", "screen"])
def test_a_move_takes_under_100_ms_of_the_bus(make_rig, mode):
    rig = make_rig(f'[connect4]\nmode = "{mode}"')
    moves = play_moves(rig, games=2)
    assert len(moves) >= 14
    assert all(0 < move.first_ms < 100 for move in moves)
    assert all(move.whole_ms < 100 for move in moves if not move.ends_game)
    # After all those partial updates, the panel shows what one whole picture would.
    whole, _ = RobotPainter().paint(rig.page(), 0)
    errors = ImageChops.difference(whole, rig.screenshot()).getextrema()
    assert max(high for _, high in errors) <= 3


def test_play_reaches_every_picture_in_the_manual_and_each_is_legible(tmp_path, drawn):
    take_pictures(tmp_path)
    manual = "".join((DOCS / name).read_text() for name in ("screen.md", "selftest.md"))
    taken = {path.name for path in tmp_path.iterdir()}
    assert taken == set(re.findall(r"\(screen/(.+?\.png)\)", manual))
    assert len({it.text for it in drawn}) > 100
    assert [it.text for it in drawn if it.fit()[0] < 12] == []
    assert unforeseen(drawn) == []
    assert taken == {path.name for path in (DOCS / "screen").iterdir()}


def test_every_tune_comes_with_a_change_on_the_screen(make_rig, monkeypatch, drawn):
    heard, handle = [], Connect4.handle

    def watched(machine, event):
        before, effects = machine.status().page, handle(machine, event)
        if tunes := [it for it in effects if isinstance(it, PlayTune)]:
            heard.append((tunes[-1], before, machine.status().page))
        return effects

    monkeypatch.setattr(Connect4, "handle", watched)
    rig = make_rig("[connect4]")
    mischief = Mischief(rig, random.Random(4))
    for _ in range(6):
        for _ in range(25):
            mischief.strike()
        mischief.end()
        Person(rig).settle()
    assert len({tune for tune, _, _ in heard}) >= 6
    # A key's click needs no more than the finger that is on it.
    assert [it for it in heard if it[1] == it[2] and it[0] != TAP] == []
    assert unforeseen(drawn) == []
