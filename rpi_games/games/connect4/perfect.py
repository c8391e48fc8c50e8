"""The level `perfect`: it secures the result, then spends the time left on style."""

import random
import time
from dataclasses import dataclass, field

from rpi_games.games.connect4.position import Position
from rpi_games.games.connect4.solver import Solver, Unfinished, Verdict
from rpi_games.games.thinking import Choice, Stop

# A search overruns its deadline a little, and the answer still has to be put together.
_SHARE_OF_TIME = 0.97


def choose(
    solver: Solver,
    position: Position,
    rng: random.Random,
    think_s: float = 3.0,
    stop: Stop | None = None,
) -> Choice[int]:
    """The fastest win, or else the move that keeps the result and sets the most traps.

    The choice is unproved if time ran out before the result was known. Its `mind` has `values`
    (the score of each column that there was time for), `depth` (the plies to the end of the game,
    or 0 if unproved) and `nodes`.
    """
    nodes = solver.nodes
    study = _Study(solver, position, time.monotonic() + think_s * _SHARE_OF_TIME, stop)
    verdict = solver.best_move(position, deadline=study.deadline, stop=stop)
    move = verdict.move
    if verdict.exact:
        study.values[move] = verdict.lower
        move = rng.choice(study.finest_moves(verdict))
    mind = {
        "values": {str(column): score for column, score in sorted(study.values.items())},
        "depth": _plies_left(position, study.values.get(move, verdict.lower), verdict.proved),
        "nodes": solver.nodes - nodes,
    }
    return Choice(move, verdict.proved, mind)


@dataclass
class _Study:
    """A closer look at a position whose score is known. It keeps what it has when time is up."""

    solver: Solver
    position: Position
    deadline: float
    stop: Stop | None
    values: dict[int, int] = field(default_factory=dict)

    def finest_moves(self, verdict: Verdict) -> list[int]:
        others = [column for column in self.position.legal_moves() if column != verdict.move]
        merits = {verdict.move: (0, verdict.lower)}
        try:
            for column in [verdict.move, *others]:
                if merit := self._merit(column, verdict.lower):
                    merits[column] = merit
            for column in others:
                self._value(column)
        except Unfinished:
            pass
        return sorted(column for column, merit in merits.items() if merit == max(merits.values()))

    def _merit(self, column: int, best: int) -> tuple[int, int] | None:
        """The traps that a move sets and its score, or None if it gives something away."""
        after = self.position.play(column)
        if best >= 0 and not after.over:
            if self._above(after, -best):
                return None
            self.values[column] = best
        score = self._value(column)
        # To leave a four on the board is no trap, however many other moves would miss it.
        if best > 0 or after.over or after.winning_moves(after.to_move):
            return 0, score
        return self._traps(after, losing=best < 0), score

    def _traps(self, after: Position, losing: bool) -> int:
        """How many replies would spoil the player's win, or else turn a draw into a loss."""
        replies = (after.play(column) for column in after.legal_moves())
        return sum(losing if it.over else self._above(it, -1 if losing else 0) for it in replies)

    def _above(self, position: Position, bar: int) -> bool:
        verdict = self.solver.narrow(position, bar, bar + 1, deadline=self.deadline, stop=self.stop)
        if verdict.lower <= bar < verdict.upper:
            raise Unfinished
        return verdict.lower > bar

    def _value(self, column: int) -> int:
        if column not in self.values:
            self.values[column] = self.solver.move_score(
                self.position, column, deadline=self.deadline, stop=self.stop
            )
        return self.values[column]


def _plies_left(position: Position, score: int, proved: bool) -> int:
    free = 42 - position.ply
    if not proved or score == 0:
        return free if proved else 0
    plies = free + 2 - 2 * abs(score)
    return plies if plies % 2 == (score > 0) else plies - 1
