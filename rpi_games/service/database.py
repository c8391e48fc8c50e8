"""The SQLite file: opening and reading it, and what one commit can hold."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from rpi_games.service.schema import MIGRATIONS

VERSION = len(MIGRATIONS)
# What a reader takes for the columns that a database before version 3 lacks.
BEFORE_VERSION_3 = {"corrected": "0", "duration_s": "NULL", "order_known": "1", "board": "NULL"}
RECORDED = "recorded-game"  # the kind of count that numbers a machine's games
SIDE_FILES = ("-wal", "-shm", "-journal")
# The last three come of a schema that has changed, since our statements and rows fit ours.
_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
    *(sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH),
)
_AMENDED = "(SELECT max(id) FROM games WHERE machine = ?1)"
_ADD_GAME = (
    f"REPLACE INTO games VALUES (iif(?9, {_AMENDED}, NULL), ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?10, "
    f"iif(?9, (SELECT round(duration_s + ?11, 1) FROM games WHERE id = {_AMENDED}), ?11), ?12, ?13)"
)
# Of a row of `games`. Releases of SQLite differ in how they spell a fraction.
GAME_CRC = (
    "crc32(CAST(printf('%s,%s,%s,%s,%s,%s,%s,%d,%d,%d,%d,%s', machine, position, first, result, "
    "level, opponent, ended, clock_set, corrected, round(duration_s * 10), order_known, board) "
    "AS BLOB))"
)
_ADD_CHECKSUM = (
    f"INSERT INTO checksums SELECT id, {GAME_CRC} FROM games WHERE id = last_insert_rowid()"
)
# `last_game` is how many games its machine had recorded when the count last rose.
_ADD_COUNT = (
    "INSERT INTO counts VALUES (?1, ?2, ?3, ?4, "
    f"ifnull((SELECT count FROM counts WHERE machine = ?1 AND kind = '{RECORDED}'), 0)) "
    "ON CONFLICT (machine, kind, part) DO UPDATE "
    "SET count = count + ?4, last_game = iif(?4, excluded.last_game, last_game)"
)


class TooNew(Exception):
    """Written by a later release."""


class GameRow(NamedTuple):
    """The columns of `games` after the id. One that `amends` replaces its machine's last row."""

    machine: str
    position: str | None
    first: str
    result: str | None
    level: str
    opponent: str
    ended: str
    clock_set: bool
    amends: bool
    corrected: bool = False
    duration_s: float | None = None  # of one that amends: what it adds
    order_known: bool = True
    board: str | None = None


@dataclass
class Changes:
    """What one commit adds. Read from a database, it is all that the service needs at boot."""

    states: dict[str, object] = field(default_factory=dict)  # as JSON, by machine
    played_s: dict[str, float | None] = field(default_factory=dict)  # of the games under way
    # By machine and key: the value set, and the config's value at that time. None forgets it.
    settings: dict[tuple[str, str], tuple[str, str] | None] = field(default_factory=dict)
    games: list[GameRow] = field(default_factory=list)
    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    recording: list[tuple[str, int, str]] = field(default_factory=list)
    oldest_reels: dict[str, int] = field(default_factory=dict)
    calibrations: dict[str, object] = field(default_factory=dict)  # these go to a file of their own
    # By machine, kind and beginning: whether the clock was set, and the seconds. 0 forgets it.
    spells: dict[tuple[str, str, str], tuple[bool, float]] = field(default_factory=dict)
    notes: dict[str, object] = field(default_factory=dict)  # the cabinet's own, as JSON

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def add(self, later: "Changes") -> None:
        self.states |= later.states
        self.played_s |= later.played_s
        self.settings |= later.settings
        self.games += later.games
        self.counts.update(later.counts)
        self.oldest_reels |= later.oldest_reels
        rows = self.recording + later.recording
        self.recording = [row for row in rows if row[1] >= self.oldest_reels.get(row[0], 0)]
        self.calibrations |= later.calibrations
        self.spells |= later.spells
        self.notes |= later.notes

    def as_json(self) -> dict[str, Any]:
        pairs = {name: [*vars(self)[name].items()] for name in ("settings", "counts", "spells")}
        return vars(self) | pairs

    @classmethod
    def from_json(cls, sent: dict[str, Any]) -> "Changes":
        changes = cls(**sent)
        changes.settings = {tuple(key): it and tuple(it) for key, it in sent["settings"]}
        changes.counts = Counter({tuple(key): count for key, count in sent["counts"]})
        changes.spells = {tuple(key): tuple(it) for key, it in sent.get("spells", ())}
        changes.games = [GameRow(*game) for game in sent["games"]]
        return changes


