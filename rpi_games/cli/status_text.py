"""The status, asked for and put into words. Monitors ask often, so this imports next to nothing."""

from __future__ import annotations

import sys

from rpi_games.core import quick_json
from rpi_games.core.client import ask
from rpi_games.kits.terminal.text import beside, paint, printable, wants_colour, width

TYPE_CHECKING = False  # without importing typing
if TYPE_CHECKING:
    from rpi_games.core.protocol import BoardJson, BoardsJson, MachineJson, StatusJson

WIDTH = 80
_RESULTS = {"player": "the player won", "machine": "the machine won", "draw": "a draw"}


def show(as_json: bool) -> None:
    report, text = look(as_json)
    print(text, flush=True)
    sys.exit(0 if report["healthy"] else 1)


def look(as_json: bool) -> tuple[StatusJson, str]:
    if as_json:
        report: StatusJson = ask("status", timeout_s=10)
        return report, quick_json.dumps(report)
    colour = wants_colour()
    answer: BoardsJson = ask("boards", timeout_s=10, colour=colour)
    return answer["status"], _as_text(answer["status"], answer["boards"], colour)


def _as_text(report: StatusJson, boards: dict[str, BoardJson], colour: bool) -> str:
    machines, lines = report["machines"], [_headline(report, colour)]
    for fault in report["faults"]:
        lines += [
            "",
            paint(f"FAULT {fault['code']} ({fault['machine'] or 'cabinet'})", "red", colour),
        ]
        lines += _wrap(f"  {fault['problem']}") + _wrap(f"  Cure: {fault['cure']}")
    for row in _side_by_side([_panel(boards[name], it, colour) for name, it in machines.items()]):
        lines += ["", *row]
    lines.append("")
    for name, machine in machines.items():
        lines += _wrap(f"{boards[name]['title']}: {machine['say']}")
    return printable(lines)


def _headline(report: StatusJson, colour: bool) -> str:
    count, pi = len(report["faults"]), report["pi"]
    health = f"{count} fault{'s' * (count > 1)}" if count else "Healthy"
    facts = [paint(health, "bold red" if count else "bold green", colour)]
    facts.append(f"up {_duration(report['uptime_s'])}")
    if pi["temperature_c"] is not None:
        facts.append(f"{pi['temperature_c']:.0f} C")
    if pi.get("under_voltage_dips") and not pi["under_voltage"]:
        facts.append(f"under-voltage earlier ({pi['under_voltage_dips']}x)")
    elif pi["under_voltage"] is not None:
        facts.append("UNDER-VOLTAGE" if pi["under_voltage"] else "supply good")
    facts += filter(None, ["simulated" * report["simulated"], report["page"]])
    name = f"{paint(report['name'], 'bold', colour)}: " if report.get("name") else ""
    return name + ", ".join(facts)


def _panel(board: BoardJson, machine: MachineJson, colour: bool) -> list[str]:
    level = "two people" if machine["opponent"] == "human" else machine["level"]
    people = board.get("people", {}) if machine["opponent"] == "human" else {}
    results = _RESULTS | {side: f"{name} won" for side, name in people.items()}
    side = machine["turn"]
    turn = f"{people.get(side, side)} to move" if side else "no game"
    title = f"{paint(board['title'], 'bold', colour)}, {level}"
    state = results[machine["result"]] if machine["result"] else turn
    return [title, "closed" if machine.get("closed") else state, *board["lines"]]


def _side_by_side(panels: list[list[str]]) -> list[list[str]]:
    """In as many rows as they need."""
    rows = panels[:1]
    for panel in panels[1:]:
        wider = beside(rows[-1], panel, gap=2)
        rows[-1:] = [wider] if max(map(width, wider)) <= WIDTH else [rows[-1], panel]
    return rows


def _duration(seconds: float) -> str:
    minutes = int(seconds // 60)
    if minutes < 60:
        return f"{minutes} min" if minutes else f"{seconds:.0f} s"
    days, hours = divmod(minutes // 60, 24)
    return f"{days} d {hours} h" if days else f"{hours} h {minutes % 60} min"


def _wrap(text: str) -> list[str]:
    """As textwrap would, which imports `re`. A word is never split, so a path can be copied."""
    first, *words = text.split()
    lines = ["  " * text.startswith(" ") + first]
    for word in words:
        if len(lines[-1]) + 1 + len(word) <= WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(f"  {word}")
    return lines
