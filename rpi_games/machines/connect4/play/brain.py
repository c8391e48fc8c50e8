"""The robot's slow work, done off the event loop: moves, hints, reviews and calibration sums."""

from random import Random

from rpi_games.core.events import Answer
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Brain
from rpi_games.core.messages import Message
from rpi_games.games import connect4
from rpi_games.games.connect4 import Position, Unfinished
from rpi_games.games.connect4.book import FLAWS, open_book
from rpi_games.games.connect4.solver import FrugalSolver
from rpi_games.games.thinking import Stop
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play import questions
from rpi_games.machines.connect4.play.boundaries import estimate
from rpi_games.machines.connect4.play.questions import KeyMove, Question


class Connect4Brain(Brain[Question]):
    def __init__(self, section: Connect4Section) -> None:
        self._solver = FrugalSolver(section.table_mb, section.threads)

    def check(self) -> tuple[Fault, ...]:
        return tuple(
            faults.BOOK(
                "book", problem=Message(it.id, f"{FLAWS[it.id].rstrip('.')}.")(**it.details)
            )
            for it in open_book().flaws
        )

    def answer(self, question: Question, chance: Random, stop: Stop) -> Answer:
        if isinstance(question, questions.WhereAreColumns):
            return questions.ColumnsFound(estimate(**vars(question)))
        if question.order is None:
            position = Position.from_grid(question.grid, question.to_move)
        else:
            position = Position.parse(question.order, question.first)
        if question.kind == "review":
            return self._key_move(position, stop)
        choice = connect4.choose(
            position,
            question.level,
            chance,
            solver=self._solver,
            think_s=question.think_s,
            stop=stop,
        )
        return questions.ColumnChosen(choice.move, choice.proved, choice.mind)

    def _key_move(self, game: Position, stop: Stop) -> KeyMove:
        try:
            step = connect4.review(game, solver=self._solver, stop=stop).key_move
        except Unfinished:
            return KeyMove(finished=False)
        return KeyMove(True, step.number, step.better, step.before) if step else KeyMove(True)
