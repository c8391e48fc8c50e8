"""`rpi-games status`. Monitors call it often, so it imports as little as it can."""

import json
import shutil
import sys
import textwrap
import time
from collections.abc import Callable
from typing import Any

import click

from rpi_games.core import installed
from rpi_games.core.client import ask
from rpi_games.errors import NotRunning
from rpi_games.kits.terminal.text import beside, paint, printable, wants_colour
from rpi_games.machines.connect4 import terminal as connect4
from rpi_games.machines.dual_line import terminal as dual_line
from rpi_games.machines.relay_moe import terminal as relay_moe

WIDTH = 80
_WATCH_EVERY_S = 0.25
_CLEAR_SCREEN = "\x1b[H\x1b[J"
_RESULTS = {"player": "the player won", "machine": "the machine won", "draw": "a draw"}
_BOARDS: dict[str, Callable[[dict[str, Any], bool], list[str]]] = {
    "dual-line": lambda it, colour: dual_line._draw_small(it.get("pegs", {}), colour),
    "relay-moe": lambda it, colour: relay_moe._draw(
        {int(square): side for square, side in it.get("squares", {}).items()}, colour
    ),
    "connect4": lambda it, colour: connect4._draw(it.get("discs", [""] * 7), colour),
}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For scripts; with --watch, a line a change.")
@click.option("--watch", is_flag=True, help="Follow it live, until Ctrl-C.")
def status(as_json: bool, watch: bool) -> None:
    """Show the boards, whose turn it is, and any faults.

    Exit status: 0 healthy, 1 there is a fault, 3 the service is not running.
    """
    report = ask("status", timeout_s=10)
    if watch:
        sys.exit(_watch(report, as_json))
    print(_as_text(report, as_json), flush=True)
    sys.exit(0 if report["healthy"] else 1)


def _watch(report: dict[str, Any] | None, as_json: bool) -> int:
    live, shown = sys.stdout.isatty() and not as_json, None
    try:
        while True:
            text = _as_text(report, as_json) if report else "Waiting for the service to come back."
            if live:  # or the top would scroll away
                text = "\n".join(text.splitlines()[: shutil.get_terminal_size().lines - 1])
            # Uptime and temperature always move, and are no news in a pipe.
            news = text if live or not report else (report["machines"], report["faults"])
            if news != shown:
                shown = news
                stream = sys.stdout if report or live else sys.stderr
                print(_CLEAR_SCREEN * live + text, file=stream, flush=True)
            time.sleep(_WATCH_EVERY_S)
            try:
                report = ask("status", timeout_s=10)
            except NotRunning:
                report = None
    except KeyboardInterrupt:
        return NotRunning.exit_status if report is None else int(not report["healthy"])


def _as_text(report: dict[str, Any], as_json: bool) -> str:
    if as_json:
        return json.dumps(report)
    colour, machines = wants_colour(), report["machines"]
    boards: list[str] = []
    for name, machine in machines.items():
        panel = _panel(name, machine, colour)
        boards = beside(boards, panel, gap=2) if boards else panel
    lines = [_headline(report, colour)]
    for fault in report["faults"]:
        lines += [
            "",
            paint(f"FAULT {fault['code']} ({fault['machine'] or 'cabinet'})", "red", colour),
        ]
        lines += _wrap(f"  {fault['problem']}") + _wrap(f"  Cure: {fault['cure']}")
    lines += ["", *boards, ""]
    for name, machine in machines.items():
        lines += _wrap(f"{installed.title_of(name)}: {machine['say']}")
    return printable(lines)


def _headline(report: dict[str, Any], colour: bool) -> str:
    count, pi = len(report["faults"]), report["pi"]
    health = f"{count} fault{'s' * (count > 1)}" if count else "Healthy"
    facts = [paint(health, "bold red" if count else "bold green", colour)]
    facts.append(f"up {_duration(report['uptime_s'])}")
    if pi.get("temperature_c") is not None:
        facts.append(f"{pi['temperature_c']:.0f} C")
    if pi.get("under_voltage") is not None:
        facts.append("UNDER-VOLTAGE" if pi["under_voltage"] else "supply good")
    facts += filter(None, ["simulated" * report["simulated"], report["page"]])
    return ", ".join(facts)


def _panel(name: str, machine: dict[str, Any], colour: bool) -> list[str]:
    level = "two people" if machine["opponent"] == "human" else machine["level"]
    turn = f"{machine['turn']} to move" if machine["turn"] else "no game"
    title = f"{paint(installed.title_of(name), 'bold', colour)}, {level}"
    board = _BOARDS[name](machine, colour) if name in _BOARDS else []
    return [title, _RESULTS.get(machine["result"], turn), *board]


def _duration(seconds: float) -> str:
    minutes = int(seconds // 60)
    if minutes < 60:
        return f"{minutes} min" if minutes else f"{seconds:.0f} s"
    days, hours = divmod(minutes // 60, 24)
    return f"{days} d {hours} h" if days else f"{hours} h {minutes % 60} min"


def _wrap(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, subsequent_indent="  ", break_on_hyphens=False)
