"""Perfect knowledge of Connect 4, from any grid and either side to move.

Scores are Pascal Pons's, for the side to move: 0 is a draw, and a win scores 1 with the winner's
last possible disc, 2 with the one before, and so on. A loss is the opponent's win, negated.
"""

import math
import threading
import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rpi_games.errors import BadInput, Failure
from rpi_games.games._native import ffi, lib
from rpi_games.games.arguments import number, quote, whole
from rpi_games.games.connect4.book import RECORD, Book, book_problem, open_book
from rpi_games.games.connect4.position import Position
from rpi_games.games.interface import played_out
from rpi_games.games.notation import position_of
from rpi_games.games.thinking import Stop, optional_stop

__all__ = ["Solver", "Unfinished", "Verdict", "book_problem", "instruction_sets"]

BEST_SCORE = 21
MAX_TABLE_MB = 65536
MAX_THREADS = 64
_LOCK_POLL_S = 0.01


class Unfinished(Failure):
    """The deadline passed, or the search was stopped, before the score was known."""


@dataclass(frozen=True)
class Verdict:
    """What a search found: the best move so far, and that the score is from `lower` to `upper`."""

    move: int
    lower: int
    upper: int

    @property
    def exact(self) -> bool:
        return self.lower == self.upper

    @property
    def proved(self) -> bool:
        """Whether the result is known and the move keeps it, though perhaps not the fastest way."""
        return self.lower > 0 or self.upper < 0 or self.exact


