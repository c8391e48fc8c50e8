"""Reads the record of play.

The reader opens the database itself, in its own process or thread, so that a long list never
takes the event loop's time. SQLite does not notice a flipped bit within a value, so each value is
checked as it is read, and each game against its checksum. What fails is left out, and counted in
`damaged`.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict, cast

from rpi_games.core import paths
from rpi_games.errors import BadInput, Failure
from rpi_games.service import database

DAMAGE_CURE = "Restore a backup if you have one, and have the card checked."
# An input has fallen silent if it has not fired for this many of its machine's games, in which,
# going by its past, it should have fired this often.
SILENT_GAMES, MISSED_FIRINGS = 20, 10


class GameJson(TypedDict):
    """A row of the table of games."""

    id: int
    machine: str
    position: str | None  # None where there is no order of moves to give
    first: str
    result: str | None
    level: str
    opponent: str
    ended: str
    clock_set: bool
    corrected: bool  # a person changed the board
    duration_s: float | None  # from the first move to the last; None if it was not measured
    order_known: bool  # False wherever `position` is None
    board: str | None  # the last position, where the order is not known


COLUMNS = tuple(GameJson.__annotations__)
FLAGS = ("clock_set", "corrected", "order_known")
_OUTCOMES = ("player", "machine", "draw", "unfinished")
_CHOICES: dict[str, tuple[object, ...]] = {
    "first": ("player", "machine"),
    "result": ("player", "machine", "draw", None),
    "opponent": ("machine", "human"),
    **dict.fromkeys(FLAGS, (0, 1)),
    "intact": (1,),
}
_OPTIONAL = ("position", "board", "duration_s")
_ALTERED = f"game = games.id AND crc IS NOT {database.GAME_CRC}"
DAY = "substr(ended, 1, 10)"
_WHOLE = ("id", "count", "count(*)", "last_game", "reel")


@contextmanager
def open_game_log(state_dir: Path) -> Iterator["GameLog"]:
    path = state_dir / paths.DATABASE
    try:
        path.stat()
        with closing(_open(path)) as connection:
            yield GameLog(connection)
    except database.TooNew:
        raise Failure(f"{path} was written by a later release. Upgrade rpi-games.") from None
    except (FileNotFoundError, NotADirectoryError) as error:
        if error.filename != str(path):
            raise
        raise Failure(f"there is no {path}. Check the folder, and `rpi-games status`.") from None
    except BadInput:
        raise
    except (PermissionError, sqlite3.Error, ValueError) as error:
        if database.is_damage(error):
            raise Failure(f"{path} is damaged ({error!s:.200}). {DAMAGE_CURE}") from None
        raise Failure(
            f"cannot read {path}: {getattr(error, 'strerror', error)}. "
            "See `rpi-games status`, or try with sudo."
        ) from None


def _open(path: Path) -> sqlite3.Connection:
    connection = database.open_to_read(path)
    if database.is_blank(connection):
        connection.close()
        connection = database.open_to_write(Path(":memory:"))
    connection.execute("PRAGMA temp_store = MEMORY")  # the card may be full
    connection.text_factory = _text
    return connection


def _text(stored: bytes) -> str | bytes:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


class GameLog:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.damaged: set[str] = set()  # what was left out, such as "game 12"
        self._old = database.version_of(connection) < 3
        column = {it: it for it in COLUMNS} | (database.BEFORE_VERSION_3 if self._old else {})
        column["order_known"] = f"iif(position IS NULL, 0, {column['order_known']})"
        self._has_checksums = database.version_of(connection) >= 4
        checked = f"NOT EXISTS (SELECT 1 FROM checksums WHERE {_ALTERED})"
        column["intact"] = checked if self._has_checksums else "1"
        named = ", ".join(f"{value} AS {name}" for name, value in column.items())
        self.table = f"(SELECT {named} FROM games)"  # the games, in SQL, whatever the version
        self.has_unsaved = self._is_period = False
        self.unsaved_spells: dict[tuple[str, str, str], tuple[bool, float]] = {}
        self._unsaved_counts: Counter[tuple[str, str, str]] = Counter()

    def add_unsaved(self, ask: Callable[[], database.Changes]) -> None:
        """Adds what the service holds while the card takes nothing, as it will be saved."""
        # First the last id: if the service catches up meanwhile, no game is then read twice.
        last = next(self.rows("id", f"FROM {self.table} ORDER BY id DESC LIMIT 1"), [0])[0]
        unsaved, rows = ask(), {}
        self._unsaved_counts, self.unsaved_spells = unsaved.counts, unsaved.spells
        newest: dict[str, GameJson] = {}
        for game in unsaved.games:
            row = game._asdict() | {"order_known": game.order_known and game.position is not None}
            if game.amends and game.machine not in newest:
                newest |= {it["machine"]: it for it in self.games(game.machine, 1)}
            if game.amends and (amended := newest.get(game.machine)):
                before_s, more_s = amended["duration_s"], game.duration_s
                whole_s = None if before_s is None or more_s is None else before_s + more_s
                row |= {"id": amended["id"], "duration_s": whole_s and round(whole_s, 1)}
            else:
                row["id"] = last = last + 1
            newest[game.machine] = rows[row["id"]] = cast(GameJson, row)
        if rows:
            self.has_unsaved = True
            places = ", ".join(f":{it}" for it in COLUMNS)
            self.connection.execute(f"CREATE TEMP TABLE unsaved ({', '.join(COLUMNS)})")
            self.connection.executemany(f"INSERT INTO unsaved VALUES ({places})", rows.values())
            saved = f"SELECT * FROM {self.table} WHERE id NOT IN (SELECT id FROM unsaved)"
            self.table = f"({saved} UNION ALL SELECT *, 1 FROM unsaved)"

    def games(self, machine: str | None = None, last: int | None = None) -> list[GameJson]:
        """Oldest first."""
        return list(self.each_game(machine, self.id_before(machine, last)))

    def each_game(self, machine: str | None, after: int, most: int = -1) -> Iterator[GameJson]:
        chosen = f"{self.chosen(machine)} AND id > ?2 ORDER BY id LIMIT ?3"
        return map(
            _game, self.rows(", ".join((*COLUMNS, "intact")), chosen, (machine, after, most))
        )

    def chosen(self, machine: str | None) -> str:
        """SQL, with the machine as ?1. The plus keeps SQLite to the order of the ids."""
        return f"FROM {self.table} WHERE {'+machine = ?1' if machine else '?1 IS NULL'}"

    def id_before(self, machine: str | None, last: int | None) -> int:
        """That of the game before the last so many, or 0."""
        if last is None:
            return 0
        chosen = f"{self.chosen(machine)} ORDER BY id DESC LIMIT 1 OFFSET ?2"
        return int(next(self.rows("id", chosen, (machine, last)), [0])[0])

    def game(self, number: int | None = None) -> GameJson:
        """By its id, or the last one."""
        if not self.count():
            raise Failure("no game has been recorded yet. Play one first.")
        if number is None or 0 < number < 2**63:
            after = self.id_before(None, 1) if number is None else number - 1
            for game in self.each_game(None, after, 1):
                if number in (None, game["id"]):
                    return game
        if self.damaged:
            raise Failure(f"the record of {min(self.damaged)} is damaged. {DAMAGE_CURE}")
        raise BadInput(f"there is no game {number}. `rpi-games games` lists them.")

    def count(self) -> int:
        return int(self.connection.execute(f"SELECT count(*) FROM {self.table}").fetchone()[0])

    def games_by_day(self, corrected: bool = False, last: int = 0) -> dict[str, Counter[str]]:
        """Either the games that were corrected or the others, here and in `results_by_level`.

        `last` keeps to so many of the last days with any game, and those without a date.
        """
        days: dict[str, Counter[str]] = {}
        day = DAY
        keys = f"clock_set, {day}, machine"
        if last:
            latest = f"SELECT DISTINCT {day} AS day FROM {self.table} WHERE clock_set = 1"
            since = f"(SELECT min(day) FROM ({latest} ORDER BY 1 DESC LIMIT {last}))"
            groups = self._tally(keys, corrected, f"clock_set = 1 AND {day} >= {since}")
            groups += self._tally(keys, corrected, "clock_set = 0")
        else:
            groups = self._tally(keys, corrected)
        for (clock_set, day, machine), games in groups.items():
            days.setdefault(day if clock_set else "unknown", Counter())[machine] += games
        return dict(sorted(days.items()))

    def results_by_level(self, corrected: bool = False) -> dict[str, dict[str, dict[str, int]]]:
        results: dict[str, dict[str, dict[str, int]]] = {}
        groups = self._tally("machine, opponent, level, result", corrected)
        for (machine, opponent, level, result), games in groups.items():
            tally = results.setdefault(machine, {}).setdefault(
                "two people" if opponent == "human" else level, dict.fromkeys(_OUTCOMES, 0)
            )
            tally[result or "unfinished"] += games
        return results

    def keep_to(self, first: str, last: str) -> None:
        """From now on it has only the games of these days."""
        within = f"clock_set = 1 AND {DAY} BETWEEN '{first}' AND '{last}'"
        self.table = f"(SELECT * FROM {self.table} WHERE {within})"
        self._is_period = True

    def reels(self) -> dict[str, list[str]]:
        reels: dict[str, dict[int, list[str]]] = {}
        for machine, reel, lines in self.rows("machine, reel, lines", "FROM recording"):
            reels.setdefault(machine, {}).setdefault(reel, []).append(lines)
        return {name: ["\n".join(it) for it in found.values()] for name, found in reels.items()}

    def counts(self) -> dict[str, dict[tuple[str, str], int]]:
        """Each machine's sums of its Count effects, by kind and part."""
        counts: dict[str, dict[tuple[str, str], int]] = {}
        unsaved = ((*key, count) for key, count in self._unsaved_counts.items())
        stored = self.rows("machine, kind, part, count", "FROM counts")
        for machine, kind, part, count in (*stored, *unsaved):
            own = counts.setdefault(machine, {})
            own[kind, part] = own.get((kind, part), 0) + count
        return counts

    def fallen_silent(self) -> dict[str, dict[str, int]]:
        """By machine, the inputs that once fired and no longer do, and for how many games."""
        columns = "machine, kind, part, count, last_game"
        rows = [] if self._old else list(self.rows(columns, "FROM counts"))
        played = {row[0]: row[3] for row in rows if row[1] == database.RECORDED}
        silent: dict[str, dict[str, int]] = {}
        for machine, kind, part, count, last_game in rows:
            games = played.get(machine, 0) - last_game - 1  # the game that it fired in is not one
            missed = games * min(count / (last_game + 1), 1)
            dead = games >= SILENT_GAMES and missed >= MISSED_FIRINGS
            if kind == "input" and dead and not self._unsaved_counts[machine, kind, part]:
                silent.setdefault(machine, {})[part] = games
        return silent

    @cached_property
    def _altered(self) -> list[int]:
        query = f"SELECT id FROM checksums CROSS JOIN games WHERE {_ALTERED}"
        if self._is_period:  # which is checked without reading the rest
            query = f"SELECT id FROM {self.table} WHERE NOT intact"
        found = [it for (it,) in self.connection.execute(query)] if self._has_checksums else []
        self.damaged |= {f"game {it}" for it in found}
        return found

    def _tally(self, keys: str, corrected: bool, which: str = "1") -> Counter[tuple[Any, ...]]:
        """All games less the few corrected ones, since each of those counts follows an index."""
        if self._altered:
            which += f" AND id NOT IN ({', '.join(map(str, self._altered))})"

        def count(where: str) -> Counter[tuple[Any, ...]]:
            rest = f"FROM {self.table} WHERE {where} GROUP BY {keys}"
            return Counter({row[:-1]: row[-1] for row in self.rows(f"{keys}, count(*)", rest)})

        apart = count(f"{which} AND id IN (SELECT id FROM {self.table} WHERE corrected)")
        return apart if corrected else count(which) - apart

    def rows(self, columns: str, rest: str, values: Sequence[object] = ()) -> Iterator[Any]:
        """Those that make sense, going by their columns' names."""
        cursor = self.connection.execute(f"SELECT {columns} {rest}", values)
        names = [it[0] for it in cursor.description]
        while rows := cursor.fetchmany(500):
            columns_of_rows = zip(names, zip(*rows, strict=True), strict=True)
            sound = all(_makes_sense(name, it) for name, own in columns_of_rows for it in set(own))
            for row in rows:
                if sound or all(map(_makes_sense, names, row)):
                    yield row
                else:
                    self.damaged.add(f"game {row[0]}" if names[0] == "id" else "some entries")


def _makes_sense(column: str, value: object) -> bool:
    if column in _CHOICES:
        return value in _CHOICES[column]
    if value is None:
        return column in _OPTIONAL
    if column == "duration_s":
        return isinstance(value, int | float) and 0 <= value < 1e9
    if column in _WHOLE:
        return isinstance(value, int) and value >= 0
    return isinstance(value, str)


def _game(row: Iterable[object]) -> GameJson:
    game = dict(zip(COLUMNS, row, strict=False))  # without `intact`
    return cast(GameJson, game | {it: bool(game[it]) for it in FLAGS})
