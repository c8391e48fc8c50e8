import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rpi_games.errors import BadInput
from rpi_games.games.connect4.position import Position
from rpi_games.games.connect4.solver import Solver, Unfinished, instruction_sets
from rpi_games.games.thinking import Stop
from tests.games.connect4.plain import plain_move_scores, quiet_position, sign

# Any change to the search moves this. If the change is meant, put in the new count.
SIGNATURE_NODES = 196_891


@pytest.fixture(scope="module")
def late_positions():
    rng = random.Random(1)
    plies = [*range(30, 36)] * 10 + [*range(36, 42)] * 2
    return [quiet_position(rng, ply, skips=rng.random() < 0.4) for ply in plies]


@pytest.mark.parametrize("instructions", instruction_sets())
def test_late_positions_agree_with_brute_force(instructions, late_positions):
    solver = Solver(1, book=False, instructions=instructions)
    for position in late_positions:
        expected = plain_move_scores(position)
        best = max(expected.values())
        assert solver.score(position, weak=True) == sign(best)
        assert solver.score(position) == best
        assert solver.move_scores(position) == expected
        assert expected[solver.best_move(position).move] == best
        assert sign(expected[solver.best_move(position, weak=True).move]) == sign(best)


@pytest.mark.parametrize("instructions", instruction_sets())
def test_the_search_takes_a_fixed_number_of_nodes(instructions):
    rng, solver = random.Random(2), Solver(8, book=False, instructions=instructions)
    for number in range(20):
        solver.score(quiet_position(rng, 13 + number % 8))
    assert solver.nodes == SIGNATURE_NODES


def test_a_score_is_the_best_of_its_moves_and_the_same_in_a_mirror():
    rng, solver = random.Random(3), Solver(1, book=False)
    for number in range(24):
        position = quiet_position(rng, 16 + number % 8, skips=number % 2)
        mirrored = Position.from_grid(position.grid[::-1], position.to_move)
        assert Solver(1, book=False).score(mirrored) == max(solver.move_scores(position).values())


@pytest.mark.parametrize("threads", [2, 5])
def test_threads_agree_with_one(threads):
    rng, alone, team = random.Random(4), Solver(8, book=False), Solver(1, threads, book=False)
    for _ in range(10):
        position = quiet_position(rng, 13)
        verdict = team.best_move(position)
        assert verdict.exact
        assert verdict.lower == alone.score(position) == alone.move_score(position, verdict.move)


def test_a_win_at_once_and_a_loss_at_once():
    solver = Solver(1, book=False)
    assert solver.score(Position.parse("121212")) == 18
    assert solver.best_move(Position.parse("121212")).move == 1
    assert solver.score(Position.parse("44553")) == -18


def test_clearing_makes_a_search_repeat_itself():
    solver, position = Solver(1, book=False), quiet_position(random.Random(5), 16)
    solver.score(position)
    first = solver.nodes
    solver.score(position)
    remembered = solver.nodes - first
    solver.clear()
    solver.score(position)
    assert remembered < first == solver.nodes - first - remembered


def test_out_of_time_it_gives_an_unproved_move_that_still_blocks():
    solver, position = Solver(1, book=False), Position.parse("12121")
    verdict = solver.best_move(position, deadline=time.monotonic())
    assert (verdict.move, verdict.proved) == (1, False)
    with pytest.raises(Unfinished):
        solver.score(position, deadline=time.monotonic())


@pytest.mark.parametrize("threads", [1, 2])
def test_a_deadline_or_a_stop_ends_a_long_search(threads):
    solver, stop = Solver(1, threads, book=False), Stop()
    assert not solver.best_move(Position(), deadline=time.monotonic() + 0.02).proved
    threading.Timer(0.02, stop.set).start()
    verdict = solver.best_move(Position(), stop=stop)
    assert not verdict.proved
    assert verdict.lower <= 1 <= verdict.upper


def test_python_threads_take_turns():
    rng, solver = random.Random(6), Solver(1, book=False)
    positions = [quiet_position(rng, 17) for _ in range(20)]
    with ThreadPoolExecutor(4) as pool:
        scores = list(pool.map(solver.score, positions))
    assert scores == list(map(Solver(1, book=False).score, positions))


def test_a_caller_that_waits_its_turn_keeps_its_deadline():
    solver, stop = Solver(1, book=False), Stop()
    with ThreadPoolExecutor(1) as pool:
        long_search = pool.submit(solver.best_move, Position(), stop=stop)
        verdicts = [
            solver.best_move(Position.parse("12121"), deadline=time.monotonic() + 0.02)
            for _ in range(3)
        ]
        assert not long_search.done()
        stop.set()
    assert [verdict.move for verdict in verdicts] == [1, 1, 1]


@pytest.mark.parametrize(
    "arguments", [{"table_mb": 0}, {"threads": 0}, {"threads": 65}, {"instructions": "abacus"}]
)
def test_bad_settings_are_refused(arguments):
    with pytest.raises(BadInput, match="Use "):
        Solver(**arguments)


@pytest.mark.parametrize(
    "grid", [["rrrr", *[""] * 6], ["yyyy", *[""] * 6], [*["ryryry"] * 3, "yryryr", *["ryryry"] * 3]]
)
def test_a_finished_game_has_no_score_and_no_moves(grid):
    solver, position = Solver(1, book=False), Position.from_grid(grid, "r")
    assert solver.move_scores(position) == {}
    with pytest.raises(BadInput, match="already over"):
        solver.score(position)
