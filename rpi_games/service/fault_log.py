"""Logs faults as they come and go, and remembers the recent ones for a report."""

import logging

from rpi_games.core.faults import Fault
from rpi_games.core.messages import ENGLISH
from rpi_games.core.protocol import RecentFaultJson

log = logging.getLogger(__name__)

# A fault that comes back sooner than this is the same trouble, and is counted, not logged.
QUIET_S = 3600
KEPT = 100

Key = tuple[str | None, str, str]


class FaultLog:
    def __init__(self) -> None:
        self._active: set[Key] = set()
        self._recent: dict[Key, RecentFaultJson] = {}

    def update(self, faults: list[tuple[str | None, Fault]], uptime_s: float) -> None:
        active = {(machine, fault.code, fault.part): fault for machine, fault in faults}
        for key in self._active - active.keys():
            if key in self._recent:
                self._recent[key]["last_s"] = round(uptime_s, 1)
                if self._recent[key]["times"] == 1:
                    log.info("%s: %s has cleared", key[0] or "cabinet", key[1])
        for key, fault in active.items():
            if key not in self._active:
                self._note(key, fault, uptime_s)
        self._active = set(active)

    def recent(self) -> list[RecentFaultJson]:
        return [entry.copy() for entry in self._recent.values()]

    def _note(self, key: Key, fault: Fault, uptime_s: float) -> None:
        entry = self._recent.pop(key, None)
        if entry is None or uptime_s - entry["last_s"] > QUIET_S:
            level = logging.ERROR if fault.stops else logging.WARNING
            message = fault.message.words(ENGLISH)
            log.log(level, "%s: %s: %s", key[0] or "cabinet", fault.code, message)
            entry = {
                "machine": key[0],
                "code": fault.code,
                "message": message,
                "times": 0,
                "last_s": 0,
            }
        self._recent[key] = entry | {"times": entry["times"] + 1, "last_s": round(uptime_s, 1)}
        if len(self._recent) > KEPT:
            del self._recent[next(iter(self._recent))]
