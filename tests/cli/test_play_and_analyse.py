"""`play` and `analyse`, as their users meet them."""

import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.games import GAMES
from tests.games import plain

COMMAND = [sys.executable, "-c", "from rpi_games.cli.main import main; main()"]


def run(arguments, typed="", charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, arguments, input=typed, catch_exceptions=False)


def lines(*typed):
    return "".join(f"{it}\n" for it in typed)


def test_analyse_dual_line_as_json():
    answer = json.loads(run("analyse dual-line - --json").stdout)
    assert (answer["position"], answer["over"], answer["analogue"]) == ("", False, ["LG"])
    assert answer["moves"]["LG"] == {"outcome": "win", "volts": 5 / 21}
    assert answer["moves"]["MG"]["outcome"] == "loss"


def test_analyse_relay_moe_as_json():
    answer = json.loads(run("analyse relay-moe 5,1 9 --json").stdout)
    assert answer["position"] == "519"
    assert answer["cases"] == {"A": 3, "B": 2, "C": 3, "D": 3}
    assert [it for it in answer["moves"] if answer["moves"][it]["outcome"] == "draw"] == ["3", "7"]


def test_analyse_connect4_as_json():
    moves = json.loads(run("analyse connect4 - --json").stdout)["moves"]
    assert [moves[it]["score"] for it in "1234567"] == [-2, -1, 0, 1, 0, -1, -2]


def test_analyse_reports_a_bad_line_and_goes_on():
    result = run("analyse connect4 --json", lines("1111111", "", "1212121", "x", "121212"))
    finished, open_game = map(json.loads, result.stdout.splitlines())
    assert finished == {"position": "1212121", "over": True, "moves": {}}
    assert open_game["moves"]["1"] == {"outcome": "win", "score": 18}
    assert re.findall(r"line (\d)", result.stderr) == ["1", "4"]
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("dual-line bLG rJE bMF", ["RED to move", "0.31+", "0.37 ", "machine plays"]),
        ("relay-moe 152", ["blocking squares  3", "3 draw", "4 loss", "D takes 3"]),
        ("connect4 121212", ["1  win in 1    best", "3  loss in 1"]),
        ("relay-moe 14253", ["O has won", "[O] │ [O] │ [O]"]),
    ],
)
def test_analyse_draws_each_moves_value(arguments, expected):
    drawn = run(f"analyse {arguments}").stdout
    assert [it for it in expected if it not in drawn] == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("analyse dual-line bLG rLG", "move 2: LG is taken"),
        ("play connect4 --level expert", "beginner, easy, medium"),
        ("play relay-moe --handicap", "no handicap rule"),
        ("play relay-moe --opponent human --first machine", "two people"),
    ],
)
def test_bad_usage_is_explained(arguments, complaint):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_the_help_lists_the_real_levels():
    rows = {it.split()[0]: it for it in run("play --help").stdout.splitlines() if it}
    for name, game in GAMES.items():
        assert tuple(re.findall(r"\w+", rows[name].replace(name, ""))) == game.LEVELS
        assert f"*{game.DEFAULT_LEVEL}" in rows[name]


@pytest.mark.parametrize("name", GAMES)
def test_two_people_play_to_the_end_within_80_columns_of_any_terminal(name):
    end = plain.random_game(GAMES[name], 1)[-1]
    result = run(f"play {name} --opponent human", lines(*end.moves), charset="latin-1")
    assert result.exit_code == 0
    assert "wins!" in result.stdout and "With best play" in result.stdout
    assert result.stdout.isascii() and "\x1b" not in result.stdout and "\\u" not in result.stdout
    assert max(len(it) for it in result.stdout.splitlines() if "The game was" not in it) <= 80


def test_a_lost_game_ends_with_its_review():
    shown = run("play relay-moe --level perfect --seed 1", lines(*"123456789")).stdout
    assert "The machine wins." in shown
    assert re.search(r"O \(you\) +\d +X wins +! \d would have kept the draw", shown)
    assert "The game turned at move" in shown


def test_following_the_hints_beats_the_perfect_machine():
    typed = []
    while "You win!" not in (
        shown := run("play dual-line --level perfect --seed 2", lines(*typed, "hint")).stdout
    ):
        typed.append(re.search(r"Try socket (..)", shown)[1].lower())
    assert "RED started, and never let the win go" in shown


def test_a_bad_move_is_asked_for_again():
    typed = lines("undo", "ZZ", "lg", "x" * 5000, "?", "je", "je").encode() + b"\xff\n"
    result = run("play dual-line --handicap --opponent human", typed)
    expected = ["no move to take", "'ZZ' is not", "handicap", "over 1000", "JE is taken", "is not"]
    for complaint, part in zip(result.stderr.splitlines(), expected, strict=True):
        assert part in complaint
    assert result.stdout.endswith("Left unfinished at rJE\n")
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("options", "left"), [("--first machine", "4"), ("--opponent human", "1"), ("", None)]
)
def test_undo_goes_back_to_a_persons_turn(options, left):
    typed = lines(1, 2, "undo", *(() if "human" in options else ["undo"]), "quit")
    found = re.search(r"Left unfinished at (.*)", run(f"play connect4 {options}", typed).stdout)
    assert (found and found[1]) == left


def test_a_seed_repeats_a_game():
    games = [run(f"play connect4 --level adaptive --seed {n}", lines(*"4455")) for n in (1, 1, 2)]
    assert games[0].stdout == games[1].stdout != games[2].stdout


def test_analyse_imports_nothing_heavy():
    command = [sys.executable, "-v", *COMMAND[1:], "analyse", "relay-moe", "5"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    loaded = set(re.findall(r"^import '([\w.]+)'", imports, re.MULTILINE))
    assert "rpi_games.machines.relay_moe.terminal" in loaded
    assert not loaded & {"pydantic", "rich", "asyncio"}


@pytest.mark.parametrize("no_color", ["", "1"])
def test_at_a_terminal_it_colours_unless_told_not_to_and_leaves_on_ctrl_c(no_color):
    keyboard, terminal = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, "play", "relay-moe", "--opponent", "human"],
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"},
        # A test run in the background would hand down its indifference to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)

    def read_until(text):
        shown = b""
        while text not in shown:
            shown += os.read(keyboard, 4096)
        return shown

    with process, open(keyboard, "wb", buffering=0) as keys:
        keys.write(b"1\n4\n2\n5\n3\n")
        assert (b"\x1b[" in read_until(b"See the review?")) == (not no_color)
        keys.write(b"\nmaybe\ny\n5\n")
        assert b"The game turned at move 2." in read_until(b"played 5. ")
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, b"")
