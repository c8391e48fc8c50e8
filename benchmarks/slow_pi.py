"""The service on a stand-in for a Zero 2 W: the interpreter under qemu-user.

    python -m benchmarks.slow_pi [--python /usr/bin/python3] [--beside CHECKOUT]

Prints the table of docs/performance.md, which has the method, and exits with 1 if a figure is
over its limit. It takes under three minutes, on a computer that is doing nothing else.
"""

import argparse
import json
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.installed_copy import InstalledCopy, emulator
from benchmarks.usage import metrics, usage
from rpi_games.machines.connect4.play.layout import column_rect
from rpi_games.testing.rig import Rig
from tests.process import Service

STARTS = 5
IDLE_S = 12
MACHINES = ("dual-line", "relay-moe", "connect4")
CONFIG = '[dual-line]\n[relay-moe]\n[connect4]\nlevel = "perfect"\ntable-mb = 8\n'


class SlowService(Service):
    """An installed copy, with the simulator and the page. `prefix` goes before the interpreter."""

    def __init__(self, folder, copy, prefix):
        folder.mkdir()
        super().__init__(folder)
        self.command = [*prefix, copy.python, copy.script]
        (folder / "config.toml").write_text(CONFIG)

    def boot(self):
        """The seconds until it tells systemd that it is ready."""
        options = ["--sim", "--config", "config.toml", "--state-dir", "state", "--seed", "1"]
        address = self.socket.with_name("notify")
        address.unlink(missing_ok=True)
        with socket.socket(type=socket.SOCK_DGRAM, family=socket.AF_UNIX) as systemd:
            systemd.bind(str(address))
            systemd.settimeout(120)
            with self.log.open("w") as log:
                self.started_s = time.perf_counter()
                self.process = subprocess.Popen(
                    [*self.command, "run", *options, "--http", "127.0.0.1:0"],
                    env=self.environment | {"NOTIFY_SOCKET": str(address)},
                    cwd=self.folder,
                    stderr=log,
                )
            assert systemd.recv(100) == b"READY=1"
        return self.age_s

    @property
    def age_s(self):
        return time.perf_counter() - self.started_s

    def bus_calls(self):
        counts = re.findall(r"^rpi_games_bus_calls_total\S* (\S+)", metrics(self), re.M)
        return sum(map(float, counts))

    def status_s(self):
        started_s = time.perf_counter()
        command = [*self.command, "status"]
        subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started_s

    def idle(self):
        """Per cent of a core, and bus calls a second."""
        calls, started_s = self.bus_calls(), self.age_s
        cpu_s = usage(self.process.pid)["cpu_s"]
        time.sleep(IDLE_S)
        cpu_s = usage(self.process.pid)["cpu_s"] - cpu_s
        return 100 * cpu_s / IDLE_S, (self.bus_calls() - calls) / (self.age_s - started_s)


def bus_percents(folder):
    """The share of the time that the simulator charges for the buses: idle, then inviting."""
    with closing(Rig(folder, CONFIG)) as rig:
        account = rig.sim.host.buses.time
        for _ in range(2):
            before_s = sum(account.spent_s.values())
            rig.advance(IDLE_S)
            yield 100 * (sum(account.spent_s.values()) - before_s) / IDLE_S
            for machine in MACHINES:
                rig.set(f"{machine}.idle-s", "5")
            rig.advance(7)


def starting(service):
    """Until ready, until the screen has its picture, and until the page answers."""
    times_s = []
    for start in range(STARTS):
        if start:
            service.stop()
        ready_s = service.boot()
        service.sim("wait")
        drawn_s = service.age_s
        metrics(service)
        times_s.append((ready_s, drawn_s, service.age_s))
    return map(statistics.median, zip(*times_s, strict=True))


def memory_mb(service):
    """The most that it has held, after three games against the solver, and its mapped files."""
    chance = Random(1)
    service.ask("set", machine="connect4", key="mode", value="screen")
    for _ in range(3):
        service.ask("tell", machine="connect4", name="new")
        for _ in range(6):
            x, y = column_rect(chance.randint(2, 6)).centre
            for _ in ("mark", "drop"):
                service.sim("touch", x=x, y=y, hold_s=0.05)
            service.sim("wait")
            if service.ask("status")["machines"]["connect4"]["result"]:
                break
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return (int(re.search(rf"{it}:\s*(\d+)", status)[1]) / 1024 for it in ("VmHWM", "RssFile"))


