import random

import pytest

from rpi_games.games.connect4.position import Position
from rpi_games.machines.connect4.play.taunts import Taunter, mood_of
from rpi_games.machines.connect4.taunts_file import MOODS, read_taunts

OURS, _ = read_taunts(None)


@pytest.mark.parametrize(
    ("moves", "prospect", "mood"),
    [
        ("", 0, "start"),
        ("44", 0, "any"),
        ("44", 1, "ahead"),
        ("44", -1, "behind"),
        ("171611", 0, "block"),
        ("172717", 0, "threat"),
        ("171712", 0, "behind"),
        ("137475", 0, "ahead"),
        ("1212121", 0, "player-wins"),
        ("14142474", 0, "robot-wins"),
    ],
)
def test_the_mood_suits_the_position(moves, prospect, mood):
    column = int(moves[-1]) if moves else None
    assert mood_of(Position.parse(moves), column, prospect) == mood


@pytest.mark.parametrize("mood", MOODS)
def test_no_line_comes_again_until_all_have_been_said(mood):
    taunter, chance, count = Taunter(), random.Random(1), len(OURS[mood])
    said = [taunter.choose(OURS, mood, chance) for _ in range(3 * count)]
    assert all(len(set(said[n : n + count])) == count for n in range(2 * count))
