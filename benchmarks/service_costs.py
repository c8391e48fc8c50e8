"""What the service and its commands cost, in real time.

    python -m benchmarks.service_costs

Exits with 1 if a figure is over its limit.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks.usage import metrics, usage
from rpi_games.core import paths
from rpi_games.games import GAMES
from rpi_games.service import database
from tests.process import Service

STORED_GAMES = 100_000
IDLE_S = 20
PAGE = "127.0.0.1:0"


def median_s(action, times=9):
    def once():
        started_s = time.perf_counter()
        action()
        return time.perf_counter() - started_s

    return statistics.median(once() for _ in range(times))


def ready_s(service):
    times = []
    for _ in range(5):
        times.append(median_s(lambda: service.start(http=PAGE), 1))
        service.stop()
    return statistics.median(times)


def idle_percent(service):
    before_s = usage(service.process.pid)["cpu_s"]
    time.sleep(IDLE_S)
    return 100 * (usage(service.process.pid)["cpu_s"] - before_s) / IDLE_S


def store_games(state_dir, games=STORED_GAMES):
    """A hundred a day, each as long as a real one."""
    chance, samples = Random(0), []
    for name, game in [*GAMES.items()] * 50:
        position = game.Position.parse("")
        while not position.over:
            position = position.play(chance.choice(position.legal_moves()))
        result = chance.choice(["player", "machine", None])
        samples.append(
            (name, str(position), "player", result, chance.choice(game.LEVELS), "machine")
        )
    ended = (time.gmtime(1.8e9 + game * 864) for game in range(games))
    rows = (
        database.GameRow(
            *chance.choice(samples),
            ended=time.strftime("%Y-%m-%dT%H:%M:%S+00:00", it),
            clock_set=True,
            amends=False,
            corrected=chance.random() < 0.01,
            duration_s=round(chance.uniform(5, 300), 1),
        )
        for it in ended
    )
    with closing(database.open_to_write(state_dir / paths.DATABASE)) as connection:
        while some := list(islice(rows, 10_000)):
            database.commit(connection, database.Changes(games=some))


def measure(service):
    def command_ms(*arguments):
        quiet = {
            "timeout": None,  # with one, the wait polls and oversleeps
            "capture_output": False,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        return 1000 * median_s(lambda: service.run(*arguments, **quiet).check_returncode())

    yield (
        "a bare Python starts",
        1000 * median_s(lambda: subprocess.run([sys.executable, "-c", ""])),
        None,
        "ms",
    )
    yield "ready", 1000 * ready_s(service), 1500, "ms"
    service.start(http=PAGE)
    metrics(service)
    yield "status", command_ms("status"), 150, "ms"
    yield "idle", idle_percent(service), 5, "% of a core"
    for machine in GAMES:
        service.ask("set", machine=machine, key="idle-s", value="5")
    time.sleep(6)
    yield "idle, in attract mode", idle_percent(service), 5, "% of a core"
    yield "idle memory", usage(service.process.pid)["memory_mb"], 150, "MB"
    service.stop()
    store_games(service.state_dir)
    yield f"ready, {STORED_GAMES} games", 1000 * ready_s(service), 1500, "ms"
    service.start(http=PAGE)
    for arguments in (["games"], ["games", "--json"], ["games", "--csv"], ["stats"]):
        yield f"{' '.join(arguments)}, {STORED_GAMES} games", command_ms(*arguments), 500, "ms"


def main():
    over = False
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        for name, value, limit, unit in measure(service):
            print(
                f"{name:34} {value:7.1f} {unit}{f' (limit {limit})' if limit else ''}", flush=True
            )
            over |= bool(limit and value > limit)
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
