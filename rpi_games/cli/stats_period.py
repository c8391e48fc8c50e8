"""What `stats` prints for a period, and for a spreadsheet."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from rpi_games.cli.games import minutes
from rpi_games.core import paths
from rpi_games.core.client import ask
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput, harmless
from rpi_games.kits.terminal.text import titled_table
from rpi_games.service.database import Changes
from rpi_games.service.game_export import csv_line
from rpi_games.service.game_log import GameLog
from rpi_games.service.period import Period
from rpi_games.service.usage import HOUR_S, Figures, Usage

_HEADS = ("games", "given up", "mean length", "h out of order", "h with a fault", "h closed")


def cabinet_name(log: GameLog, state_dir: Path | None) -> str:
    """As the service has it, or as it would after a start on its last config."""
    if state_dir is None:
        return str(ask("status")["name"])
    from rpi_games.config.load import LIMIT_BYTES, parse_config
    from rpi_games.config.unattended import CabinetSettings
    from rpi_games.service.kept_settings import KeptSettings

    configured = CabinetSettings()
    with suppress(BadInput):  # a simulator may never have had a config
        text = read_text(state_dir / paths.LAST_GOOD_CONFIG, 2 * LIMIT_BYTES)
        configured = parse_config(text, lenient=True).cabinet
    rows = log.rows("machine, key, value, value_in_config", "FROM settings WHERE key = 'name'")
    stored = Changes(settings={row[:2]: row[2:] for row in rows})
    return KeptSettings("cabinet", configured, stored, Changes()).now.name


def as_csv(usage: Usage, cabinet: str, by_hour: bool) -> Iterator[bytes]:
    """One plain table without totals, so that a spreadsheet can sum any column."""
    keys = ("day", "hour", "machine") if by_hour else ("day", "machine")
    if not cabinet.isascii():
        yield BOM_UTF8  # without it Excel garbles the name
    yield _line(("cabinet", *keys, *Figures().as_json()))
    name = csv_line((cabinet, ""))[:-1]
    if ";" in name and name[0] != '"':  # where that is the separator, a formula could follow it
        name = f'"{name}"'
    rows = usage if by_hour else usage.sums(lambda it: it._replace(hour=""))[0].items()
    for (day, hour, machine), figures in rows:
        when = (day, hour and int(hour)) if by_hour else (day,)
        yield name.encode() + _line(("", *when, machine, *figures.as_json().values()))


def as_tables(usage: Usage, period: Period, cabinet: str) -> list[str]:
    days = [f"{word} {day}" for word, day in (("from", period.since), ("to", period.until)) if day]
    lines = [harmless(f"{cabinet or 'The cabinet'}, {' '.join(days)}"), ""]
    each = usage.sums(lambda it: it.machine, lambda it: it.day, lambda it: f"{it.hour}:00")
    if not any(each):
        return [*lines, "Nothing was recorded in that period."]
    for name, sums in zip(("machine", "day", "hour"), each, strict=True):
        rows = [(key, *_cells(it)) for key, it in sums.items()]
        lines += titled_table(f"By {name}", (name, *_HEADS), rows)
    return lines


def note_undated(undated: Figures) -> None:
    if undated != Figures():
        click.echo(
            f"Left out, since the Pi's clock was not set: games {undated.games}, hours with a "
            f"fault {undated.fault_s / HOUR_S:.1f}. `stats --csv` without a period has them.",
            err=True,
        )


def _cells(it: Figures) -> tuple[object, ...]:
    hours = (f"{s / HOUR_S:.2f}" if s else "" for s in (it.stopped_s, it.fault_s, it.closed_s))
    return it.games, it.given_up, minutes(it.timed_s / it.timed if it.timed else None), *hours


def _line(cells: Iterable[object]) -> bytes:
    return f"{csv_line(cells)}\n".encode()
