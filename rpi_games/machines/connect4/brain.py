"""The robot's slow work, done off the event loop: moves, hints, reviews and calibration sums."""

import random
from dataclasses import asdict

from rpi_games.config.connect4 import Connect4Section
from rpi_games.faults import Fault
from rpi_games.games import connect4
from rpi_games.games.connect4 import Position, Solver, Unfinished
from rpi_games.games.connect4.book import book_problem
from rpi_games.games.thinking import Stop
from rpi_games.machines.base import Brain, Json
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.boundaries import estimate


class Connect4Brain(Brain):
    def __init__(self, section: Connect4Section) -> None:
        super().__init__(section)
        self._solver = Solver(section.table_mb, section.threads)

    def check(self) -> tuple[Fault, ...]:
        problems = (book_problem() or "").splitlines()
        return tuple(faults.BOOK("book", problem=f"{it.rstrip('.')}.") for it in problems)

    def answer(self, question: Json, stop: Stop) -> Json:
        if question["kind"] == "calibration":
            return asdict(estimate(**question["findings"]))
        if question["kind"] == "review":
            return self._turning_point(_position(question), stop)
        choice = connect4.choose(
            _position(question),
            question["level"],
            random.Random(question["seed"]),
            solver=self._solver,
            think_s=question["think_s"],
            stop=stop,
        )
        return {"column": choice.move, "proved": choice.proved, "mind": choice.mind}

    def _turning_point(self, game: Position, stop: Stop) -> Json:
        try:
            step = connect4.review(game, solver=self._solver, stop=stop).turning_point
        except Unfinished:
            return {"finished": False}
        if step is None:
            return {"finished": True}
        return {"finished": True, "number": step.number, "better": step.better, "kept": step.before}


def _position(question: Json) -> Position:
    if question["order"] is None:
        return Position.from_grid(question["grid"], question["to_move"])
    return Position.parse(question["order"], question["first"])
