"""How many discs the photosensor drivers miss in real time, while the cabinet is busy.

    python benchmarks/sensors.py [--drops 10000] [--seconds 20]

All three panels run on an asyncio loop, which also does 10 ms of other work twice a second. A
thread paints falling discs and changes of page without a pause, and sends them to the display.
The chips are simulated, but a transfer takes as long as on the wire: holding the GIL for a
register, and without it for pixels, as spidev does.
"""

import argparse
import asyncio
import bisect
import itertools
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from rpi_games.config.load import ALL_MACHINES, parse_config
from rpi_games.config.parts import Select
from rpi_games.games.connect4.position import Position
from rpi_games.hardware.adc_sensors import SAMPLE_S
from rpi_games.hardware.cabinet import Hardware
from rpi_games.machines.connect4.pages import BoardPage, NoticePage
from rpi_games.machines.events import Beam
from rpi_games.screen.connect4 import PAINTER
from rpi_games.sim.cabinet import SimCabinet

PULSE_S = 0.008
SYSCALL_S = 20e-6
ADC = '[connect4.wiring.sensors]\nadc = "spi1.2"\n'
SERVICE_SWITCH_S, PYTHON_SWITCH_S = 0.0005, 0.005


def spin(seconds):
    end_s = time.monotonic() + seconds
    while time.monotonic() < end_s:
        pass


def slow_down(host):
    for select, node in host.buses.spi.items():

        def registers(hz, mode, data, transfer=node.transfer):
            end_s = time.monotonic() + SYSCALL_S + len(data) * 8 / hz
            reply = transfer(hz, mode, data)
            spin(end_s - time.monotonic())
            return reply

        def pixels(hz, mode, data):
            time.sleep(SYSCALL_S + len(data) * 8 / hz)
            return []

        node.transfer = pixels if select == Select(0, 0) else registers


def redraw(display, stop):
    painter = PAINTER()
    boards = [Position.parse("44332266"[:moves]) for moves in range(1, 9)]
    pages = [
        BoardPage(grid=it.grid, turn=it.to_move, caption=f"Move {n}") for n, it in enumerate(boards)
    ]
    for page in itertools.cycle([*pages, NoticePage(title="Go on, or new game?")]):
        for _ in range(8):
            if stop.is_set():
                return
            display.show(painter.paint(page, time.monotonic())[0])


def hog(stop):
    while not stop.is_set():
        pass


@contextmanager
def in_thread(work, *arguments):
    stop = threading.Event()
    with ThreadPoolExecutor() as pool:
        job = pool.submit(work, *arguments, stop)
        try:
            yield
        finally:
            stop.set()
        job.result()


async def run_cabinet(text, prepare, seconds):
    """Returns the Beam events of those seconds. `prepare` is given the simulated host."""
    loop, config, events = asyncio.get_running_loop(), parse_config(text), []
    host = SimCabinet(config, loop, 1, time.sleep).host
    slow_down(host)
    prepare(host)
    hardware = Hardware(config, host, loop)
    panels = {name: hardware.panel(name, loop, events.append) for name in config.machines}
    for panel in panels.values():
        panel.start()
    with in_thread(redraw, panels["connect4"].display):
        for _ in range(round(2 * seconds) + 1):
            await asyncio.sleep(0.49)
            spin(0.01)
    hardware.close()
    return [event for event in events if isinstance(event, Beam)]


def schedule(drops, spacing_s):
    """When each disc reaches its sensor. The columns take turns."""
    chance, first_s = random.Random(1), time.monotonic() + 1
    return [first_s + (drop + chance.random()) * spacing_s for drop in range(drops)]


def widths_s(beams):
    since_s = {}
    for beam in beams:
        if beam.covered:
            since_s[beam.column] = beam.at_s
        elif beam.column in since_s:
            yield beam.at_s - since_s.pop(beam.column)


def on_gpio(drops):
    """A thread stands in for lgpio's: it may run late, but its edges carry their true times."""
    starts_s, pins = schedule(drops, 0.003), (16, 17, 18, 22, 23, 27, 4)
    edges = sorted(
        (start_s + after_s, pins[drop % 7], level)
        for drop, start_s in enumerate(starts_s)
        for after_s, level in ((0, True), (PULSE_S, False))
    )

    def deliver(host):
        for at_s, pin, level in edges:
            time.sleep(max(at_s - time.monotonic(), 0))
            host.header.drive(pin, level, at_s)

    def prepare(host):
        threading.Thread(target=deliver, args=(host,), daemon=True).start()

    beams = asyncio.run(run_cabinet(ALL_MACHINES, prepare, drops * 0.003 + 2))
    widths = list(widths_s(beams))
    print(
        f"GPIO: {drops - len(widths)} of {drops} pulses lost; "
        f"widths {1000 * min(widths):.2f} to {1000 * max(widths):.2f} ms"
    )


def on_adc(way, seconds, threaded, switch_s):
    sys.setswitchinterval(switch_s)
    drops = round(seconds / 0.01)
    starts_s, looks_s = schedule(drops, 0.01), []

    def counts(channel):
        now_s = time.monotonic()
        if channel == 0 and starts_s[0] < now_s < starts_s[-1]:
            looks_s.append(now_s)
        recent = range(bisect.bisect(starts_s, now_s - PULSE_S), bisect.bisect(starts_s, now_s))
        return 560 if any(drop % 7 == channel for drop in recent) else 330

    def prepare(host):
        host.threaded = threaded
        host.buses.spi[Select(1, 2)].chips[0]._counts = counts

    beams = asyncio.run(run_cabinet(ALL_MACHINES + ADC, prepare, seconds + 2))
    report(way, f"{drops - len(list(widths_s(beams)))} of {drops}", looks_s)


def bare_sleeps(seconds):
    """What the operating system allows: the same beat, with nothing else in the process."""
    looks_s = [time.monotonic()]
    while looks_s[-1] < looks_s[0] + seconds:
        time.sleep(SAMPLE_S - time.monotonic() % SAMPLE_S)
        looks_s.append(time.monotonic())
    report("nothing: a bare sleep on this computer", "", looks_s)


def report(way, lost, looks_s):
    gaps_ms = [1000 * (after - before) for before, after in itertools.pairwise(looks_s)]
    short = sum(gap <= 4 for gap in gaps_ms) / len(gaps_ms)
    print(f"{way:<42}{lost:>13}{short:>12.2%}{max(gaps_ms):>11.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--drops", type=int, default=10_000, help="on GPIO")
    parser.add_argument("--seconds", type=float, default=20, help="for each way of polling the ADC")
    options = parser.parse_args()
    sys.setswitchinterval(SERVICE_SWITCH_S)
    on_gpio(options.drops)
    print(f"{'ADC polled from':<42}{'lost':>13}{'gaps ≤ 4 ms':>12}{'longest gap':>14}")
    bare_sleeps(options.seconds)
    on_adc("the loop, GIL handed over after 5 ms", options.seconds, False, PYTHON_SWITCH_S)
    on_adc("the loop, after 0.5 ms", options.seconds, False, SERVICE_SWITCH_S)
    on_adc("a thread, after 5 ms", options.seconds, True, PYTHON_SWITCH_S)
    on_adc("a thread, after 0.5 ms (the service)", options.seconds, True, SERVICE_SWITCH_S)
    with in_thread(hog):
        on_adc(
            "the same, beside a thread that never rests", options.seconds, True, SERVICE_SWITCH_S
        )


if __name__ == "__main__":
    main()
