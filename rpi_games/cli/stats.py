"""`stats`: figures from the record of play."""

import json
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import click

from rpi_games.cli.games import RESULTS, open_record
from rpi_games.cli.machines import own_commands, piece_of_each
from rpi_games.cli.options import stored_state
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput, harmless
from rpi_games.kits.terminal.text import printable, titled_table
from rpi_games.service.game_log import GameLog
from rpi_games.service.period import Period

SHOWN_DAYS = 14


@click.command()
@click.option("--since", metavar="DATE", help="From this day on, as in 2026-03-01 or 1.3.2026.")
@click.option("--until", metavar="DATE", help="Up to and with this day.")
@click.option("--json", "as_json", is_flag=True, help="All of it, as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Games and faults, for a spreadsheet.")
@click.option(
    "--by",
    type=click.Choice(["hour", "day"], case_sensitive=False),
    help="With --csv: what a row stands for. Default: hour.",
)
@stored_state
def stats(
    since: str | None,
    until: str | None,
    as_json: bool,
    as_csv: bool,
    by: str | None,
    state_dir: Path | None,
) -> None:
    """Games a day, results by level, mis-drops and dead inputs.

    With a period: games and their lengths by day and hour, games given up, and hours out of order.
    """
    if as_json and as_csv:
        raise BadInput("--json and --csv exclude each other. Choose one.")
    if by and not as_csv:
        raise BadInput("--by is for the rows of a spreadsheet. Add --csv, or leave it out.")
    period = Period.typed(since, until, date.today())
    with open_record(state_dir) as log:
        if not (period or as_csv):
            _show_stats(log, as_json, {})
            return
        from rpi_games.cli import stats_period
        from rpi_games.service.usage import Usage

        usage, name = Usage(log, period), stats_period.cabinet_name(log, state_dir)
        if as_csv:
            sys.stdout.buffer.writelines(stats_period.as_csv(usage, name, by != "day"))
        elif as_json:
            log.keep_to(*period.bounds)
            _show_stats(log, True, {"cabinet": name, **period.as_json(), **usage.as_json()})
        else:
            click.echo(printable(stats_period.as_tables(usage, period, name)))
        stats_period.note_undated(usage.undated)


def _show_stats(log: GameLog, as_json: bool, more: dict[str, object]) -> None:
    last = 0 if as_json else SHOWN_DAYS
    days, days_apart = log.games_by_day(False, last), log.games_by_day(True, last)
    results, results_apart = log.results_by_level(False), log.results_by_level(True)
    counts, silent = log.counts(), log.fallen_silent()
    never_fired = {
        machine: parts
        for machine, own in counts.items()
        if (parts := [part for (kind, part), count in own.items() if kind == "input" and not count])
    }

    def own_figures(spec: MachineSpec) -> dict[str, object]:
        return dict(spec.statistics(counts.get(spec.name, {})))

    if as_json:
        figures: dict[str, object] = {"games_by_day": days, "results_by_level": results}
        for own in piece_of_each(own_figures, warn=True).values():
            figures |= {key: value for key, value in own.items() if key not in figures}
        apart = {"corrected_by_day": days_apart, "corrected_by_level": results_apart}
        figures |= {"never_fired": never_fired, "fallen_silent": silent}
        print(json.dumps(figures | apart | more))
        return
    if not (days or days_apart):
        click.echo("No game has been recorded yet.")
    lines = _days_table("Games a day", days) + _results_table("Results by level", results)
    lines += _days_table("Corrected games a day, not counted above", days_apart)
    lines += _results_table("Corrected games by level, not counted above", results_apart)
    own_lines = piece_of_each(lambda spec: own_commands(spec).stats(own_figures(spec)), warn=True)
    lines += [line for own in own_lines.values() for line in own]
    rows = [(name, *it) for name, parts in silent.items() for it in parts.items()]
    lines += titled_table("Inputs that have fallen silent", ("machine", "input", "for games"), rows)
    lines.append(click.style("Inputs that have never fired", bold=True))
    dead = [harmless(f"{name}: {' '.join(parts)}") for name, parts in never_fired.items()]
    click.echo(printable(lines + (dead or ["none"])))


def _days_table(title: str, days: dict[str, Counter[str]]) -> list[str]:
    machines = sorted({machine for games in days.values() for machine in games})
    rows = [
        ("clock not set" if day == "unknown" else day, *(days[day][it] for it in machines))
        for day in days
    ]
    return titled_table(title, ("day", *machines), rows)


def _results_table(title: str, results: dict[str, dict[str, dict[str, int]]]) -> list[str]:
    rows = [(name, level, *it.values()) for name in results for level, it in results[name].items()]
    return titled_table(title, ("machine", "level", *RESULTS.values()), rows)
