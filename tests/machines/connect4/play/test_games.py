import random

import pytest

from rpi_games.games import connect4
from rpi_games.games.connect4 import Position
from tests.machines.connect4.eyes import board_on_screen, count

DRAW = "547125662261271266215743771576315353334444"
EMPTY = [""] * 7


def play_out(rig, person, level, seed=1):
    """The person reads the screen, and answers as well as that level would."""
    chance = random.Random(seed)
    while not (position := Position.from_grid(board_on_screen(rig), "r")).over:
        person.play(connect4.choose(position, level, chance).move)
        if person.status["mode"] == "robot":
            assert board_on_screen(rig) == person.grid
    return position.winner


@pytest.mark.parametrize("mode", ["robot", "screen"])
@pytest.mark.parametrize("first", ["player", "machine"])
@pytest.mark.parametrize(
    ("level", "skill", "winner", "result"),
    [("hard", "beginner", "y", "machine"), ("beginner", "hard", "r", "player")],
)
def test_a_whole_game(robot, mode, first, level, skill, winner, result):
    rig, person = robot(f'level = "{level}"\nmode = "{mode}"\nfirst = "{first}"')
    if first == "machine":
        person.tap("go-on")
        assert count(board_on_screen(rig), "y") == 1
    assert play_out(rig, person, skill) == winner
    [game] = rig.games()
    assert (game["first"], game["result"]) == (first, result)
    played = Position.parse(game["position"], "r" if first == "player" else "y")
    assert list(played.grid) == board_on_screen(rig)
    assert len(person.status["four"]) == 4
    assert (person.grid == EMPTY) == (mode == "screen")


def test_a_draw_against_the_robot_uses_its_last_disc(robot):
    rig, person = robot('level = "perfect"\nthink-s = 60')
    solver = connect4.Solver(table_mb=8)
    person.play(3)  # neither side can win from here
    while not (position := Position.from_grid(board_on_screen(rig), "r")).over:
        person.play(solver.best_move(position, weak=True).move)
    assert count(person.grid, "y") == 21
    assert [game["result"] for game in rig.games()] == ["draw"]
    assert rig.fault_codes() == []


@pytest.mark.parametrize("mode", ["robot", "screen"])
def test_two_people_play_to_a_draw(robot, mode):
    rig, person = robot(f'opponent = "human"\nfirst = "machine"\nmode = "{mode}"')
    for column in DRAW:
        person.play(int(column))
    assert board_on_screen(rig) == list(Position.parse(DRAW).grid)
    [game] = rig.games()
    assert (game["position"], game["first"], game["result"]) == (DRAW, "player", "draw")


def test_perfect_wins_when_it_starts_and_shows_its_mind(robot):
    rig, person = robot('level = "perfect"\nfirst = "machine"\nthink-s = 0.2')
    rig.new("connect4")
    assert board_on_screen(rig)[3] == "y"
    assert rig.cabinet.station("connect4").status.mind["values"]["4"] == 1
    assert play_out(rig, person, "easy") == "y"


def test_on_the_screen_one_tap_only_marks(robot):
    rig, person = robot('mode = "screen"')
    person.tap_column(2, times=1)
    person.tap_column(6, times=1)
    assert board_on_screen(rig) == EMPTY
    person.tap_column(6, times=1)
    assert board_on_screen(rig)[5].startswith("r")


def test_a_new_robot_game_waits_for_the_grid_to_be_emptied(robot):
    rig, person = robot()
    person.play(4)
    position = person.status["position"]
    person.tap("new")
    assert person.status["prompt"] == "empty-grid"
    rig.drop(1)  # discs rattle past the sensors as the grid is emptied
    person.empty_and_refill()
    person.tap("emptied")
    assert board_on_screen(rig) == EMPTY
    assert [(it["position"], it["result"]) for it in rig.games()] == [(position, None)]


def test_a_slip_onto_new_game_can_be_taken_back(robot):
    rig, person = robot()
    person.play(4)
    person.tap("new", "back", "go-on")
    person.play(3)
    assert count(board_on_screen(rig), "y") == 2
    assert rig.games() == []


def test_a_hint_names_the_column_that_saves_the_game(robot):
    rig, person = robot('opponent = "human"\nmode = "screen"\nthink-s = 0.2')
    for column in (2, 7, 2, 7, 2):
        person.play(column)
    before = rig.screenshot().tobytes()
    person.tap("hint")
    rig.wait()
    assert person.status["say"] == "Try column 2."
    assert rig.screenshot().tobytes() != before
    rig.set("connect4.hints", "off")
    assert "hint" not in person.status["buttons"]


def test_the_end_page_shows_where_the_game_turned(robot):
    rig, person = robot('opponent = "human"\nmode = "screen"')
    for column in "1212121":
        person.play(int(column))
    turn = connect4.review(Position.parse("1212121")).turning_point
    person.tap("review")
    assert board_on_screen(rig) == list(Position.parse("1212121"[: turn.number]).grid)
    assert f"Column {turn.better} would have" in person.status["say"]
    person.tap("ending")
    assert count(board_on_screen(rig), "r") == 4


def test_adaptive_climbs_as_the_player_wins_and_forgets_when_idle(robot):
    rig, person = robot('level = "adaptive"\nmode = "screen"\nidle-s = 10')
    levels = []
    for _ in range(3):
        assert play_out(rig, person, "hard") == "r"
        levels.append(rig.cabinet.station("connect4").status.mind["level"])
        person.tap("new")
    rig.advance(11)
    person.follow_prompts()
    person.play(4)
    levels.append(rig.cabinet.station("connect4").status.mind["level"])
    assert [levels[0], *levels[2:]] == ["beginner", "easy", "beginner"]


def test_who_starts_changes_at_once_only_on_an_empty_board(robot):
    rig, person = robot()
    rig.set("connect4.first", "machine")
    rig.wait()
    assert (person.status["turn"], person.grid) == ("machine", EMPTY)
    rig.new("connect4")
    assert count(board_on_screen(rig), "y") == 1
    rig.set("connect4.mode", "screen")
    rig.set("connect4.level", "easy")
    assert (person.status["mode"], person.status["level"]) == ("robot", "easy")
    rig.new("connect4")
    assert person.status["mode"] == "screen"


def test_a_disc_starts_a_game_whatever_page_shows(robot):
    rig, person = robot('first = "machine"')
    person.tap("settings")
    rig.drop(2)
    assert board_on_screen(rig) == person.grid
    assert (person.status["first"], len(person.status["position"])) == ("player", 2)
