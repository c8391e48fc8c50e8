"""`games` and `review`: the record of play."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path

import click

from rpi_games.cli.machines import (
    MachineName,
    piece_of,
    running_code_of,
)
from rpi_games.cli.options import find_state, stored_state
from rpi_games.core import installed
from rpi_games.core.client import ask
from rpi_games.errors import BadInput, Failure, harmless
from rpi_games.kits.terminal.text import printable, table, wants_colour
from rpi_games.service.database import Changes
from rpi_games.service.game_log import DAMAGE_CURE, GameJson, GameLog, open_game_log

SHOWN_GAMES = 20
_TABLE_GAMES, _NAMED_DAMAGE = 5000, 10
RESULTS = {"player": "player won", "machine": "machine won", "draw": "draw", None: "unfinished"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Every game, as a JSON list.")
@click.option("--csv", "as_csv", is_flag=True, help="Every game, for a spreadsheet.")
@click.option("--machine", type=MachineName(), help="Only this machine's.")
@click.option("--last", type=click.IntRange(1, 10**9), metavar="N", help="Only the last N.")
@stored_state
def games(
    as_json: bool, as_csv: bool, machine: str | None, last: int | None, state_dir: Path | None
) -> None:
    """List the games that were played, oldest first."""
    if as_json and as_csv:
        raise BadInput("--json and --csv exclude each other. Choose one.")
    with open_record(state_dir) as log:
        if as_json or as_csv:
            from rpi_games.service import game_export

            spell = game_export.as_json if as_json else game_export.as_csv
            sys.stdout.writelines(printable([it]) for it in spell(log, machine, last))
        else:
            _list_games(log, machine, last or SHOWN_GAMES)


@contextmanager
def open_record(state_dir: Path | None) -> Iterator[GameLog]:
    """With what the service could not save. It ends in a Failure if anything was left out."""
    with open_game_log(find_state(state_dir)) as log:
        if state_dir is None:
            log.add_unsaved(lambda: Changes.from_json(ask("unsaved")))
        yield log
    if log.damaged:
        sys.stdout.flush()
        named = sorted(log.damaged)[:_NAMED_DAMAGE]
        more = " and more" * (len(log.damaged) > len(named))
        raise Failure(
            f"the record is damaged, so this leaves out {', '.join(named)}{more}. {DAMAGE_CURE}"
        )


def _list_games(log: GameLog, machine: str | None, last: int) -> None:
    """A long list is several tables, since a table holds all its rows to find their widths."""
    each = log.each_game(machine, log.id_before(machine, last))
    shown, clocks_set = 0, True
    while some := list(islice(each, _TABLE_GAMES)):
        print(printable(_games_table(some)))
        shown += len(some)
        clocks_set &= all(game["clock_set"] for game in some)
    if not (shown or log.damaged):
        click.echo("No game has been recorded yet.", err=True)
    if not clocks_set:
        click.echo("? The Pi's clock was not set, so this date may be wrong.", err=True)
    if shown == last and (total := log.count()) > shown:
        click.echo(f"{shown} of {total} games. For more: --last N, --csv or --json.", err=True)


def _games_table(shown: list[GameJson]) -> list[str]:
    rows = [
        (
            game["id"],
            game["ended"][:16].replace("T", " ") + ("" if game["clock_set"] else " ?"),
            game["machine"],
            "two people" if game["opponent"] == "human" else game["level"],
            _name(game, game["first"]),
            _result(game) + (", corrected" if game["corrected"] else ""),
            minutes(game["duration_s"]),
            game["position"] if game["order_known"] else "(order unknown)",
        )
        for game in shown
    ]
    heads = ("id", "ended", "machine", "level", "first", "result", "took", "moves")
    return table(heads, rows)


def _name(game: GameJson, side: str) -> str:
    """Between two people nobody is the machine."""
    return _people(game["machine"]).get(side, side) if game["opponent"] == "human" else side


@cache
def _people(machine: str) -> dict[str, str]:
    spec = installed.machines().get(machine)
    return spec.terminal().two_people() if spec else {}


def _result(game: GameJson) -> str:
    result = game["result"]
    if result is None or result == "draw":
        return RESULTS[result]
    return f"{_name(game, result)} won"


def minutes(duration_s: float | None) -> str:
    return "" if duration_s is None else "{}:{:02}".format(*divmod(round(duration_s), 60))


@click.command()
@click.argument("number", metavar="[ID]", type=int, required=False)
@stored_state
def review(number: int | None, state_dir: Path | None) -> None:
    """Mark where a recorded game turned: the last one, or ID."""
    with open_record(state_dir) as log:
        played = log.game(number)
    if played["position"] is None or not played["order_known"]:
        raise Failure(
            f"game {played['id']} has no review, since the order of its moves is not known. "
            "Choose another from `rpi-games games`."
        )
    with running_code_of(played["machine"]):
        _review(played, played["position"])


def _review(played: GameJson, moves: str) -> None:
    from rpi_games.cli.review import draw_review

    view = piece_of(played["machine"], lambda spec: spec.terminal())
    game = view.game
    sides = {game.PLAYER: "player", game.MACHINE: "machine"}
    who = {side: _name(played, it) for side, it in sides.items()}
    first = game.PLAYER if played["first"] == "player" else game.MACHINE
    try:
        position = game.Position.parse(moves, first)
    except BadInput as error:
        raise Failure(f"the record of game {played['id']} is damaged: {error}") from None
    against = "between two people" if played["opponent"] == "human" else f"at {played['level']}"
    title = f"Game {played['id']}: {installed.title_of(played['machine'])} {against}"
    mark = " Its board was corrected." if played["corrected"] else ""
    click.echo(printable([harmless(f"{title}, {_result(played)}.{mark}\n")]))
    print(printable(draw_review(view, position, game.review(position), wants_colour(), who)))
