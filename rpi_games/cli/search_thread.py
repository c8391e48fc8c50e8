"""Lets Ctrl-C end a search at once. Python's own handler would wait for the C core to return."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from rpi_games.games import Stop

T = TypeVar("T")


class SearchThread:
    """Runs a game's searches on another thread, and waits for them."""

    def __init__(self, stoppable: bool) -> None:
        self._stop = Stop()
        self._options = {"stop": self._stop} if stoppable else {}
        self._pool = ThreadPoolExecutor(max_workers=1)

    def run(self, search: Callable[..., T], *args: Any, **options: Any) -> T:
        try:
            return self._pool.submit(search, *args, **options, **self._options).result()
        except KeyboardInterrupt:
            self._stop.set()
            raise
