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

# Where a release was wrong: by reason, the first step that differs in each reel, from 0. The rest
# of such a reel answers timers that are no longer set, so only what comes before is compared.
CORRECTED = {
    "1/report.json": {},
    "1-long/dual-line.json.xz": {
        "giving up waits for the button to be let go": {8: 10, 10: 19, 11: 19, 22: 39, 23: 25},
        "a very brief press waits to see if it is chatter": {26: 13},
    },
    "1-long/relay-moe.json.xz": {
        "a very brief press waits to see if it is chatter": {5: 78, 11: 25},
        "the next level waits for the button to be let go": {12: 23},
        "between two people the winner's row blinks, and no result lamp": {6: 9, 7: 63, 23: 35},
    },
    "1-long/connect4.json.xz": {
        "one mis-drop does not move the aim": {10: 12, 123: 56, 124: 35, 304: 13},
        "the record has the weakest level": {22: 25, 101: 62, 209: 103},
        "a locked PIN says so": {32: 10},
        "a long covering leaves a warning": {
            58: 48, 59: 28, 82: 15, 164: 7, 249: 33, 250: 27, 251: 17,
        },
        "a late disc is waited for": {144: 22, 145: 10},
        "a game that was lost from the start is not praised": {276: 8, 278: 26, 279: 0, 280: 0},
        "an order of moves that was not seen is not made up": {
            44: 3, 49: 20, 51: 27, 52: 14, 53: 11, 56: 23, 60: 0, 89: 8,
            96: 9, 104: 8, 105: 35, 106: 0, 117: 69, 118: 23, 158: 0, 166: 1,
            173: 6, 177: 68, 185: 6, 198: 105, 222: 9, 227: 41, 248: 10, 252: 27,
            253: 19, 261: 1, 262: 0, 273: 48, 275: 3, 294: 1, 299: 40,
        },
    },
    "2/report.json": {},
    "3/report.json": {},
    "5/report.json": {},
}  # fmt: skip


def read(name):
    with (lzma.open if name.endswith(".xz") else open)(HERE / name, "rb") as file:
        return json.load(file)


@pytest.mark.parametrize("name", CORRECTED)
def test_every_step_comes_out_as_recorded(name):
    first_differences = {}
    for machine, reels in read(name)["recording"].items():
        for number, reel in enumerate(reels):
            verdicts = [step.same for step in replay(machine, reel)]
            assert len(verdicts) == reel.count("\n")
            if not all(verdicts):
                first_differences[number] = verdicts.index(False)
    named = {reel: step for reels in CORRECTED[name].values() for reel, step in reels.items()}
    assert first_differences == named
