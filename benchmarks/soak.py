"""Plays for a long time, and checks that nothing is lost, stuck or leaking.

    python -m benchmarks.soak [--games 2000] [--minutes 10] [--machine NAME]

First each machine plays through the drivers on the virtual clock, with random hands, faults and
restarts. Then the real process plays all three without a pause.
"""

import argparse
import gc
import logging
import os
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.usage import usage
from rpi_games.service.game_log import open_game_log
from tests.kits.lamps import people
from tests.live import get_ready, live_cabinet, start_moves
from tests.machines.connect4.person import Mischief, Person
from tests.rig import MACHINES, Rig

TROUBLED_SHARE = 0.25


def panel_game(rig, machine, chance, troubles):
    for _ in range(chance.randrange(8) if troubles else 0):
        people.STEPS[machine](rig, chance)
    for _ in range(troubles):
        people.meddle(rig, machine, chance)
    if troubles:
        people.end_faults(rig)
        rig.advance(7)
    if people.status_at_rest(rig, machine)["result"]:
        people.clear_away(rig, machine)
    people.finish(rig, machine, chance)
    assert people.board_is_true(rig, machine), (rig.status(machine), rig.look())
    yield
    people.clear_away(rig, machine)


def robot_game(rig, machine, chance, troubles):
    person, mischief = Person(rig), Mischief(rig, chance, restart=rig.restart)
    for _ in range(troubles):
        mischief.strike()
    mischief.end()
    person.settle()
    if person.status["result"]:
        person.new_game()
    person.finish_game(chance.choice)
    assert person.agrees()
    yield
    person.new_game()


def virtual_soak(machine, games, seed):
    chance, results, samples = Random(seed), Counter(), []
    play = robot_game if machine == "connect4" else panel_game
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder), f"[{machine}]\nidle-s = 20", seed)
        started_s, troubled = rig.clock.time(), 0
        for game in range(1, games + 1):
            troubles = chance.randint(1, 8) * (chance.random() < TROUBLED_SHARE)
            troubled += troubles
            for _ in play(rig, machine, chance, troubles):
                status = rig.status(machine)
                with open_game_log(rig.folder) as record:
                    recorded = record.game()
                keys = ("position", "first", "result")
                assert [recorded[it] for it in keys] == [status[it] for it in keys], (game, status)
                results[status["result"]] += 1
            if game % max(games // 4, 1) == 0:
                gc.collect()  # here, a service that was killed leaves its remains in the process
                samples.append(f"  after {game} games: {usage(os.getpid())}")
        assert rig.sim.violations == []
        assert rig.replays_exactly()
        hours = (rig.clock.time() - started_s) / 3600
        print(f"{machine}: {games} games in {hours:.1f} virtual hours, {dict(results)}")
        print(f"  {troubled} careless acts, faults and cuts; {rig.boots - 1} restarts")
        print(*samples, sep="\n", flush=True)
        rig.close()


def real_soak(minutes, seed):
    chance = Random(seed)
    with tempfile.TemporaryDirectory() as folder, live_cabinet(Path(folder), "127.0.0.1:0") as live:
        started_s, minute = time.monotonic(), 0
        while minute < minutes:
            get_ready(live, chance)
            live.advance(
                max(live.sim.hand(it, **args) for _, it, args in start_moves(live, chance))
            )
            live.wait()
            assert live.status()["faults"] == []
            assert Person(live).agrees()
            assert people.board_is_true(live, "relay-moe")
            if time.monotonic() - started_s > 60 * (minute + 1):
                minute += 1
                print(f"minute {minute}: {usage(live.service.process.pid)}", flush=True)
        with open_game_log(live.service.state_dir) as record:
            print("games:", dict(Counter(game["machine"] for game in record.games())))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--machine", choices=MACHINES)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.getLogger("rpi_games").addHandler(logging.NullHandler())  # the faults are meant
    for machine in MACHINES:
        if options.games and options.machine in (None, machine):
            virtual_soak(machine, options.games, options.seed)
    if options.minutes:
        real_soak(options.minutes, options.seed)


if __name__ == "__main__":
    main()
