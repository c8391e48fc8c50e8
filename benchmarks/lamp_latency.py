"""How long a Relay Moe lamp takes to light after its button has stopped bouncing, in real time.

    python -m benchmarks.lamp_latency [--presses 200]

The whole service runs in this process, with its real threads. Exits with 1 if the delay, less the
wait for the press's own save, is ever over the limit.
"""

import argparse
import asyncio
import multiprocessing
import signal
import socket
import statistics
import sys
import tempfile
import threading
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

from rpi_games.games import Stop
from rpi_games.games.connect4 import Position
from rpi_games.games.connect4.solver import Solver
from rpi_games.machines.connect4.play.brain import Connect4Brain
from rpi_games.machines.connect4.play.layout import column_rect
from rpi_games.service import run, store
from rpi_games.service.store import Store
from rpi_games.sim.button import SimButton

LIMIT_MS = 30
HOLD_S = 0.06  # after the lamp, since a run of shorter presses counts as chatter
STALL_S = 0.5
SEARCH_S = 1.0
CONFIG = '[dual-line]\n[relay-moe]\nopponent = "human"\n[connect4]\nmode = "screen"\n'


def burden_connect4():
    """The sync of each of its saves stalls, and each of its searches takes a core for a second."""
    save, answer, solver = Store.save, Connect4Brain.answer, Solver(book=False)

    saving, sync = threading.local(), store.sync_data

    def noting(card, changes):
        saving.connect4 = "connect4" in changes.states
        save(card, changes)

    def stalling(descriptor):
        time.sleep(STALL_S * saving.connect4)
        sync(descriptor)

    def searching(brain, question, chance, stop):
        solver.best_move(Position.parse("4"), deadline=time.monotonic() + SEARCH_S, stop=Stop())
        return answer(brain, question, chance, stop)

    Store.save, store.sync_data, Connect4Brain.answer = noting, stalling, searching


async def play_connect4(cabinet, world):
    chance = Random(0)
    while True:
        if cabinet.station("connect4").status.result:
            cabinet.station("connect4").command("new", {})
        x, y = column_rect(chance.randint(1, 7)).centre
        for _ in range(2):
            await asyncio.sleep(world.hand("touch", x=x, y=y))


def flood(path, stop):
    """Two hundred clients at once, again and again: sound ones, garbage, and some that stall."""
    requests = [b'{"command": "status"}\n', b"\xff" * 20_000, b'{"comm', b"[" * 9000 + b"\n"]
    for _ in range(3000):
        clients = [socket.socket(socket.AF_UNIX) for _ in range(200)]
        for number, client in enumerate(clients):
            with suppress(OSError):
                client.connect(path)
                client.sendall(requests[number % len(requests)])
        if stop.wait(0.2):
            return
        for client in clients:
            client.close()


class Stopwatch:
    """Takes its times from the simulated contact and the simulated lamp."""

    def __init__(self, cabinet, world):
        self.world, self.station = world, cabinet.station("relay-moe")
        self.settled_s = self.saving_s = 0.0
        self.square = 0
        self.lit = asyncio.Queue()
        contact, save, panel = (
            SimButton._contact,
            self.station.store.save,
            self.station.runner.panel,
        )
        show = panel.show

        def on_contact(button, *arguments):
            contact(button, *arguments)
            if button.pressed:
                self.settled_s = time.monotonic()

        def on_save(done=lambda: None):
            began_s = time.monotonic()

            def saved():
                self.saving_s = time.monotonic() - began_s
                done()

            save(saved)

        def on_show(lamps):
            show(lamps)
            delay_s = time.monotonic() - self.settled_s
            if f"relay-moe.green-{self.square}" in world.look()["lamps"]:
                self.lit.put_nowait((delay_s, self.saving_s))

        SimButton._contact, self.station.store.save, panel.show = on_contact, on_save, on_show

    async def press(self, pause_s):
        """The milliseconds until its lamp, with its save and without."""
        await asyncio.sleep(pause_s)
        self.square = self.square % 9 + 1  # one button, pressed this often, would count as chatter
        self.world.hand("hold", button=f"relay-moe.{self.square}")
        delay_s, saving_s = await self.lit.get()
        await asyncio.sleep(HOLD_S)
        self.world.hand("release", button=f"relay-moe.{self.square}")
        self.station.command("new", {})
        while self.station.busy:
            await asyncio.sleep(0.01)
        return 1000 * delay_s, 1000 * (delay_s - saving_s)

    async def measure(self, name, presses):
        chance = Random(1)
        await self.press(0)  # which livens the panel; slow_pi has the presses that find it at rest
        times_ms = [await self.press(chance.uniform(0.05, 0.1)) for _ in range(presses)]
        whole_ms, own_ms = zip(*times_ms, strict=True)
        median = statistics.median
        print(
            f"{name:44} its save apart: median {median(own_ms):.1f}, worst {max(own_ms):.1f} ms; "
            f"with it: median {median(whole_ms):.1f}, worst {max(whole_ms):.1f} ms",
            flush=True,
        )
        return max(own_ms)


async def measure(presses, worst_ms, cabinet, world, socket_path):
    await asyncio.sleep(1)
    watch = Stopwatch(cabinet, world)
    worst_ms.append(await watch.measure("a quiet cabinet", presses))
    processes = multiprocessing.get_context("spawn")
    stop = processes.Event()
    clients = processes.Process(target=flood, args=(str(socket_path), stop), daemon=True)
    clients.start()
    await asyncio.sleep(1)
    worst_ms.append(await watch.measure("200 clients, garbage and stalls", presses))
    stop.set()
    burden_connect4()
    playing = asyncio.create_task(play_connect4(cabinet, world))
    worst_ms.append(await watch.measure("Connect 4 searches, redraws and saves slowly", presses))
    playing.cancel()


def beside_the_service(work, config=CONFIG):
    """Runs the service until `work(cabinet, world, socket_path)` is done."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "config.toml").write_text(config)

        @asynccontextmanager
        async def in_the_pages_place(cabinet, sim_control):
            task = asyncio.create_task(work(cabinet, sim_control.world, folder / "socket"))
            task.add_done_callback(lambda _: signal.raise_signal(signal.SIGTERM))
            yield None
            await task

        places = (folder / "config.toml", folder / "state", folder / "socket")
        run.run(run.Options(True, *places, seed=1, page=in_the_pages_place))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--presses", type=int, default=200)
    presses, worst_ms = parser.parse_args().presses, []
    beside_the_service(partial(measure, presses, worst_ms))
    return int(max(worst_ms) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
