"""Times the engines as Python sees them, in processor time.

    python benchmarks/engines.py [--games 100]

Needs NumPy, from the `bench` extra. Exits with 1 if an engine is over its limit.
"""

import argparse
import statistics
import sys
import time
from random import Random

import numpy as np

from rpi_games.games import connect4, dual_line
from rpi_games.games.dual_line import network
from rpi_games.games.dual_line.opponents import forced_wins


def positions_of(game, levels, games):
    """Every unfinished position of seeded games between these levels, some moves made at random."""
    rng, found = Random(0), {}
    for _ in range(games):
        position, level = game.Position(), rng.choice(levels)
        while not position.over:
            found[str(position)] = position
            stray = rng.random() < 0.4
            move = rng.choice(position.legal_moves()) if stray else None
            position = position.play(move or game.choose(position, level, rng).move)
    return list(found.values())


def times_us(call, positions, repeats):
    """The best of three for each position, so that the worst is a position's and not a hiccup's."""

    def once(position):
        began_ns = time.thread_time_ns()
        for _ in range(repeats):
            call(position)
        return (time.thread_time_ns() - began_ns) / repeats / 1000

    return [min(once(position) for _ in range(3)) for position in positions]


def _incidence():
    """A row for each socket, with 1 and -1 at its two junctions. The terminals are 0 and 1."""
    rows, junctions = np.zeros((25, 14)), {0: 0, 5: 1}
    for socket in range(25):
        y, x = divmod(socket, 5)
        rise = (x + y) % 2
        for sign, end in ((1, (x, y + rise)), (-1, (x + 1, y + 1 - rise))):
            key = end[0] if end[0] in (0, 5) else end
            rows[socket, junctions.setdefault(key, len(junctions))] = sign
    return rows


INCIDENCE, BITS = _incidence(), 1 << np.arange(25)
CONDUCTANCE = np.where(np.arange(25) == 12, 1 / 3.3, 1 / 2.2)
LEAK = 1e-9 * np.eye(12)


def numpy_solve(position):
    """The plain nodal solve, with a short as a large conductance and no exact ties."""
    conductance = np.where(BITS & position.blue, 1e6, CONDUCTANCE) * (BITS & position.red == 0)
    mesh = INCIDENCE.T * conductance @ INCIDENCE
    inner = np.linalg.solve(mesh[2:, 2:] + LEAK, -mesh[2:, 1])
    return np.abs(INCIDENCE @ np.concatenate(([0, 1], inner)))


def check_numpy_agrees(positions):
    for position in positions:
        theirs = dict(zip(dual_line.SOCKETS, numpy_solve(position), strict=True))
        if any(
            abs(theirs[it] - volts) > 1e-4 for it, volts in network.solve(position).volts.items()
        ):
            sys.exit(f"NumPy's voltages differ after {position}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100, help="games to take positions from")
    games = parser.parse_args().games
    boards = positions_of(dual_line, ("casual", "analogue"), games)
    grids = positions_of(connect4, ("easy", "medium", "hard"), games)
    check_numpy_agrees(boards)
    rng = Random(0)
    rows = [
        ("network solve", times_us(network.solve, boards, 20), 20),
        ("the same in NumPy", times_us(numpy_solve, boards, 5), None),
        ("Lehman, every move", times_us(forced_wins, boards, 5), 1000),
        ("Connect 4 hard", times_us(lambda it: connect4.choose(it, "hard", rng), grids, 1), 20_000),
    ]
    print(f"{'':20}{'positions':>10}{'median µs':>11}{'worst µs':>10}{'limit µs':>10}")
    for name, times, limit in rows:
        median = statistics.median(times)
        print(f"{name:20}{len(times):10}{median:11.1f}{max(times):10.1f}{limit or '':>10}")
    print(f"NumPy takes {sum(rows[1][1]) / sum(rows[0][1]):.1f} times as long.")
    return any(limit and max(times) > limit for _, times, limit in rows)


if __name__ == "__main__":
    sys.exit(main())
