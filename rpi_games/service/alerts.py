"""Tells a webhook of each fault that stands, and again when it has cleared.

There is no queue. What is sent next follows from how the faults differ from what the webhook has
been told, and that is kept over a restart. Faults of one machine and code are one case.
"""

import asyncio
import logging
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from rpi_games.core.clock import Timer
from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message, sentences, verbatim
from rpi_games.core.plain import dump, load
from rpi_games.errors import Failure
from rpi_games.service import webhook
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.faults import ALERT_FAILED, CONFIG_BROKEN
from rpi_games.service.workers import Worker

log = logging.getLogger(__name__)

# Translators: a message to the staff's phones. {problem} is a whole sentence.
CLEARED = Message("alert.cleared", "This is over: {problem}")
TEST = Message("alert.test", "This is a test. The cabinet's faults will be reported here.")

BURST = 10  # so many messages may go at once,
REFILL_S = 600  # and after that one in this time
RETRIES_S = (2, 5, 15, 60, 300, 900)  # the last repeats
FAILURES_FOR_A_FAULT = 3
# A fault must stay away twice as long to clear each time that it has come back, up to this.
LONGEST_AWAY_S = 3600
FORGOTTEN_S = 6 * 3600  # without it, after which it starts afresh
FOUND_AGAIN_S = 60  # a machine that has just started needs a while to notice a stuck button
_NOTE = "alerts"

Post = Callable[[str, Mapping[str, object]], str | None]


@dataclass
class Report:
    """Of a fault that has stood for long enough. It lasts until its clearing has been sent."""

    machine: str | None
    code: str
    parts: list[str]
    problem: str
    cure: str
    since: str | None
    found_in_play: bool  # and so not looked for while its machine is closed
    sent: bool = False


@dataclass
class _Kept:
    allowance: int = BURST
    reports: list[Report] = field(default_factory=list)
    mark: int | None = None  # of the address that they went to. Another has been told nothing


@dataclass
class _Case:
    changed_s: float
    faults: list[Fault] = field(default_factory=list)  # as they stand now
    stood_s: float = 0.0  # until `changed_s`. It adds up, or one that flickers would never be told
    clearings: int = 0
    cleared_s: float = 0.0
    report: Report | None = None


