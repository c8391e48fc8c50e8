"""Kills the real service at random moments while the simulated cabinet runs on.

    python -m benchmarks.kills [--kills 200] [--seed 0]

After each kill every move that was shown must be back, the boards must agree with the pegs, lamps
and discs, and the robot must not have dropped twice. It stops at the first that fails.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from rpi_games.service.game_log import open_game_log
from tests.live import kill_once, live_cabinet


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, asked = Random(options.seed), Counter()
    with tempfile.TemporaryDirectory() as folder, live_cabinet(Path(folder)) as live:
        for kill in range(1, options.kills + 1):
            asked.update(kill_once(live, chance))
            if kill % 20 == 0:
                print(f"{kill} kills survived", flush=True)
        with open_game_log(live.service.state_dir) as record:
            games = Counter(game["machine"] for game in record.games() if game["result"])
    print(f"All {options.kills} survived. Games finished: {dict(games)}")
    print(f"What the robot asked afterwards: {dict(asked)}")


if __name__ == "__main__":
    main()
