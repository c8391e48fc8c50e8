"""Saves on the writer thread, so that a stalled SD card holds up no input."""

from collections.abc import Callable
from typing import TypeVar

from rpi_games.core.clock import Clock, Timer
from rpi_games.core.faults import Fault
from rpi_games.service.database import Changes
from rpi_games.service.faults import SAVE_FAILED
from rpi_games.service.store import Store
from rpi_games.service.workers import Worker

RETRY_S = 5

T = TypeVar("T")


class Saver:
    def __init__(
        self, store: Store, worker: Worker, clock: Clock, on_faults: Callable[[], None]
    ) -> None:
        self._store = store
        self._worker = worker
        self._clock = clock
        self._on_faults = on_faults
        self._retry: Timer | None = None
        self.faults = store.faults()
        self._watch_failure()

    def save(self, changes: Changes, done: Callable[[], None] = lambda: None) -> None:
        """Calls `done` once these and all earlier changes are committed, or have failed."""
        self.use(lambda store: store.save(changes), lambda _: done())

    def use(self, job: Callable[[Store], T], done: Callable[[T], None] = lambda _: None) -> None:
        def finished(outcome: tuple[T, tuple[Fault, ...]]) -> None:
            value, faults = outcome
            if faults != self.faults:
                self.faults = faults
                self._on_faults()
            self._watch_failure()
            done(value)

        self._worker.submit(self._clock, lambda: (job(self._store), self._store.faults()), finished)

    def close(self) -> None:
        self._worker.close()
        self._store.close()

    def _watch_failure(self) -> None:
        if self._retry is None and any(fault.code == SAVE_FAILED.code for fault in self.faults):
            self._retry = self._clock.call_later(RETRY_S, self._try_again)

    def _try_again(self) -> None:
        self._retry = None
        self.use(Store.retry)
