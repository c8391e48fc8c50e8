"""Each machine's place on the page. One that is broken is a fault, and spares the others."""

import asyncio
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rpi_games.config.section import Section
from rpi_games.core import installed
from rpi_games.core.plain import in_words
from rpi_games.core.web_view import WebView
from rpi_games.service.cabinet import Cabinet
from rpi_games.web.faults import EXHIBIT_BROKEN

log = logging.getLogger(__name__)


class Exhibits:
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self._broken: set[str] = set()
        self.views: dict[str, WebView] = {}  # those that work
        self.levels: dict[str, tuple[str, ...]] = {}
        # In their order, with the machines that the config names but that cannot be loaded.
        named = {*cabinet.stations, *(name for name, _ in cabinet.faults())}
        known = (*installed.machines(), *installed.broken_machines())
        self.names = [name for name in known if name in named]

    async def load(self) -> None:
        for name, station in self.cabinet.stations.items():
            with self.guarding(name):
                self.levels[name] = tuple(station.spec.game().LEVELS)
                self.views[name] = await asyncio.to_thread(station.spec.web)

    def settings(self, name: str) -> Section:
        return self.cabinet.stations[name].store.settings

    @contextmanager
    def guarding(self, name: str) -> Iterator[None]:
        """For running a machine's own code. An error takes down its exhibit."""
        try:
            yield
        except (Exception, SystemExit) as error:
            if name not in self._broken:
                log.exception("the page cannot show %s", name)
                self._broken.add(name)
                self.views.pop(name, None)
                reason = f"{type(error).__name__}: {error}"[:200]
                self.cabinet.set_fault(f"exhibit {name}", EXHIBIT_BROKEN(name, reason=reason))


def as_json(values: Mapping[str, object]) -> dict[str, object]:
    """What cannot be sent raises here, while it is known whose it is."""
    words: dict[str, object] = in_words(dict(values))
    json.dumps(words, allow_nan=False)
    return words
