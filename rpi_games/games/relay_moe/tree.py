"""Tick-tack-toe searched to the end: there are only 5,478 boards."""

from functools import cache

from rpi_games.games.relay_moe.position import OTHER, SQUARES, Position, row_in


def scores(position: Position) -> dict[int, int]:
    """For each legal move, 1 if it wins by force, 0 if it draws and -1 if it loses."""
    own, other = position.held(position.to_move), position.held(OTHER[position.to_move])
    return {square: -_score(other, own | {square}) for square in position.legal_moves()}


@cache
def _score(own: frozenset[int], other: frozenset[int]) -> int:
    if row_in(other):
        return -1
    free = [it for it in SQUARES if it not in own and it not in other]
    # Taking a win or a block first spares most of the tree, so the first reply is not slow.
    for held in (own, other):
        if urgent := [it for it in free if row_in(held | {it})]:
            free = urgent[:1]
            break
    best = -1 if free else 0
    for square in free:
        best = max(best, -_score(other, own | {square}))
        if best == 1:
            break
    return best