def measure(folder, python):
    """Yields each row: what, the figure, its unit, and its limit."""
    copy, qemu = InstalledCopy(folder / "venv", python), emulator()
    with SlowService(folder / "native", copy, []) as service:
        service.boot()
        service.stop()
        native_s = service.boot()
        metrics(service)
        idle_mb = usage(service.process.pid)["memory_mb"]
        played_mb, files_mb = memory_mb(service)
    with SlowService(folder / "slow", copy, [qemu]) as service:
        ready_s, drawn_s, page_s = starting(service)
        yield "How much slower the start is than without qemu", ready_s / native_s, "times", None
        yield "Ready", ready_s, "s", 2.5
        yield "The first picture is on the screen", drawn_s, "s", None
        yield "The page answers", page_s, "s", None
        yield "`status`", statistics.median(service.status_s() for _ in range(7)), "s", 0.4
        for name, bus in zip(("Idle", "In attract mode"), bus_percents(folder), strict=True):
            cpu, calls = service.idle()
            yield f"{name}, of which {bus:.1f} % is bus time", cpu + bus, "% of a core", 5
            yield f"{name}: bus calls", calls, "a second", 250
            if name == "Idle":
                for machine in MACHINES:
                    service.ask("set", machine=machine, key="idle-s", value="5")
                time.sleep(8)
    command = [qemu, copy.python, "-m", "benchmarks.first_press"]
    output = subprocess.check_output(command, cwd=copy.folder, stderr=subprocess.DEVNULL)
    first, resting, lively = json.loads(output)
    for when, presses in (("in play", lively), ("at the first press after a rest", resting)):
        own_ms = [own for _, own in presses]
        yield f"A lamp {when}: the median of {len(presses)}", statistics.median(own_ms), "ms", 40
        yield f"A lamp {when}: the worst", max(own_ms), "ms", 40
    yield "A lamp with its save: the worst", max(whole for whole, _ in resting + lively), "ms", None
    yield "A lamp with its save: the very first after a start", first[0], "ms", None
    yield "Memory when idle", idle_mb, "MB", 100
    yield "Memory at its highest, in games against `perfect`", played_mb, "MB", 100
    yield "Of that, libraries and the book, which Linux can drop", files_mb, "MB", None


def compare(folder, python, checkout):
    """Start for start beside another version, since a shared computer's speed wanders."""
    rounds = {"theirs": [], "ours": []}
    copies = [
        InstalledCopy(folder / "old", python, checkout),
        InstalledCopy(folder / "new", python),
    ]
    for start in range(STARTS):
        for (name, figures), copy in zip(rounds.items(), copies, strict=True):
            with SlowService(folder / f"{name}{start}", copy, [emulator()]) as service:
                ready_s = service.boot()
                service.sim("wait")
                metrics(service)
                figures.append((ready_s, service.status_s(), service.idle()[0]))
    medians = (map(statistics.median, zip(*it, strict=True)) for it in rounds.values())
    names = "Ready, s", "`status`, s", "Idle, % of a core, without bus time"
    print("| | That version | This one | Ratio |\n|---|---|---|---|")
    for name, theirs, ours in zip(names, *medians, strict=True):
        print(f"| {name} | {theirs:.2f} | {ours:.2f} | {ours / theirs:.2f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--python", default=sys.executable, help="another build of this version")
    parser.add_argument("--beside", type=Path, help="a checkout of another version, built")
    options, over = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as folder:
        if options.beside:
            return compare(Path(folder), options.python, options.beside)
        print("| | Measured | Limit |\n|---|---|---|")
        for name, value, unit, limit in measure(Path(folder), options.python):
            missed = bool(limit and value > limit)
            figure = f"{value:.2f}" if unit == "s" else f"{value:.{value < 10:d}f}"
            print(f"| {name} | {figure} {unit} | {limit or ''}{', missed' * missed} |", flush=True)
            over |= missed
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