class Solver:
    """A search with its memory. Calls from several threads take turns.

    `deadline` is a time on `time.monotonic()`. The table and the book cost nothing until the first
    search. `instructions` is one of `instruction_sets()`, by default the fastest.
    """

    def __init__(
        self,
        table_mb: int = 64,
        threads: int = 1,
        book: bool = True,
        *,
        instructions: str | None = None,
    ) -> None:
        table_mb, threads = whole(table_mb, "table_mb"), whole(threads, "threads")
        if not 1 <= table_mb <= MAX_TABLE_MB:
            raise BadInput(
                f"a table of {_short(table_mb)} MB is out of range. Use 1 to {MAX_TABLE_MB}."
            )
        if not 1 <= threads <= MAX_THREADS:
            raise BadInput(f"{_short(threads)} threads is out of range. Use 1 to {MAX_THREADS}.")
        known = instruction_sets()
        if not isinstance(instructions, str | None) or instructions not in (None, *known):
            raise BadInput(f"this processor lacks {quote(instructions)}. Use {' or '.join(known)}.")
        self._rank = known.index(instructions) if instructions else 0
        self._table_mb, self._threads, self._wants_book = table_mb, threads, book
        self._lock = threading.Lock()
        self._nodes = 0

    @property
    def nodes(self) -> int:
        """How many positions it has searched since it was made."""
        return self._nodes

    @property
    def book_problem(self) -> str | None:
        """Why it has to search without its opening book and how to cure that, or None."""
        return self._book.problem

    def clear(self) -> None:
        """Forgets every position searched."""
        with self._lock:
            lib.solver_clear(self._core)

    def put_book_down(self) -> None:
        """Frees the memory that searches have read of it, until they need it again."""
        if book := vars(self).get("_book"):  # which is opened only for a search
            book.put_down()

    def score(
        self,
        position: Position,
        weak: bool = False,
        *,
        deadline: float | None = None,
        stop: Stop | None = None,
    ) -> int:
        """The score, or if `weak` just its sign. Raises Unfinished if it is cut short."""
        verdict = self._settled(position, weak, deadline, stop)
        return max(-1, min(verdict.lower, 1)) if weak else verdict.lower

    def move_scores(
        self,
        position: Position,
        weak: bool = False,
        *,
        deadline: float | None = None,
        stop: Stop | None = None,
    ) -> dict[int, int]:
        """Each legal column's score for the side that plays it. Raises Unfinished like `score`."""
        return {
            column: self.move_score(position, column, weak, deadline=deadline, stop=stop)
            for column in position_of(Position, position).legal_moves()
        }

    def move_score(
        self,
        position: Position,
        column: int,
        weak: bool = False,
        *,
        deadline: float | None = None,
        stop: Stop | None = None,
    ) -> int:
        """One column's score for the side that plays it. Raises Unfinished like `score`."""
        after = position_of(Position, position).play(column)
        if after.winner:
            return 1 if weak else (43 - position.ply) // 2
        return 0 if after.over else -self.score(after, weak, deadline=deadline, stop=stop)

    def best_move(
        self,
        position: Position,
        weak: bool = False,
        *,
        deadline: float | None = None,
        stop: Stop | None = None,
    ) -> Verdict:
        """The fastest win, a draw or the slowest loss; if cut short, the best move so far."""
        reach = 1 if weak else BEST_SCORE
        return self.narrow(position, -reach, reach, deadline=deadline, stop=stop)

    def best_line(
        self, position: Position, weak: bool = False, *, stop: Stop | None = None
    ) -> tuple[int, ...]:
        """`best_move` for both sides, to the end of the game. Raises Unfinished like `score`."""
        return played_out(
            position_of(Position, position), lambda it: self._settled(it, weak, None, stop).move
        )

    def _settled(
        self, position: Position, weak: bool, deadline: float | None, stop: Stop | None
    ) -> Verdict:
        verdict = self.best_move(position, weak, deadline=deadline, stop=stop)
        if not (verdict.proved if weak else verdict.exact):
            raise Unfinished("the search was cut short. Allow it more time.")
        return verdict

    def narrow(
        self,
        position: Position,
        floor: int,
        ceiling: int,
        *,
        deadline: float | None = None,
        stop: Stop | None = None,
    ) -> Verdict:
        """Searches until the score is exact, at most `floor` or at least `ceiling`."""
        grid = position_of(Position, position).mover, position.occupied
        end = math.inf if deadline is None else number(deadline, "the deadline")
        stop = optional_stop(stop)
        while not self._lock.acquire(timeout=_LOCK_POLL_S):
            if time.monotonic() >= end or (stop and stop.is_set()):
                return _verdict(lib.solver_glance(*grid))
        try:
            core, flag = self._core, stop.flag if stop else ffi.NULL
            found = lib.solver_narrow(core, *grid, floor, ceiling, end - time.monotonic(), flag)
            self._nodes = lib.solver_nodes(core)
        finally:
            self._lock.release()
        return _verdict(found)

    @cached_property
    def _book(self) -> Book:
        return open_book() if self._wants_book else Book()

    @cached_property
    def _core(self) -> Any:
        # On a 32-bit system a size may not even fit the argument.
        size = min(self._table_mb << 20, int(ffi.cast("size_t", -1)))
        core = lib.solver_new(size, self._threads)
        if core == ffi.NULL:
            raise Failure(f"no memory for a table of {self._table_mb} MB. Choose a smaller one.")
        lib.solver_use_instruction_set(core, self._rank)
        book = self._book
        # The C core keeps these pointers, so they must live as long as it does.
        self._records = first, twelve = [
            ffi.from_buffer("uint8_t[]", part) for part in (book.first_plies, book.ply_12)
        ]
        lib.solver_use_first_plies(core, first, len(first) // RECORD.size, book.last_first_ply)
        lib.solver_use_ply_12(core, twelve, len(twelve) // RECORD.size)
        return ffi.gc(core, lib.solver_free)


class FrugalSolver(Solver):
    """For a process that runs for months, and would come to hold all 21 MB of the book."""

    def narrow(self, *arguments: Any, **limits: Any) -> Verdict:
        try:
            return super().narrow(*arguments, **limits)
        finally:
            self.put_book_down()


def instruction_sets() -> list[str]:
    """The versions of the search that this processor can run, from the fastest to "portable"."""
    names: list[str] = []
    while (name := lib.solver_instruction_set(len(names))) != ffi.NULL:
        names.append(ffi.string(name).decode())
    return names


def _verdict(found: Any) -> Verdict:
    if not found.column:
        raise BadInput("the game is already over. Leave out its last move.")
    return Verdict(found.column, found.lower, found.upper)


def _short(value: int) -> str:
    return quote(value).strip("'")
