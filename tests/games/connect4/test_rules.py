from random import Random

import pytest

from rpi_games.errors import BadInput
from rpi_games.games import Stop, connect4
from rpi_games.games.connect4 import Position, Solver, Unfinished, order_of
from rpi_games.games.connect4.analysis import moves_to_end
from rpi_games.games.connect4.lookahead import look_ahead
from tests.games import plain


def long_game(seed):
    """The unfinished positions of a random game in which nobody takes a win."""
    rng, position = Random(seed), Position()
    while not position.over:
        yield position
        quiet = set(position.legal_moves()) - set(position.winning_moves(position.to_move))
        position = position.play(rng.choice(sorted(quiet) or position.legal_moves()))


def assert_equals_minimax(position, depth):
    own = plain.cells(position, position.to_move)
    other = (plain.cells(position, "r") | plain.cells(position, "y")) - own
    values = plain.minimax(own, other, depth)
    choice = look_ahead(position, depth, Random(0))
    assert choice.mind["values"] == {str(it): value for it, value in values.items()}
    assert values[choice.move] == max(values.values())


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("448", "move 3: '8' is not a column"),
        ("4²", "move 2: '²' is not a column"),
        ("1111111", "move 7: column 1 is full"),
        ("12121212", "move 8: the game is already over"),
    ],
)
def test_a_bad_position_names_its_move(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        Position.parse(text)


@pytest.mark.parametrize("columns", [[""] * 6, ["rxr", *[""] * 6], ["ryryryr", *[""] * 6]])
def test_an_impossible_grid_is_refused(columns):
    with pytest.raises(BadInput, match="seven columns"):
        Position.from_grid(columns, "r")


def test_a_four_is_seen_as_soon_as_it_is_made():
    for seed in range(100):
        for position in plain.random_game(connect4, seed)[-2:]:
            fours = {
                four: colour
                for colour in "ry"
                for discs in [plain.cells(position, colour)]
                for four in plain.FOURS
                if four <= discs
            }
            line = frozenset((column - 1, row - 1) for column, row in position.line)
            assert bool(line) == bool(fours)
            assert fours.get(line) == position.winner


@pytest.mark.parametrize(("depth", "games", "stride"), [(1, 8, 1), (2, 4, 1), (3, 3, 2), (5, 3, 9)])
def test_the_look_ahead_equals_plain_minimax(depth, games, stride):
    for seed in range(games):
        for position in list(long_game(seed))[seed::stride]:
            assert_equals_minimax(position, depth)


def test_ten_plies_equal_plain_minimax_late_in_the_game():
    late = [it for seed in range(10) for it in long_game(seed) if it.ply in (28, 31, 36, 41)]
    assert len(late) > 20
    for position in late:
        assert_equals_minimax(position, 10)


def test_the_look_ahead_plays_from_a_grid_whose_discs_did_not_alternate():
    position = Position.from_grid(["", "r", "rr", "rr", "", "", "y"], "y")
    assert position.moves is None
    assert_equals_minimax(position, 4)


def test_the_levels_look_1_5_and_10_plies_ahead():
    choices = [connect4.choose(Position(), it, Random(0)) for it in ("easy", "medium", "hard")]
    assert [(it.move, it.mind["depth"]) for it in choices] == [(4, 1), (4, 5), (4, 10)]


def test_equal_moves_are_drawn_by_lot():
    position = Position.parse("444444")
    assert {connect4.choose(position, "easy", Random(n)).move for n in range(20)} == {3, 5}


def test_a_stopped_search_still_blocks_but_is_unproved():
    stop = Stop()
    stop.set()
    choice = connect4.choose(Position.parse("17161"), "hard", Random(0), stop=stop)
    assert (choice.move, choice.proved) == (1, False)


def test_a_stopped_review_raises_rather_than_guesses():
    stop = Stop()
    stop.set()
    with pytest.raises(Unfinished):
        connect4.review(Position.parse("4453"), solver=Solver(1, book=False), stop=stop)


def test_win_in_n_counts_the_winners_discs_as_minimax_does():
    solver, counted = Solver(1, book=False), 0
    for position in (it for seed in range(30) for it in long_game(seed) if it.ply in (32, 33)):
        values = look_ahead(position, 10, Random(0)).mind["values"]
        for column, move in connect4.analyse(position, solver=solver)["moves"].items():
            assert move["outcome"] == {1: "win", 0: "draw", -1: "loss"}[round(values[column] / 1e4)]
            if move["score"]:
                counted += 1
                assert moves_to_end(position, move["score"]) == (10001 - abs(values[column])) // 2
    assert counted > 50


def test_an_order_is_found_for_the_grid_of_any_real_game():
    games = [plain.random_game(connect4, seed)[-1] for seed in range(100)]
    games += [list(long_game(seed))[-1] for seed in range(60)]
    for game in games:
        order = order_of(game.grid, game.first)
        assert Position.parse("".join(map(str, order)), game.first).grid == game.grid


@pytest.mark.parametrize(
    "columns",
    [
        ["rr", "", "", "", "", "", ""],  # a disc too many
        ["yr", "", "", "", "", "", ""],  # the second disc under the first
        ["rrrr", "yy", "yy", "", "", "", ""],  # yellow played on after red had won
        ["rrrry", "yy", "y", "r", "", "", ""],  # a disc on top of the winning one
    ],
)
def test_no_order_fits(columns):
    assert order_of(columns, "r") is None
