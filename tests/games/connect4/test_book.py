import gc
import random
import re
import sys
import time
from pathlib import Path

import pytest

from rpi_games.games.connect4 import book, first_plies, perfect
from rpi_games.games.connect4.position import OTHER, Position
from rpi_games.games.connect4.solver import Solver, book_problem
from rpi_games.games.thinking import Stop
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play.brain import Connect4Brain
from rpi_games.machines.connect4.play.questions import AboutGame
from rpi_games.machines.connect4.web import VIEW
from tests.games.connect4.plain import quiet_position


def test_the_number_of_positions_at_each_ply_is_the_known_one():
    counts = [len(level) for level in first_plies.positions_by_ply(7)]
    assert counts == [1, 4, 25, 121, 568, 2144, 8231, 27473]


def test_the_first_move_is_known_without_search():
    solver = Solver(1)
    assert list(solver.move_scores(Position()).values()) == [-2, -1, 0, 1, 0, -1, -2]
    assert (solver.nodes, solver.book_problem, book_problem()) == (0, None, None)


def test_the_first_plies_are_what_their_command_makes(tmp_path):
    first_plies.write_table(tmp_path / "table")
    assert (tmp_path / "table").read_bytes() == book.FIRST_PLIES_PATH.read_bytes()


def test_the_book_agrees_with_search():
    rng, reader, searcher = random.Random(1), Solver(1), Solver(16, book=False)
    for _ in range(12):
        position = quiet_position(rng, 11)
        assert reader.score(position) == searcher.score(position)
    assert reader.nodes * 100 < searcher.nodes


def held_kb(path):
    after = Path("/proc/self/smaps").read_text().split(f"{path.resolve()}\n")[1:]
    return sum(int(re.search(r"Rss: *(\d+)", it)[1]) for it in after)


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
def test_a_book_that_is_put_down_takes_less_memory_and_reads_the_same():
    solver, position = Solver(1), quiet_position(random.Random(1), 9)
    solver.put_book_down()
    scores, reading_kb = solver.move_scores(position), held_kb(book.ply_12_path())
    solver.put_book_down()
    assert held_kb(book.ply_12_path()) < reading_kb
    solver.clear()
    assert solver.move_scores(position) == scores


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
@pytest.mark.parametrize("reader", ["robot", "page"])
def test_the_service_keeps_none_of_the_book(reader):
    game = Position.parse("4444443333335")
    brain, stop = Connect4Brain(Connect4Section(table_mb=1)), Stop()
    gc.collect()  # or another test's solver might go meanwhile, with its part of the book
    before_kb = held_kb(book.ply_12_path())
    if reader == "robot":
        question = AboutGame("review", game.grid, game.to_move, str(game), "r", 60, "perfect")
        assert brain.answer(question, random.Random(1), stop).finished
    else:
        assert VIEW.review(None, game, stop)
    assert held_kb(book.ply_12_path()) <= before_kb


def test_grids_that_no_game_reaches_are_not_mistaken_for_the_books():
    rng, reader, searcher = random.Random(2), Solver(16), Solver(16, book=False)
    for number in range(12):
        position = quiet_position(rng, 10 + number % 2, skips=number % 3)
        position = Position.from_grid(position.grid, OTHER[position.to_move])
        assert reader.score(position) == searcher.score(position)


def flip_a_bit(data):
    return data[:9000] + bytes([data[9000] ^ 1]) + data[9001:]


@pytest.mark.parametrize("damage", [flip_a_bit, lambda data: data[:-5], lambda data: b"", None])
def test_a_damaged_or_missing_book_is_reported_and_play_goes_on(damage, tmp_path, monkeypatch):
    path = tmp_path / "book.dat"
    if damage:
        path.write_bytes(damage(book.ply_12_path().read_bytes()))
    monkeypatch.setattr(book, "ply_12_path", lambda: path)
    solver = Solver(1)
    assert solver.book_problem == book_problem()
    assert ("damaged" if damage else "No such file") in solver.book_problem
    assert "pip install" in solver.book_problem
    assert solver.best_move(Position(), deadline=time.monotonic() + 60).move == 4
    position = Position.parse("4444443")
    assert perfect.choose(solver, position, random.Random(0), 0.01).move in position.legal_moves()


def test_a_missing_package_is_reported(monkeypatch):
    monkeypatch.setattr(book.importlib.util, "find_spec", lambda name: None)
    assert "not installed" in book_problem()


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (flip_a_bit, "damaged"),
        (lambda data: data[:3], "damaged"),
        (lambda data: data[:5] + b"\x03" + data[6:], "damaged"),
        (lambda data: data[:4] + b"\x02" + data[5:], "format 2"),
    ],
)
def test_damaged_first_plies_are_reported_and_left_out(damage, complaint, tmp_path, monkeypatch):
    path = tmp_path / "table"
    path.write_bytes(damage(book.FIRST_PLIES_PATH.read_bytes()))
    monkeypatch.setattr(book, "FIRST_PLIES_PATH", path)
    solver = Solver(1)
    assert complaint in solver.book_problem
    assert solver.score(Position.parse("4453")) == Solver(1).score(Position.parse("4453")) == -2
