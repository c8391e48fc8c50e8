"""When each standing fault began, and each machine's spells out of order.

Both reach the card only every WRITE_EVERY_S, however a fault flaps. A power cut costs a spell no
more than that, and the time switched off is in none.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from rpi_games.core.clock import Clock, Timer
from rpi_games.service.database import Changes
from rpi_games.service.dates import Dates
from rpi_games.service.fault_log import Key

WRITE_EVERY_S = 600
JOIN_S = 60  # trouble that is back sooner than this is the same spell
SHORTEST_S = 1
FOUND_AGAIN_S = 120  # a fault that shows this soon after a start has stood since before it
_NOTE = "faults-since"


@dataclass
class _Spell:
    began_s: float
    began: str
    clock_set: bool
    ended_s: float | None = None
    written_s: float = 0.0  # the duration that the card has


class Outages:
    def __init__(
        self,
        notes: Mapping[str, object],
        clock: Clock,
        dates: Dates,
        save: Callable[[Changes], None],
    ) -> None:
        self._clock = clock
        self._dates = dates
        self._save = save
        self._started_s = clock.time()
        stored = notes.get(_NOTE)
        self._noted = self._before_start = stored if isinstance(stored, dict) else {}
        self._faults: dict[Key, float | str] = {}  # monotonic until the date is known
        self._spells: dict[tuple[str, str], _Spell] = {}  # the latest, by machine and kind
        self._unwritten = Changes()
        self._timer: Timer | None = None

    def update(self, faults: Collection[Key], troubles: Collection[tuple[str, str]]) -> None:
        """`troubles` are the machines and kinds of spell that stand now."""
        if not (faults or troubles or self._timer):
            return
        now_s = self._clock.time()
        self._faults = {key: self._faults.get(key) or self._onset(key, now_s) for key in faults}
        for trouble, it in self._spells.items():
            if it.ended_s is None and trouble not in troubles:
                it.ended_s = now_s
        for trouble in troubles:
            spell = self._spells.get(trouble)
            if spell and (spell.ended_s is None or now_s - spell.ended_s < JOIN_S):
                spell.ended_s = None
            else:
                self._take_down()
                self._spells[trouble] = _Spell(now_s, *self._dates())
        self._timer = self._timer or self._clock.call_later(WRITE_EVERY_S, self._write_again)

    def since(self, key: Key) -> str | None:
        """The local time at which that fault began, if the clock is set."""
        onset = self._faults.get(key)
        if isinstance(onset, float) and (date := self._date_of(onset)):
            onset = self._faults[key] = date
        return onset if isinstance(onset, str) else None

    def write(self) -> None:
        self._take_down()
        known = {_as_text(key): date for key in self._faults if (date := self.since(key))}
        if known != self._noted:
            self._noted = self._unwritten.notes[_NOTE] = known
        if self._unwritten:
            changes, self._unwritten = self._unwritten, Changes()
            self._save(changes)

    def _write_again(self) -> None:
        self.write()
        standing = self._faults or any(it.ended_s is None for it in self._spells.values())
        self._timer = self._clock.call_later(WRITE_EVERY_S, self._write_again) if standing else None

    def _onset(self, key: Key, now_s: float) -> float | str:
        earlier = self._before_start.get(_as_text(key))
        found_again = isinstance(earlier, str) and now_s - self._started_s < FOUND_AGAIN_S
        return str(earlier) if found_again else float(now_s)

    def _take_down(self) -> None:
        rows = self._unwritten.spells
        for trouble, it in self._spells.items():
            if not it.clock_set and (date := self._date_of(it.began_s)):
                if it.written_s:
                    rows[*trouble, it.began] = (False, 0.0)
                it.began, it.clock_set, it.written_s = date, True, 0.0
            lasted_s = round((it.ended_s or self._clock.time()) - it.began_s, 1)
            if lasted_s >= SHORTEST_S and lasted_s != it.written_s:
                rows[*trouble, it.began] = (it.clock_set, lasted_s)
                it.written_s = lasted_s

    def _date_of(self, moment_s: float) -> str | None:
        now, clock_set = self._dates()
        then = datetime.fromisoformat(now) - timedelta(seconds=round(self._clock.time() - moment_s))
        return then.isoformat() if clock_set else None


def _as_text(key: Key) -> str:
    return " ".join(it or "" for it in key)
