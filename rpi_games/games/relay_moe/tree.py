"""Tick-tack-toe searched to the end. A set of squares is an integer with bit n for square n."""

from functools import cache

from rpi_games.games.relay_moe.position import OTHER, ROWS, SQUARES, Position

_BITS = [1 << square for square in SQUARES]
_ROWS = [sum(1 << square for square in row) for row in ROWS]


def scores(position: Position) -> dict[int, int]:
    """For each legal move, 1 if it wins by force, 0 if it draws and -1 if it loses."""
    own, other = (
        sum(1 << square for square in position.held(side))
        for side in (position.to_move, OTHER[position.to_move])
    )
    return {square: -_score(other, own | 1 << square) for square in position.legal_moves()}


@cache
def _has_row(held: int) -> bool:
    return any(held & row == row for row in _ROWS)


@cache
def _score(own: int, other: int) -> int:
    if _has_row(other):
        return -1
    free = [bit for bit in _BITS if not bit & (own | other)]
    if any(_has_row(own | bit) for bit in free):
        return 1
    # Trying nothing but a block, where one is due, spares most of the tree.
    best = -1 if free else 0
    for bit in [bit for bit in free if _has_row(other | bit)] or free:
        best = max(best, -_score(other, own | bit))
        if best == 1:
            break
    return best
