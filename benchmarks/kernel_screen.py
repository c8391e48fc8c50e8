"""How soon a move shows on a framebuffer, on the stand-in for a slow Pi.

    python -m benchmarks.kernel_screen [--python /usr/bin/python3] [--size 800x480] [--depth 16]

The whole service runs under qemu-user, with its real threads, and two people play by touch. The
time runs from the finger's lift to the end of the first picture that has the move, and holds the
wait for the next poll and the save. Exits with 1 if a move takes over the limit. On a busy
computer go by the processor time, to which up to 20 ms of waiting for the poll must be added.
"""

import argparse
import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.installed_copy import InstalledCopy, emulator
from rpi_games.service import quick_start

LIMIT_MS = 100
GAMES = 3
CONFIG = """
[connect4]
opponent = "human"
[connect4.wiring]
robot = false
tone = "none"
[connect4.wiring.display]
driver = "framebuffer"
simulated = {{ size = "{size}", depth = {depth} }}
"""


def now_ms():
    return 1000 * time.monotonic(), 1000 * time.process_time()


def discs(page):
    return len("".join(getattr(page, "grid", "")))


class Stopwatch:
    def __init__(self, cabinet, world):
        from rpi_games.machines.connect4.screen.painter import RobotPainter

        self.station, self.world = cabinet.station("connect4"), world
        self.pictures = asyncio.Queue()  # the discs in each, and when it had been written
        self.painted = None
        loop, display = asyncio.get_running_loop(), self.station.runner.panel.display
        paint, show = RobotPainter.paint, display.show

        def on_paint(painter, page, *arguments):
            self.painted = page
            return paint(painter, page, *arguments)

        def on_show(image):
            show(image)
            loop.call_soon_threadsafe(self.pictures.put_nowait, (discs(self.painted), now_ms()))

        RobotPainter.paint, display.show = on_paint, on_show

    async def rest(self):
        await asyncio.sleep(0.2)
        while self.station.busy:
            await asyncio.sleep(0.05)

    async def move(self, column, hold_s):
        """The milliseconds by the clock, and of processor time."""
        from rpi_games.machines.connect4.play.layout import column_rect

        (x, y), before = column_rect(column).centre, discs(self.station.status.page)
        await asyncio.sleep(self.world.hand("touch", x=x, y=y))  # which marks the column
        self.world.hand("touch", x=x, y=y, hold_s=1)
        await asyncio.sleep(hold_s)
        while not self.pictures.empty():
            self.pictures.get_nowait()
        lifted = now_ms()
        self.world.hand("lift")
        while (picture := await asyncio.wait_for(self.pictures.get(), 10))[0] <= before:
            pass
        await self.rest()
        return [shown - since for shown, since in zip(picture[1], lifted, strict=True)]


async def play(cabinet, world, _):
    watch, chance, moves = Stopwatch(cabinet, world), Random(1), []
    for _ in range(GAMES):
        await watch.rest()
        while not watch.station.status.result:
            columns = [n for n, it in enumerate(watch.station.status.page.grid, 1) if len(it) < 6]
            times_ms = await watch.move(chance.choice(columns), chance.uniform(0.1, 0.12))
            moves.append([*times_ms, bool(watch.station.status.result)])
        watch.station.command("new", {})
    print(json.dumps(moves))


def inside(config):
    quick_start.begin()  # as `rpi-games run` does
    from benchmarks.lamp_latency import beside_the_service

    beside_the_service(play, config)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--python", default=sys.executable, help="another build of this version")
    parser.add_argument("--size", default="800x480")
    parser.add_argument("--depth", default="16")
    options = parser.parse_args()
    code = f"from {__spec__.name} import inside; inside({CONFIG.format(**vars(options))!r})"
    with tempfile.TemporaryDirectory() as folder:
        copy = InstalledCopy(Path(folder, "venv"), options.python)
        output = subprocess.check_output([emulator(), copy.python, "-c", code], cwd=copy.folder)
    first, *moves = json.loads(output)
    print("| | By the clock: median, worst | Processor time: median, worst |\n|---|---|---|")
    for name, ending in (("that go on", False), ("that end a game", True)):
        *kinds, _ = zip(*(it for it in moves if it[-1] == ending), strict=True)
        figures = (f"{statistics.median(it):.0f} ms, {max(it):.0f} ms" for it in kinds)
        print(f"| {len(kinds[0])} moves {name} | {' | '.join(figures)} |")
    print(f"| The very first after a start | {first[0]:.0f} ms | {first[1]:.0f} ms |")
    return int(max(it[0] for it in (first, *moves)) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
