"""`games`, `stats` and `review`: the record of play."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from rpi_games.cli.options import find_state, stored_state
from rpi_games.core import installed
from rpi_games.errors import BadInput, Failure
from rpi_games.service.game_log import open_game_log

SHOWN_GAMES, SHOWN_DAYS = 20, 14
_RESULTS = {"player": "player won", "machine": "machine won", "draw": "draw", None: "unfinished"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Every game, as a JSON list.")
@click.option("--csv", "as_csv", is_flag=True, help="Every game, for a spreadsheet.")
@click.option(
    "--machine", type=click.Choice(list(installed.machines())), help="Only this machine's."
)
@click.option("--last", type=click.IntRange(1, 10**9), metavar="N", help="Only the last N.")
@stored_state
def games(
    as_json: bool, as_csv: bool, machine: str | None, last: int | None, state_dir: Path | None
) -> None:
    """List the games that were played, oldest first."""
    if as_json and as_csv:
        raise BadInput("--json and --csv exclude each other. Choose one.")
    with open_game_log(find_state(state_dir)) as record:
        if as_json:
            print(record.as_json(machine, last))
        elif as_csv:
            print(record.as_csv(machine, last))
        else:
            _list_games(record.games(machine, last or SHOWN_GAMES), record.count())


def _list_games(shown: list[dict[str, Any]], total: int) -> None:
    if not shown:
        click.echo("No game has been recorded yet.", err=True)
        return
    rows = [
        (
            game["id"],
            game["ended"][:16].replace("T", " ") + ("" if game["clock_set"] else " ?"),
            game["machine"],
            "two people" if game["opponent"] == "human" else game["level"],
            game["first"],
            _RESULTS[game["result"]],
            game["position"] or "(order unknown)",
        )
        for game in shown
    ]
    _table(("id", "ended", "machine", "level", "first", "result", "moves"), rows)
    if not all(game["clock_set"] for game in shown):
        click.echo("? The Pi's clock was not set, so this date may be wrong.", err=True)
    if total > len(shown):
        click.echo(f"{len(shown)} of {total} games. For more: --last N, --csv or --json.", err=True)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="All of it, as JSON.")
@stored_state
def stats(as_json: bool, state_dir: Path | None) -> None:
    """Games a day, results by level, mis-drops and dead inputs."""
    with open_game_log(find_state(state_dir)) as record:
        figures = record.statistics()
    if as_json:
        print(json.dumps(figures))
        return
    results, days = figures["results_by_level"], figures["games_by_day"]
    if not days:
        click.echo("No game has been recorded yet.")
    rows = [
        ("clock not set" if day == "unknown" else day, *(days[day].get(it, 0) for it in results))
        for day in list(days)[-SHOWN_DAYS:]
    ]
    _section("Games a day", ("day", *results), rows)
    rows = [(name, level, *it.values()) for name in results for level, it in results[name].items()]
    _section("Results by level", ("machine", "level", *_RESULTS.values()), rows)
    rows = [
        (column, it["drops"], it["misdrops"]) for column, it in figures["drops_by_column"].items()
    ]
    _section("The robot's drops", ("aimed at", "drops", "mis-drops"), rows)
    if figures["unproved_moves"]:
        click.echo(f"Moves that `perfect` had no time to prove: {figures['unproved_moves']}\n")
    click.secho("Inputs that have never fired", bold=True)
    lines = [f"{name}: {' '.join(parts)}" for name, parts in figures["never_fired"].items()]
    click.echo("\n".join(lines) or "none")


@click.command()
@click.argument("number", metavar="[ID]", type=int, required=False)
@stored_state
def review(number: int | None, state_dir: Path | None) -> None:
    """Mark where a recorded game turned: the last one, or ID."""
    from rpi_games.cli.reviewing import draw_review
    from rpi_games.games import GAMES
    from rpi_games.kits.terminal.text import printable, wants_colour

    with open_game_log(find_state(state_dir)) as record:
        played = record.game(number)
    if played["position"] is None:
        raise Failure(
            f"game {played['id']} has no review, since no legal order of moves fits its board. "
            "Choose another from `rpi-games games`."
        )
    game = GAMES[played["machine"]]
    who = {game.PLAYER: "player", game.MACHINE: "machine"}
    first = game.PLAYER if played["first"] == "player" else game.MACHINE
    position = game.Position.parse(played["position"], first)
    against = "between two people" if played["opponent"] == "human" else f"at {played['level']}"
    title = f"Game {played['id']}: {installed.title_of(played['machine'])} {against}"
    click.echo(f"{title}, {_RESULTS[played['result']]}.\n")
    lines = draw_review(played["machine"], position, game.review(position), wants_colour(), who=who)
    print(printable(lines))


def _section(title: str, headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        click.secho(title, bold=True)
        _table(headings, rows)
        click.echo()


def _table(headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Plain columns: importing rich would take a fifth of the time that `stats` has."""
    widths = [
        max(len(str(cell)) for cell in column) for column in zip(headings, *rows, strict=True)
    ]
    numeric = [isinstance(cell, int) for cell in rows[0]]
    for row in (headings, *rows):
        cells = zip(map(str, row), widths, numeric, strict=True)
        print("  ".join(it.rjust(n) if right else it.ljust(n) for it, n, right in cells).rstrip())
