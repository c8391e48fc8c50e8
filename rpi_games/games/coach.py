"""Finds where a game turned, for any game whose positions can be solved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rpi_games.errors import BadInput

WIN, DRAW, LOSS = "win", "draw", "loss"
OPPOSITE = {WIN: LOSS, DRAW: DRAW, LOSS: WIN}


def outcome_of(score: int) -> str:
    return WIN if score > 0 else LOSS if score < 0 else DRAW


@dataclass(frozen=True)
class Step:
    """One move. `before` and `after` are what perfect play would bring the side that made it."""

    number: int  # from 1
    side: str
    move: Any
    before: str
    after: str
    changed: bool
    better: Any  # a move that would have kept the result, or None if this one did


@dataclass(frozen=True)
class Review:
    """`turning_point` is the last move that changed the result, or None if none did."""

    steps: tuple[Step, ...]
    turning_point: Step | None


def review_game(game: Any, outcome: Callable[[Any], str], best: Callable[[Any], Any]) -> Review:
    """`outcome` and `best` judge an unfinished position for its side to move."""
    if game.moves is None:
        raise BadInput("the order of this game's moves is not known, so it has no review.")
    positions = [game.parse("", game.first)]
    for move in game.moves:
        positions.append(positions[-1].play(move))
    # Backwards, because what a solver learns of a late position speeds up the earlier ones.
    results = [
        (LOSS if it.winner else DRAW) if it.over else outcome(it) for it in reversed(positions)
    ][::-1]
    steps = []
    for index, move in enumerate(game.moves):
        position, before, after = positions[index], results[index], OPPOSITE[results[index + 1]]
        changed = before != after
        better = best(position) if changed else None
        steps.append(Step(index + 1, position.to_move, move, before, after, changed, better))
    return Review(tuple(steps), next((step for step in reversed(steps) if step.changed), None))
