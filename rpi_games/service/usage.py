"""How much the cabinet was played in a period, and how long it was out of order.

Days and hours are those of the cabinet's own clock, as they were recorded. A game counts in the
hour in which it ended.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from heapq import merge
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from rpi_games.service.database import version_of
from rpi_games.service.game_log import DAY, GameLog
from rpi_games.service.period import Period

HOUR_S = 3600
_SPELLS = ("stopped", "fault", "closed")
_LONGEST_S = 10 * 366 * 24 * HOUR_S  # a longer game or spell is a damaged one
_WHEN = re.compile(r"\d{4}-\d\d-\d\d ([01]\d|2[0-3])| ")
_SLOT = itemgetter(0)

K = TypeVar("K")


class Slot(NamedTuple):
    day: str  # empty, as is the hour, where the clock was not set
    hour: str  # 00 to 23
    machine: str


@dataclass(slots=True)
class Figures:
    games: int = 0
    given_up: int = 0
    timed: int = 0  # finished games whose length was measured
    timed_s: float = 0
    stopped_s: float = 0
    fault_s: float = 0
    closed_s: float = 0

    def add(self, other: "Figures") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def as_json(self) -> dict[str, float | None]:
        return {
            "games": self.games,
            "given_up": self.given_up,
            "timed_games": self.timed,
            "total_length_s": round(self.timed_s),
            "mean_length_s": round(self.timed_s / self.timed) if self.timed else None,
            "hours_out_of_order": _in_hours(self.stopped_s),
            "hours_with_fault": _in_hours(self.fault_s),
            "hours_closed": _in_hours(self.closed_s),
        }


class Usage:
    """Iterating gives each slot once, in order, and never holds more than a day's games."""

    def __init__(self, log: GameLog, period: Period) -> None:
        self._log, self._period = log, period
        self.undated = Figures()  # what the period cannot hold; known after the iteration

    def __iter__(self) -> Iterator[tuple[Slot, Figures]]:
        spells = sorted(_spells(self._log, self._period), key=_SLOT)
        for slot, found in groupby(
            merge(_games(self._log, self._period), spells, key=_SLOT), _SLOT
        ):
            apart = self._period and not slot.day
            figures = self.undated if apart else Figures()
            for _, it in found:
                figures.add(it)
            if not apart:
                yield slot, figures

    def sums(self, *keys: Callable[[Slot], K]) -> list[dict[K, Figures]]:
        """By each of these keys, in one pass."""
        sums: list[dict[K, Figures]] = [defaultdict(Figures) for _ in keys]
        for slot, figures in self:
            for key, own in zip(keys, sums, strict=True):
                own[key(slot)].add(figures)
        return [dict(sorted(it.items(), key=_SLOT)) for it in sums]

    def as_json(self) -> dict[str, Any]:
        """Each sum is by machine."""
        machines, days, hours = self.sums(
            lambda it: ("", it.machine),
            lambda it: (it.day, it.machine),
            lambda it: (it.hour, it.machine),
        )
        return {
            "by_machine": {name: it.as_json() for (_, name), it in machines.items()},
            "by_day": _nested(days),
            "by_hour": _nested(hours),
            "undated": self.undated.as_json(),
        }


def _nested(sums: dict[tuple[str, str], Figures]) -> dict[str, dict[str, object]]:
    found: dict[str, dict[str, object]] = {}
    for (when, machine), figures in sums.items():
        found.setdefault(when, {})[machine] = figures.as_json()
    return found


def _games(log: GameLog, period: Period) -> Iterator[tuple[Slot, Figures]]:
    """A query for each day follows the index, where one for all would sort the whole record."""
    yield from _grouped(log, "'', ''", "clock_set = 0")
    days = f"FROM {log.table} WHERE clock_set = 1 AND {DAY} BETWEEN ? AND ?"
    for (day,) in sorted(log.rows(f"DISTINCT {DAY}", days, period.bounds)):
        yield from _grouped(log, "?1, substr(ended, 12, 2)", f"clock_set = 1 AND {DAY} = ?1", day)


def _grouped(log: GameLog, when: str, which: str, *values: str) -> Iterator[tuple[Slot, Figures]]:
    timed = "iif(result IS NULL, NULL, duration_s)"
    sums = f"count(*), sum(result IS NULL), count({timed}), total({timed})"
    query = f"SELECT {when}, machine, intact, min(id), {sums} FROM {log.table} WHERE {which}"
    for row in log.connection.execute(f"{query} GROUP BY 2, 3, 4 ORDER BY 2, 3, 4", values):
        slot, (intact, first_id), figures = Slot(*row[:3]), row[3:5], Figures(*row[5:])
        readable = isinstance(slot.machine, str) and _WHEN.fullmatch(f"{slot.day} {slot.hour}")
        if intact and readable and 0 <= figures.timed_s <= _LONGEST_S * figures.timed:
            yield slot, figures
        else:
            log.damaged.add(f"game {first_id}" if figures.games == 1 else "some entries")


def _spells(log: GameLog, period: Period) -> Iterator[tuple[Slot, Figures]]:
    columns = "machine, kind, began, clock_set, duration_s"
    stored = log.rows(columns, "FROM spells") if version_of(log.connection) >= 5 else ()
    spells = {row[:3]: row[3:] for row in stored} | log.unsaved_spells
    for (machine, kind, began), (clock_set, lasted_s) in spells.items():
        if not (
            kind in _SPELLS and _is_time(began) and lasted_s is not None and lasted_s < _LONGEST_S
        ):
            log.damaged.add("some entries")
            continue
        pieces = _hours(began, lasted_s, period) if clock_set else [("", "", lasted_s)]
        for day, hour, piece_s in pieces:
            figures = Figures()
            setattr(figures, f"{kind}_s", piece_s)
            yield Slot(day, hour, machine), figures


def _is_time(text: str) -> bool:
    try:
        return datetime.fromisoformat(text).year < 9000
    except ValueError:
        return False


def _hours(began: str, duration_s: float, period: Period) -> Iterator[tuple[str, str, float]]:
    """A spell, cut at each full hour."""
    now = datetime.fromisoformat(began).replace(tzinfo=None)
    end = now + timedelta(seconds=duration_s)
    now = max(now, datetime.fromisoformat(period.bounds[0]))
    while now < end and now.date() <= (period.until or end.date()):
        then = min(now.replace(minute=0, second=0, microsecond=0) + timedelta(hours=1), end)
        yield str(now.date()), f"{now.hour:02}", (then - now).total_seconds()
        now = then


def _in_hours(seconds: float) -> float:
    """A plain 0 is a number in every country's spreadsheet, as 0.0 is not."""
    return round(seconds / HOUR_S, 4) or 0
