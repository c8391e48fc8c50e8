"""Times the Connect 4 solver on one thread and on several, and checks the scores.

    python -m benchmarks.solver_threads Test_L1_R3:100 [--threads 2]

No book, and a 64 MB table cleared, untimed, before each position. The speed-up is by the wall
clock, so it needs an idle core for each thread. The nodes show repeated work on a busy machine too.
"""

import argparse
import time

from benchmarks.solver_sets import HELP, check, read_set
from rpi_games.games.connect4.solver import Solver


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("positions", type=read_set, metavar="FILE", help=HELP)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    solvers = alone, team = [Solver(64, threads, book=False) for threads in (1, options.threads)]
    wall_s, processor_s = dict.fromkeys(solvers, 0.0), dict.fromkeys(solvers, 0.0)
    for position, expected in options.positions.cases:
        scores = []
        for solver in solvers:
            solver.clear()
            began_s, began_processor_s = time.perf_counter(), time.process_time()
            scores.append(solver.score(position))
            wall_s[solver] += time.perf_counter() - began_s
            processor_s[solver] += time.process_time() - began_processor_s
        check(position, expected, *scores)
    for threads, solver in zip((1, options.threads), solvers, strict=True):
        print(
            f"threads {threads}: {wall_s[solver]:.2f} s, {processor_s[solver]:.2f} s of processor"
            f" time, {solver.nodes} nodes"
        )
    print(f"speed-up {wall_s[alone] / wall_s[team]:.2f}, nodes × {team.nodes / alone.nodes:.2f}")


if __name__ == "__main__":
    main()
