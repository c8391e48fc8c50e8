"""How long a best move takes, with the book and one thread, in random positions of plies 0 to 20.

    python -m benchmarks.solver_latency [--positions 5000] [--seed 1] [--table-mb 64] [--traps]

The table is cleared, untimed, before each position. Times are processor time. Without --traps it
fails if a figure is over its limit.
"""

import argparse
import random
import resource
import sys
import time

from rpi_games.games.connect4 import perfect
from rpi_games.games.connect4.position import Position
from rpi_games.games.connect4.solver import Solver

LIMITS = {"99th percentile, ms": 100, "worst, ms": 400, "peak memory, MB": 120}


def random_position(rng, ply):
    position = Position()
    while position.ply < ply:
        position = position.play(rng.choice(position.legal_moves()))
        if position.over:
            position = Position()
    return position


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--table-mb", type=int, default=64)
    parser.add_argument("--traps", action="store_true", help="time all that level `perfect` does")
    options = parser.parse_args()
    rng, solver, times_ms = random.Random(options.seed), Solver(options.table_mb), []
    if solver.book_problem:
        sys.exit(solver.book_problem)
    for number in range(options.positions):
        position = random_position(rng, number % 21)
        solver.clear()
        began_s = time.process_time()
        answer = (
            perfect.choose(solver, position, rng) if options.traps else solver.best_move(position)
        )
        times_ms.append(1000 * (time.process_time() - began_s))
        if not answer.proved:
            sys.exit(f"{position} was left unproved.")
    times_ms.sort()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures = {
        "median, ms": times_ms[len(times_ms) // 2],
        "99th percentile, ms": times_ms[len(times_ms) * 99 // 100],
        "worst, ms": times_ms[-1],
        "peak memory, MB": peak / (1 << (20 if sys.platform == "darwin" else 10)),
    }
    for name, figure in figures.items():
        print(f"{name:22}{figure:8.2f}")
    if not options.traps and (over := [it for it in LIMITS if figures[it] > LIMITS[it]]):
        sys.exit(f"Over the limit: {'; '.join(over)}")


if __name__ == "__main__":
    main()
