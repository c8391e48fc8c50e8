"""Slow work leaves the event loop through a worker, and its outcome comes back as a callback."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from rpi_games.core.clock import Clock

T = TypeVar("T")


class Worker(Protocol):
    """Does one job at a time, in order."""

    def submit(self, clock: Clock, job: Callable[[], T], done: Callable[[T], None]) -> None:
        """Calls `done` through the clock, or raises the job's exception there."""

    def close(self) -> None:
        """Waits for the jobs that were submitted."""


Workers = Callable[[str], Worker]  # makes a worker for the job of that name


class InlineWorker:
    """Works at once, for a virtual clock."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def submit(self, clock: Clock, job: Callable[[], T], done: Callable[[T], None]) -> None:
        _work(clock, job, done)

    def close(self) -> None:
        pass


class ThreadWorker:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)

    def submit(self, clock: Clock, job: Callable[[], T], done: Callable[[T], None]) -> None:
        self._thread.submit(_work, clock, job, done)

    def close(self) -> None:
        self._thread.shutdown()


class Errand:
    """For one job at a time that may hang on a network or a stick. The service stops without it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def submit(self, clock: Clock, job: Callable[[], T], done: Callable[[T], None]) -> None:
        def work() -> None:
            with suppress(RuntimeError):  # the event loop has closed meanwhile
                _work(clock, job, done)

        threading.Thread(target=work, name=self._name, daemon=True).start()

    def close(self) -> None:
        pass


def _work(clock: Clock, job: Callable[[], Any], done: Callable[[Any], None]) -> None:
    try:
        outcome = job()
    except (Exception, SystemExit) as error:
        clock.call_soon_threadsafe(_raise, error)
    else:
        clock.call_soon_threadsafe(done, outcome)


def _raise(error: BaseException) -> None:
    raise error
