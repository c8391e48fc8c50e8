"""Random positions, and their scores by a search too simple to be wrong."""

from functools import cache

from rpi_games.games.connect4.position import Position, find_four


def quiet_position(rng, discs, skips=False):
    """The side to move cannot win at once. With `skips`, the discs do not always alternate."""
    mover = occupied = 0
    while occupied.bit_count() < discs:
        cells = list(_free_cells(occupied).values())
        rng.shuffle(cells)
        again = skips and rng.random() < 0.2
        options = ((mover | it if again else mover ^ occupied, occupied | it) for it in cells)
        mover, occupied = next((it for it in options if not _can_win(*it)), (0, 0))
    return Position(mover, occupied, moves=None)


def plain_move_scores(position):
    return _move_scores(position.mover, position.occupied)


def sign(score):
    return (score > 0) - (score < 0)


def _free_cells(occupied):
    cells = ((occupied + (1 << 7 * index)) & 63 << 7 * index for index in range(7))
    return {column: cell for column, cell in enumerate(cells, 1) if cell}


def _can_win(mover, occupied):
    return any(find_four(mover | cell) for cell in _free_cells(occupied).values())


def _move_scores(mover, occupied):
    return {
        column: (43 - occupied.bit_count()) // 2
        if find_four(mover | cell)
        else -_score(mover ^ occupied, occupied | cell)
        for column, cell in _free_cells(occupied).items()
    }


@cache
def _score(mover, occupied):
    if _can_win(mover, occupied):
        return (43 - occupied.bit_count()) // 2
    return max(_move_scores(mover, occupied).values(), default=0)
