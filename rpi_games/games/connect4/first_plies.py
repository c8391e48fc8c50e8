"""Makes the table of first plies: `python -m rpi_games.games.connect4.first_plies`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from rpi_games.errors import Failure
from rpi_games.games._native import lib
from rpi_games.games.connect4.book import FIRST_PLIES_PATH, open_book, pack_first_plies
from rpi_games.games.connect4.position import Position
from rpi_games.games.connect4.solver import Solver

LAST_PLY = 6


def code_of(position: Position) -> int:
    """The book's code for a position or for its mirror image, whichever is lower."""
    boards = position.mover, position.occupied
    code: int = min(lib.solver_book_code(*boards), lib.solver_book_code(*map(_mirror, boards)))
    return code


def positions_by_ply(last_ply: int) -> Iterator[dict[int, Position]]:
    """For each ply from 0, its positions by code, up to mirror image."""
    level = {code_of(Position()): Position()}
    yield level
    for _ in range(last_ply):
        children = (it.play(column) for it in level.values() for column in it.legal_moves())
        level = {code_of(child): child for child in children}
        yield level


def _mirror(cells: int) -> int:
    return sum((cells >> 7 * column & 0x7F) << 7 * (6 - column) for column in range(7))


def write_table(path: Path) -> None:
    """Scores the last ply from the ply-12 file, and each earlier one from the ply after it."""
    if not (book := open_book()).ply_12:
        raise Failure(book.problem)
    solver = Solver()
    *earlier, last = positions_by_ply(LAST_PLY)
    # A search looks up only the positions after its own, so no score comes from the old table.
    scores = {code: solver.score(position) for code, position in last.items()}
    for level in reversed(earlier):
        for code, position in level.items():
            children = map(position.play, position.legal_moves())
            scores[code] = max(-scores[code_of(child)] for child in children)
    path.write_bytes(pack_first_plies(scores, LAST_PLY))


if __name__ == "__main__":
    try:
        write_table(FIRST_PLIES_PATH)
    except Failure as error:
        sys.exit(str(error))
