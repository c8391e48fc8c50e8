"""Nim's rules, opponents and analysis, in the shape of `rpi_games.games.Game`.

A move puts out lamps of one row: `b2` takes two from row b. Whoever takes the last lamp wins.
"""

import re
from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random
from typing import Any, Self

from rpi_games.errors import BadInput
from rpi_games.games import Choice, Review, check_turn, review_game

ROWS = {"a": 3, "b": 4, "c": 5}
PLAYER, MACHINE = "green", "red"
LADDER = ("beginner", "casual", "perfect")
LEVELS = (*LADDER, "adaptive")
DEFAULT_LEVEL = "casual"
_SEES_A_WIN = {"beginner": 0.0, "casual": 0.6, "perfect": 1.0}


@dataclass(frozen=True)
class Position:
    moves: tuple[str, ...] = ()
    first: str = PLAYER

    @classmethod
    def parse(cls, text: str, first: str = PLAYER) -> Self:
        words = [] if text.strip() == "-" else text.replace(",", " ").split()
        return reduce(cls.play, map(cls.parse_move, words), cls((), first))

    @staticmethod
    def parse_move(text: str) -> str:
        if not re.fullmatch("[abc][1-5]", text.lower()):
            raise BadInput(f"{text[:20]!r} is no move. Give a row and a number of lamps, as in b2.")
        return text.lower()

    def __str__(self) -> str:
        return " ".join(self.moves) or "-"

    @property
    def rows(self) -> dict[str, int]:
        """How many lamps of each are lit."""
        return {
            row: lamps - sum(int(move[1]) for move in self.moves if move[0] == row)
            for row, lamps in ROWS.items()
        }

    @property
    def lamps(self) -> tuple[str, ...]:
        return tuple(f"{row}-{n + 1}" for row, lit in self.rows.items() for n in range(lit))

    @property
    def to_move(self) -> str:
        return _other(self.first) if len(self.moves) % 2 else self.first

    @property
    def over(self) -> bool:
        return not any(self.rows.values())

    @property
    def winner(self) -> str | None:
        return _other(self.to_move) if self.over else None

    @property
    def line(self) -> tuple[str, ...]:
        return ()

    def legal_moves(self) -> tuple[str, ...]:
        return tuple(f"{row}{n}" for row, lit in self.rows.items() for n in range(1, lit + 1))

    def play(self, move: str) -> Self:
        if move not in self.legal_moves():
            choices = ", ".join(self.legal_moves()) or "none, as the game is over"
            raise BadInput(f"{move} takes more lamps than are lit. The moves are: {choices}.")
        return type(self)((*self.moves, move), self.first)


def _other(side: str) -> str:
    return MACHINE if side == PLAYER else PLAYER


def _good_moves(position: Position) -> list[str]:
    """Bouton's theorem of 1901: leave rows whose lengths cancel out under exclusive or."""
    moves = position.legal_moves()
    return [it for it in moves if not reduce(xor, position.play(it).rows.values())]


def deal(rng: Random) -> dict[str, Any]:
    return {}


def choose(position: Position, level: str, rng: Random) -> Choice[str]:
    check_turn(position, level, LEVELS)
    good = _good_moves(position) if rng.random() < _SEES_A_WIN[level] else []
    # With nothing better it takes a single lamp, which leaves the most room for a mistake.
    return Choice(rng.choice(good or [it for it in position.legal_moves() if it[1] == "1"]))


def hint(position: Position) -> Choice[str]:
    return choose(position, "perfect", Random(0))


def analyse(position: Position) -> dict[str, Any]:
    good = _good_moves(position)
    moves = {it: {"outcome": "win" if it in good else "loss"} for it in position.legal_moves()}
    return {"position": str(position), "over": position.over, "moves": moves}


def review(position: Position) -> Review:
    return review_game(
        position, lambda it: "win" if _good_moves(it) else "loss", lambda it: hint(it).move
    )
