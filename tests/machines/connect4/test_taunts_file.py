import pytest

from rpi_games.config.load import parse_config
from rpi_games.machines.connect4.taunts_file import LIMIT_BYTES, MOODS, read_taunts

OURS, _ = read_taunts(None)
OWNERS = "Ça va?\nΚαλή τύχη!\n[Robot wins]\nУра!\n"


def read(tmp_path, data):
    (tmp_path / "mine.txt").write_bytes(data.encode() if isinstance(data, str) else data)
    config = parse_config('[connect4]\ntaunts = "mine.txt"', tmp_path / "config.toml")
    texts, fault = read_taunts(config.machines["connect4"].taunts)
    return texts, fault and str(fault.problem)


def test_we_have_several_lines_for_every_mood():
    assert set(OURS) == set(MOODS)
    assert min(map(len, OURS.values())) >= 3


def test_plain_lines_serve_all_through_play_but_not_as_endings(tmp_path):
    texts, problem = read(tmp_path, OWNERS)
    assert problem is None
    assert texts["any"] == texts["block"] == ("Ça va?", "Καλή τύχη!")
    assert texts["robot-wins"] == ("Ура!",)
    assert texts["draw"] == OURS["draw"]


@pytest.mark.parametrize(
    "saved",
    [
        OWNERS.encode("utf-8-sig"),
        OWNERS.replace("\n", "\r\n").encode("utf-16"),
        "\n\n  " + OWNERS.replace("\n", " \t\n\n").replace(" ", "\u00a0 ") + "\x1a",
        "# mine\nversion = 1\n" + OWNERS.replace("Ç", "C\u0327"),
        OWNERS.replace("va", "\x1b[31mv\x07\u202ea\x1b[0m"),
    ],
)
def test_however_it_was_saved_it_reads_the_same(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, OWNERS)


def test_markup_is_only_text(tmp_path):
    line = "[bold]<b>{name}</b> %s[/bold]"
    assert read(tmp_path, line)[0]["any"] == (line,)


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (
            "Hi\n[robot-win]\nHa",
            "line 2: there is no heading 'robot-win'. Did you mean robot-wins?",
        ),
        ("Hi\n" + "a" * 301, "line 2: this taunt has 301 characters"),
        ("version = 2\nHi", "reads version 1, not 2"),
        ("# nothing\n\n", "has no taunts"),
        ("Hi\nÇa va?".encode("latin-1"), "line 2: this is not UTF-8"),
        pytest.param("a\n" * LIMIT_BYTES, "over the limit of 64 kB", id="huge"),
    ],
)
def test_a_bad_file_is_explained_and_ours_are_used(tmp_path, saved, reason):
    texts, problem = read(tmp_path, saved)
    assert texts == OURS
    assert reason in problem
    assert "mine.txt" in problem
