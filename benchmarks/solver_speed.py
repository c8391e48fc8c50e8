"""Times our Connect 4 solver beside BitBully, position by position, and checks the scores.

    python -m benchmarks.solver_speed Test_L2_R2 Test_L1_R1 Test_L1_R2:200 Test_L1_R3:20

Both are called from Python for the exact score, with no book, one thread and a 64 MB table that is
cleared, untimed, before each position. Times are processor time. Needs the `bench` extra.
"""

import argparse
import time

from bitbully.bitbully_core import BitBullyCore, BoardCore

from benchmarks.solver_sets import HELP, check, read_set
from rpi_games.games.connect4.solver import Solver, instruction_sets


def timed(solve, *arguments):
    began_s = time.process_time()
    score = solve(*arguments)
    return score, time.process_time() - began_s


def time_peer(peer, position):
    board = BoardCore()
    for column in position.moves:
        board.play(column - 1)
    peer.resetTranspositionTable()
    return timed(peer.mtdf, board, 0)


def compare(positions, solvers, peer):
    peer_s, ours_s = 0.0, dict.fromkeys(solvers, 0.0)
    nodes = {name: solver.nodes for name, solver in solvers.items()}
    for position, expected in positions.cases:
        peer_score, taken_s = time_peer(peer, position)
        peer_s += taken_s
        for name, solver in solvers.items():
            solver.clear()
            score, taken_s = timed(solver.score, position)
            ours_s[name] += taken_s
            check(position, score, peer_score, expected)
    count = len(positions.cases)
    for name, solver in solvers.items():
        print(
            f"{positions.name:18}{name:10}{(solver.nodes - nodes[name]) / count:10.0f}"
            f"{1000 * ours_s[name] / count:10.3f}{1000 * peer_s / count:13.3f}"
            f"{peer_s / ours_s[name]:8.1f}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", type=read_set, metavar="FILE", help=HELP)
    parser.add_argument("--all", action="store_true", help="every instruction set, not the fastest")
    options = parser.parse_args()
    names = instruction_sets()[: None if options.all else 1]
    solvers = {name: Solver(64, book=False, instructions=name) for name in names}
    peer = BitBullyCore()
    print(f"{'Mean a position':28}{'nodes':>10}{'ours, ms':>10}{'BitBully, ms':>13}{'ratio':>8}")
    for positions in options.sets:
        compare(positions, solvers, peer)


if __name__ == "__main__":
    main()
