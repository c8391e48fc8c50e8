"""Reads the record of play.

The reader opens the database itself, in its own process or thread, so that a long list never
takes the event loop's time.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rpi_games.core import paths
from rpi_games.errors import BadInput, Failure
from rpi_games.service import database

COLUMNS = (
    "id",
    "machine",
    "position",
    "first",
    "result",
    "level",
    "opponent",
    "ended",
    "clock_set",
)
_OUTCOMES = ("player", "machine", "draw", "unfinished")
_ROW_AS_JSON = (
    "json_object("
    + "".join(f"'{column}', {column}, " for column in COLUMNS[:-1])
    + "'clock_set', json(iif(clock_set, 'true', 'false')))"
)
# Our own words and moves are all that is stored, and none of them needs quoting.
_ROW_AS_CSV = f"printf('{','.join(['%s'] * len(COLUMNS))}', {', '.join(COLUMNS)})"


@contextmanager
def open_game_log(state_dir: Path) -> Iterator["GameLog"]:
    path = state_dir / paths.DATABASE
    try:
        path.stat()
        with closing(database.open_to_read(path)) as connection:
            yield GameLog(connection)
    except database.TooNew:
        raise Failure(f"{path} was written by a later release. Upgrade rpi-games.") from None
    except FileNotFoundError:
        raise Failure(f"there is no {path}. Check the folder, and `rpi-games status`.") from None
    except (PermissionError, sqlite3.Error) as error:
        raise Failure(
            f"cannot read {path}: {getattr(error, 'strerror', error)}. "
            "See `rpi-games status`, or try with sudo."
        ) from None


class GameLog:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def games(self, machine: str | None = None, last: int | None = None) -> list[dict[str, Any]]:
        """Oldest first."""
        rows = self._select(", ".join(COLUMNS), machine, last)
        return [dict(zip(COLUMNS, row, strict=True)) for row in rows]

    def as_json(self, machine: str | None = None, last: int | None = None) -> str:
        """SQLite spells it, which is several times as fast as the json module."""
        return "[" + ",\n ".join(row[0] for row in self._select(_ROW_AS_JSON, machine, last)) + "]"

    def as_csv(self, machine: str | None = None, last: int | None = None) -> str:
        rows = self._select(_ROW_AS_CSV, machine, last)
        return "\n".join([",".join(COLUMNS), *(row[0] for row in rows)])

    def game(self, number: int | None = None) -> dict[str, Any]:
        """By its id, or the last one."""
        found = self.games(last=1)
        if not found:
            raise Failure("no game has been recorded yet. Play one first.")
        if number is None:
            return found[0]
        query = f"SELECT {', '.join(COLUMNS)} FROM games WHERE id = ?"
        if 0 < number <= found[0]["id"] and (row := self._all(query, number)):
            return dict(zip(COLUMNS, row[0], strict=True))
        raise BadInput(f"there is no game {number}. `rpi-games games` lists them.")

    def count(self) -> int:
        return int(self._all("SELECT count(*) FROM games")[0][0])

    def statistics(self) -> dict[str, Any]:
        """Each query follows an index, so that nothing has to be sorted."""
        days: dict[str, Counter[str]] = {}
        for clock_set, day, machine, games in self._all(
            "SELECT clock_set, substr(ended, 1, 10), machine, count(*) FROM games GROUP BY 1, 2, 3"
        ):
            days.setdefault(day if clock_set else "unknown", Counter())[machine] += games
        results: dict[str, dict[str, dict[str, int]]] = {}
        for machine, opponent, level, result, games in self._all(
            "SELECT machine, opponent, level, result, count(*) FROM games GROUP BY 1, 2, 3, 4"
        ):
            tally = results.setdefault(machine, {}).setdefault(
                "two people" if opponent == "human" else level, dict.fromkeys(_OUTCOMES, 0)
            )
            tally[result or "unfinished"] += games
        by_day = dict(sorted(days.items()))
        return {"games_by_day": by_day, "results_by_level": results, **self._counts()}

    def reels(self) -> dict[str, list[str]]:
        reels: dict[str, dict[int, list[str]]] = {}
        for machine, reel, lines in self._all("SELECT machine, reel, lines FROM recording"):
            reels.setdefault(machine, {}).setdefault(reel, []).append(lines)
        return {name: ["\n".join(it) for it in found.values()] for name, found in reels.items()}

    def _counts(self) -> dict[str, Any]:
        drops: dict[str, dict[str, int]] = {}
        never_fired: dict[str, list[str]] = {}
        unproved = 0
        for machine, kind, part, count in self._all("SELECT * FROM counts"):
            if kind in ("drop", "misdrop"):
                drops.setdefault(part, {"drops": 0, "misdrops": 0})[f"{kind}s"] += count
            elif kind == "input" and count == 0:
                never_fired.setdefault(machine, []).append(part)
            elif kind == "unproved":
                unproved += count
        return {"drops_by_column": drops, "unproved_moves": unproved, "never_fired": never_fired}

    def _select(self, what: str, machine: str | None, last: int | None) -> list[tuple[Any, ...]]:
        query = (
            f"SELECT {what} FROM games WHERE ?1 IS NULL OR machine = ?1 ORDER BY id DESC LIMIT ?2"
        )
        return self._all(query, machine, -1 if last is None else last)[::-1]

    def _all(self, query: str, *values: Any) -> list[tuple[Any, ...]]:
        return self.connection.execute(query, values).fetchall()
