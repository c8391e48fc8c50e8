"""What a release recorded must replay step for step.

`1-long` holds recordings of the first release's random hands, faults, power cuts, operator's jobs
and self-tests, and its saved games. They are never edited.
"""

import json
import lzma
from pathlib import Path

import pytest

from rpi_games.service.replay import replay

HERE = Path(__file__).parent

# Steps that are meant to differ, since that release was wrong there: (reel, step), from 0.
CORRECTED = {
    "1/report.json": {},
    "1-long/dual-line.json.xz": {},
    "1-long/relay-moe.json.xz": {},
    "1-long/connect4.json.xz": {},
    "2/report.json": {},
}


def read(name):
    with (lzma.open if name.endswith(".xz") else open)(HERE / name, "rb") as file:
        return json.load(file)


@pytest.mark.parametrize("name", CORRECTED)
def test_every_step_comes_out_as_recorded(name):
    for machine, reels in read(name)["recording"].items():
        verdicts = {
            (reel_number, step_number): step.same
            for reel_number, reel in enumerate(reels)
            for step_number, step in enumerate(replay(machine, reel))
        }
        assert len(verdicts) == sum(reel.count("\n") for reel in reels)
        differing = [place for place, same in verdicts.items() if not same]
        assert differing == CORRECTED[name].get(machine, [])
