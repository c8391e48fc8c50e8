"""Makes the table of first plies: `python -m rpi_games.games.connect4.first_plies`."""

import sys
from collections.abc import Iterator

from rpi_games.games._native import lib
from rpi_games.games.connect4.book import FIRST_PLIES_PATH, pack_first_plies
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


def main() -> None:
    # Without the old table, every score comes from the ply-12 file and from search.
    FIRST_PLIES_PATH.write_bytes(pack_first_plies({}, 0))
    solver = Solver()
    if solver.book_problem:
        sys.exit(solver.book_problem)
    levels = reversed(list(positions_by_ply(LAST_PLY)))
    scores = {code: solver.score(it) for level in levels for code, it in level.items()}
    FIRST_PLIES_PATH.write_bytes(pack_first_plies(scores, LAST_PLY))
    print(f"Wrote {len(scores)} positions to {FIRST_PLIES_PATH}")


if __name__ == "__main__":
    main()
