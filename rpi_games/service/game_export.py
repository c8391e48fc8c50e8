"""Every game as CSV or JSON, a batch at a time, so that memory does not grow with the record.

SQLite spells a whole batch, several times as fast as Python could, but it neither quotes nor
checks. So a batch that has anything unusual in it is spelt again, game by game.
"""

import csv
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace

from rpi_games.errors import harmless
from rpi_games.service.game_log import COLUMNS, FLAGS, GameJson, GameLog

BATCH = 2000
_USUAL = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -+:./_"
_SOUND = (
    "(first = 'player' OR first = 'machine') AND (opponent = 'machine' OR opponent = 'human') "
    "AND (result IS NULL OR result = 'machine' OR result = 'player' OR result = 'draw') "
    "AND machine < x'' AND level < x'' AND ended < x'' "  # neither null nor a blob
    "AND (clock_set | corrected | order_known) >> 1 = 0 "
    "AND (duration_s IS NULL OR duration_s BETWEEN 0 AND 9e8) AND intact"
)


@dataclass(frozen=True)
class _Spelling:
    in_sql: str
    one_by_one: Callable[[GameJson], str]
    between: str
    is_usual: Callable[[bytes, int], bool]  # a batch, and how many games it should hold


def as_csv(log: GameLog, machine: str | None, last: int | None) -> Iterator[str]:
    yield ",".join(COLUMNS) + "\n"
    for batch in _batches(log, _CSV, machine, last):
        yield batch + "\n"


def as_json(log: GameLog, machine: str | None, last: int | None) -> Iterator[str]:
    yield "["
    for number, batch in enumerate(_batches(log, _JSON, machine, last)):
        yield _JSON.between * bool(number) + batch
    yield "]\n"


def _batches(log: GameLog, how: _Spelling, machine: str | None, last: int | None) -> Iterator[str]:
    """Each is a query of its own, so a reader that waits at a pager holds up no checkpoint."""
    rest = f"{log.chosen(machine)} AND id > ?2"
    some = f"{rest} AND id < (SELECT id {rest} ORDER BY id LIMIT 1) + {BATCH}"
    if log.has_unsaved:  # in a plain table the rows come in order, and sorting them takes time
        some = f"FROM (SELECT * {some} ORDER BY id LIMIT {BATCH})"
    spelt = f"group_concat(iif({_SOUND}, {how.in_sql}, '?'), ?3)"
    query = f"SELECT max(id), count(*), CAST({spelt} AS BLOB) {some}"
    after = log.id_before(machine, last)
    while (found := log.connection.execute(query, (machine, after, how.between)).fetchone())[1]:
        last_id, games, batch = found
        if last_id <= after:
            raise ValueError("its games are out of order")
        if how.is_usual(batch, games):
            yield batch.decode()
        elif lines := [*map(how.one_by_one, log.each_game(machine, after, games))]:
            yield how.between.join(lines)
        after = last_id


_as_line = csv.writer(SimpleNamespace(write=str), lineterminator="").writerow


def csv_line(cells: Iterable[object]) -> str:
    return str(_as_line(map(_cell, cells)))


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    # A spreadsheet would run text that starts like a formula. An apostrophe keeps it text.
    text = harmless(value).replace("\n", "\\n")
    return f"'{text}" if len(text) > 1 and text[0] in "-=+@" else text


def _csv_is_usual(batch: bytes, games: int) -> bool:
    marks = (b"," * (len(COLUMNS) - 1) + b"\n") * games
    return batch.translate(None, _USUAL) == marks[:-1] and b",-" not in batch and b",+" not in batch


_CSV = _Spelling(
    "printf('{}', {})".format(
        ",".join("%d" if it in ("id", *FLAGS) else "%s" for it in COLUMNS), ", ".join(COLUMNS)
    ),
    lambda game: csv_line(game.values()),
    "\n",
    _csv_is_usual,
)
_JSON = _Spelling(
    "json_object('id', id, 'machine', machine, 'position', CAST(position AS TEXT), "
    "'first', first, 'result', result, 'level', level, 'opponent', opponent, 'ended', ended, "
    "'clock_set', json(iif(clock_set, 'true', 'false')), "
    "'corrected', json(iif(corrected, 'true', 'false')), 'duration_s', duration_s, "
    "'order_known', json(iif(order_known, 'true', 'false')), 'board', CAST(board AS TEXT))",
    lambda game: json.dumps(game, separators=(",", ":")),
    ",\n ",
    lambda batch, _: not batch.translate(None, _USUAL + b'{}",\n'),
)
