from contextlib import closing

import pytest

from rpi_games.testing import Conformance, Rig


class TestNim(Conformance):
    machine = "nim"


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path, '[nim]\nlevel = "perfect"')) as rig:
        yield rig


def press(rig, *buttons):
    for button in buttons:
        rig.press(f"nim.{button}")
        rig.wait()


def test_a_turn_takes_from_one_row_until_done(rig):
    press(rig, "c", "a", "c")
    assert rig.lamps("nim") & {"a-3", "c-3", "c-4"} == {"a-3", "c-3"}
    press(rig, "done")
    assert rig.status("nim")["position"].split()[0] == "c2"
    assert rig.status("nim")["turn"] == "player"


def test_going_first_it_takes_the_only_winning_move_and_wins(rig):
    press(rig, "machine-first")
    assert rig.status("nim")["position"] == "a2"
    while not rig.status("nim")["result"]:
        press(rig, min(rig.lamps("nim"))[0], "done")
    assert rig.lamps("nim") == {"machine-wins"}
    assert [game["result"] for game in rig.games()] == ["machine"]