class Alerts:
    def __init__(self, cabinet: Cabinet, worker: Worker, post: Post = webhook.post) -> None:
        self._cabinet, self._clock = cabinet, cabinet.scope
        self._config = cabinet.config.alerts
        self._worker = worker
        self._post = partial(post, self._config.webhook)
        kept = _Kept()
        with suppress(ValueError):
            kept = load(_Kept, cabinet.notes.get(_NOTE, {}))
        now_s = self._clock.time()
        self._mark = zlib.crc32(self._config.webhook.encode())
        reports = kept.reports if kept.mark in (None, self._mark) else []
        self._cases = {(it.machine, it.code): _Case(now_s, report=it) for it in reports}
        self._allowance = min(max(kept.allowance, 0), BURST)
        self._refill_s = now_s + REFILL_S
        self._watched_since_s = dict.fromkeys([None, *cabinet.stations], now_s)
        self._failures = 0
        self._retry_s = 0.0
        self._sending = False
        self._seen: object = None
        self._timer: Timer | None = None
        cabinet.listeners.append(self._take_note)
        self._take_note()

    def _take_note(self) -> None:
        faults = [it for it in self._cabinet.faults() if it[1].code != ALERT_FAILED.code]
        closed = {name for name, it in self._cabinet.stations.items() if it.closed}
        if (faults, closed) == self._seen:
            return
        self._seen, now_s = (faults, closed), self._clock.time()
        standing: dict[tuple[str | None, str], list[Fault]] = {}
        for machine, fault in faults:
            standing.setdefault((machine, fault.code), []).append(fault)
            self._cases.setdefault((machine, fault.code), _Case(now_s))
        for key, case in self._cases.items():
            if bool(case.faults) != (key in standing):
                if case.faults:
                    case.stood_s += now_s - case.changed_s
                elif now_s - case.changed_s >= self._config.after_s:
                    case.stood_s = 0.0
                case.changed_s = now_s
            case.faults = standing.get(key, [])
        for name in self._cabinet.stations:
            if name in closed:
                self._watched_since_s.pop(name, None)
            else:
                self._watched_since_s.setdefault(name, now_s)
        self._look_in(0)

    def _look_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else self._clock.call_later(seconds, self._look)

    def _look(self) -> None:
        now_s, later_s, owed = self._clock.time(), list[float](), list[_Case]()
        if self._allowance < BURST and now_s >= self._refill_s:
            self._allowance, self._refill_s = self._allowance + 1, now_s + REFILL_S
        for (machine, _), case in self._cases.items():
            if (due_s := self._due_s(case)) is not None and due_s > now_s:
                later_s.append(due_s)
            elif due_s is not None:
                case.report = case.report or self._report(machine, case.faults)
                owed.append(case)
        if owed and not self._sending and now_s < self._retry_s:
            later_s.append(self._retry_s)
        elif owed and not self._sending and (self._allowance or self._failures):
            self._send(min(owed, key=_urgency))
        if self._allowance < BURST:
            later_s.append(self._refill_s)
        reports = [it.report for it in self._cases.values() if it.report]
        if reports or self._allowance < BURST or _NOTE in self._cabinet.notes:
            self._cabinet.note(_NOTE, dump(_Kept(self._allowance, reports, self._mark)))
        self._look_in(min(later_s) - now_s + 0.001 if later_s else None)

    def _due_s(self, case: _Case) -> float | None:
        """When its next message is due, if nothing changes."""
        report, after_s = case.report, self._config.after_s
        if report is None:
            return case.changed_s + after_s - case.stood_s if case.faults else None
        if not report.sent:
            return 0.0
        in_play = report.found_in_play and report.machine in self._cabinet.stations
        machine = report.machine if in_play else None
        if case.faults or machine not in self._watched_since_s:
            return None
        away_s = max(after_s, min(max(after_s, 1) * 2**case.clearings, LONGEST_AWAY_S))
        started_s = self._watched_since_s[machine]
        unsure_until_s = started_s + FOUND_AGAIN_S if case.changed_s <= started_s else 0
        return max(case.changed_s + away_s, unsure_until_s)

    def _report(self, machine: str | None, faults: list[Fault]) -> Report:
        first, station = faults[0], self._cabinet.stations.get(machine or "")
        if first.code == CONFIG_BROKEN.code:  # its reason may quote a secret
            first = CONFIG_BROKEN(first.part, reason="")
        return Report(
            machine,
            first.code,
            parts=[it.part for it in faults if it.part],
            problem=self._in_words(sentences(first.problem, *(it.problem for it in faults[1:3]))),
            cure=self._in_words(first.cure),
            since=self._cabinet.outages.since((machine, first.code, first.part)),
            found_in_play=station is not None and first in station.status.faults,
        )

    def _send(self, case: _Case) -> None:
        report = case.report
        assert report
        if not self._failures:  # a message is paid for once, however often it is tried
            if self._allowance == BURST:
                self._refill_s = self._clock.time() + REFILL_S
            self._allowance -= 1
        problem, station = (
            verbatim(report.problem),
            self._cabinet.stations.get(report.machine or ""),
        )
        words = (
            CLEARED(problem=problem) if report.sent else sentences(problem, verbatim(report.cure))
        )
        alert = webhook.alert_json(
            self._cabinet.settings.name,
            station.spec.title if station else report.machine or "",
            self._in_words(words),
            state="cleared" if report.sent else "standing",
            code=report.code,
            machine=report.machine,
            parts=report.parts,
            since=report.since,
        )
        self._sending = True
        self._worker.submit(self._clock, partial(self._post, alert), partial(self._answered, case))

    def _answered(self, case: _Case, failure: str | None) -> None:
        report, now_s = case.report, self._clock.time()
        assert report
        self._sending = False
        if failure:
            self._retry_s = now_s + RETRIES_S[min(self._failures, len(RETRIES_S) - 1)]
            self._failures += 1
        else:
            log.info(
                "told the webhook that %s %s", report.code, "cleared" if report.sent else "stands"
            )
            self._failures = 0
            if report.sent:
                case.report, case.stood_s = None, 0.0
                case.clearings, case.cleared_s = min(case.clearings + 1, 12), now_s
            elif now_s - case.cleared_s > FORGOTTEN_S:
                case.clearings = 0
            report.sent = True
        lasting = failure and self._failures >= FAILURES_FOR_A_FAULT
        self._cabinet.set_fault("alerts", ALERT_FAILED(reason=failure) if lasting else None)
        self._look()

    def _in_words(self, message: Message) -> str:
        return in_its_language(self._cabinet, message)


def _urgency(case: _Case) -> tuple[bool, bool, float]:
    """Bad news first, and of that a machine that has stopped."""
    clearing = case.report is not None and case.report.sent
    return clearing, not any(it.stops for it in case.faults), case.changed_s


def in_its_language(cabinet: Cabinet, message: Message) -> str:
    languages = cabinet.languages
    return message.words(languages.catalogue(languages.offer.default)).strip()


async def send_trial(cabinet: Cabinet) -> None:
    """Raises Failure if it does not arrive."""
    if not (url := cabinet.config.alerts.webhook):
        raise Failure("no webhook is set. Add it under [alerts] in the config, and restart.")
    keys: dict[str, object] = {"code": "test", "machine": None, "parts": [], "since": None}
    words = in_its_language(cabinet, TEST)
    alert = webhook.alert_json(cabinet.settings.name, "", words, state="test", **keys)
    if reason := await asyncio.to_thread(webhook.post, url, alert):
        raise Failure(f"the alert did not arrive: {reason}. {ALERT_FAILED.cure}")
