import json
import random

import pytest

from rpi_games.games.connect4.perfect import choose
from rpi_games.games.connect4.position import Position
from rpi_games.games.connect4.solver import Solver
from rpi_games.games.thinking import Stop
from tests.games.connect4.plain import plain_move_scores, quiet_position, sign

AMPLE_S = 600


@pytest.fixture(scope="module")
def solver():
    return Solver(8)


def ways_to_go_wrong(after):
    if after.winning_moves(after.to_move):
        return 0
    results = [sign(score) for score in plain_move_scores(after).values()]
    return sum(result < max(results) for result in results)


@pytest.mark.parametrize("skips", [False, True])
def test_it_wins_fastest_and_otherwise_sets_the_most_traps(solver, skips):
    rng, results = random.Random(1), set()
    for number in range(60):
        position = quiet_position(rng, (30, 31, 32, 33, 34, 35, 37, 40)[number % 8], skips)
        scores = plain_move_scores(position)
        best = max(scores.values())
        choice = choose(solver, position, rng, AMPLE_S)
        assert choice.proved
        assert choice.mind["values"] == {str(column): score for column, score in scores.items()}
        results.add(sign(best))
        if best > 0:
            assert scores[choice.move] == best
            continue
        merits = {
            column: (ways_to_go_wrong(position.play(column)), score)
            for column, score in scores.items()
            if sign(score) == sign(best)
        }
        assert merits[choice.move] == max(merits.values())
    assert results == {-1, 0, 1}


def test_it_varies_among_equals_and_repeats_with_its_seed(solver):
    position = Position.parse("4455")
    moves = [choose(solver, position, random.Random(seed), AMPLE_S).move for seed in range(12)]
    assert set(moves) == {3, 6}
    assert choose(Solver(1), position, random.Random(7), AMPLE_S).move == moves[7]


def test_moving_first_it_wins_no_later_than_it_said(solver):
    rng = random.Random(2)
    for _ in range(5):
        position, end = Position(), 41
        while not position.over:
            choice = choose(solver, position, rng, AMPLE_S)
            assert position.ply + choice.mind["depth"] <= end
            end = position.ply + choice.mind["depth"]
            position = position.play(choice.move)
            if not position.over:
                position = position.play(rng.choice(position.legal_moves()))
        assert (position.winner, position.ply) == ("r", end)


def test_its_mind_survives_json(solver):
    mind = choose(solver, Position(), random.Random(0), AMPLE_S).mind
    assert json.loads(json.dumps(mind)) == mind
    assert (mind["values"]["4"], mind["depth"]) == (1, 41)


def test_without_time_it_still_wins_or_blocks_and_says_what_is_unproved():
    solver, rng, stop = Solver(1, book=False), random.Random(0), Stop()
    stop.set()
    for limit in ({"think_s": 0}, {"stop": stop}):
        win, block = (
            choose(solver, Position.parse(it), rng, **limit) for it in ("121212", "12121")
        )
        assert (win.move, win.proved) == (1, True)
        assert (block.move, block.proved, block.mind["depth"]) == (1, False, 0)


def test_it_plays_a_grid_with_discs_of_one_colour(solver):
    grid = ["", "", "r", "r", "", "", ""]
    assert choose(solver, Position.from_grid(grid, "r"), random.Random(0), 0.05).move in (2, 5)