def from_json(text: str | bytes) -> Any:
    """Raises nothing but ValueError."""
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy."""
    if isinstance(error, sqlite3.ProgrammingError):  # a mistake of the program's
        return False
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return code in _DAMAGE
    return isinstance(error, ValueError)


def open_to_read(path: Path) -> sqlite3.Connection:
    """Needs no room on the card, and no right to write."""
    # With no log there is no writer. SQLite would make one even to read, which a read-only card
    # refuses, and which the service could not use afterwards if it were another user's.
    if not any(Path(f"{path}{suffix}").exists() for suffix in ("-wal", "-journal")):
        return _reader(path, "&immutable=1")
    try:
        return _reader(path, "")
    except sqlite3.OperationalError as error:
        if is_damage(error) or error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
    # The log's shared index cannot be made, so nobody is writing. This way it is kept in memory.
    if Path(f"{path}-wal").exists():
        return _reader(path, "&vfs=unix-none", "PRAGMA locking_mode = EXCLUSIVE")
    return _reader(path, "&immutable=1")  # a journal is there only while the file is first made


def _reader(path: Path, options: str, first: str = "") -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro{options}", uri=True)
    try:
        connection.execute(first)
        connection.create_function("crc32", 1, zlib.crc32)
        version_of(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_write(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=2, check_same_thread=False)
    try:
        version = version_of(connection)
        connection.create_function("crc32", 1, zlib.crc32)
        # With a write-ahead log a commit is one sync, and a reader never holds up a move.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        migrate(connection, version)
    except BaseException:
        connection.close()
        raise
    return connection


def migrate(connection: sqlite3.Connection, version: int) -> None:
    if steps := MIGRATIONS[version:]:
        script = f"BEGIN; {''.join(steps)} PRAGMA user_version = {VERSION}; COMMIT;"
        connection.executescript(script)


def load(path: Path) -> Changes:
    """Checks the whole file and reads what a boot needs, without changing it."""
    with closing(open_to_read(path)) as connection:
        return _read(connection)


def commit(connection: sqlite3.Connection, changes: Changes) -> None:
    settings, spells = changes.settings.items(), changes.spells.items()
    statements: dict[str, Collection[Sequence[object]]] = {
        "INSERT INTO states (machine, state, crc) VALUES (?1, ?2, crc32(CAST(?2 AS BLOB))) "
        "ON CONFLICT (machine) DO UPDATE SET state = ?2, crc = excluded.crc": [
            (machine, json.dumps(state)) for machine, state in changes.states.items()
        ],
        "UPDATE states SET played_s = ?2 WHERE machine = ?1": changes.played_s.items(),
        "REPLACE INTO settings VALUES (?, ?, ?, ?)": [(*key, *it) for key, it in settings if it],
        "DELETE FROM settings WHERE machine = ? AND key = ?": [k for k, it in settings if not it],
        _ADD_COUNT: [(*key, count) for key, count in changes.counts.items()],
        "INSERT INTO recording VALUES (NULL, ?, ?, ?)": changes.recording,
        "DELETE FROM recording WHERE machine = ? AND reel < ?": changes.oldest_reels.items(),
        "REPLACE INTO spells VALUES (?, ?, ?, ?, ?)": [(*key, *it) for key, it in spells if it[1]],
        "DELETE FROM spells WHERE machine = ? AND kind = ? AND began = ?": [
            key for key, it in spells if not it[1]
        ],
        "REPLACE INTO notes VALUES (?, ?)": [
            (name, json.dumps(value)) for name, value in changes.notes.items()
        ],
    }
    with connection:
        for game in changes.games:
            connection.execute(_ADD_GAME, game)
            connection.execute(_ADD_CHECKSUM)
        for statement, rows in statements.items():
            if rows:
                connection.executemany(statement, rows)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise TooNew
    if version < 0:
        raise ValueError("its version is below zero")
    return version


def is_blank(connection: sqlite3.Connection) -> bool:
    """As it is on a card that was full at the first boot."""
    tables = connection.execute("SELECT 1 FROM sqlite_master")
    return version_of(connection) == 0 and not tables.fetchone()


def _read(connection: sqlite3.Connection) -> Changes:
    rows = connection.execute
    version = version_of(connection)
    if is_blank(connection):
        return Changes()
    if (verdict := rows("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise ValueError(verdict)

    def select(query: str, *types: type) -> list[Any]:
        """One flipped bit can change a value's type, which SQLite's own check lets pass."""
        found = rows(f"SELECT {query}").fetchall()
        if any(tuple(map(type, row)) != types for row in found):
            raise ValueError("a value has the wrong type")
        return found

    checked = "crc IS NULL OR crc = crc32(CAST(state AS BLOB))" if version >= 4 else "1"
    states = select(f"machine, state, {checked} FROM states", str, str, int)
    settings = select("machine, key, value, value_in_config FROM settings", str, str, str, str)
    timed = "machine, played_s FROM states WHERE played_s IS NOT NULL"
    notes = {}
    for name, text in select("name, value FROM notes", str, str) if version >= 5 else ():
        with suppress(ValueError):  # a note is not worth all the games
            notes[name] = from_json(text)
    return Changes(
        notes=notes,
        played_s=dict(select(timed, str, float)) if version >= 3 else {},
        # No machine can resume from bare text, so only that game is set aside.
        states={name: from_json(text) if intact else text for name, text, intact in states},
        settings={row[:2]: row[2:] for row in settings},
        recording=select("machine, reel, lines FROM recording ORDER BY id", str, int, str),
    )
