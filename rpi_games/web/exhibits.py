"""Each machine's place on the page. One that is broken is a fault, and spares the others."""

import asyncio
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from rpi_games.core import installed
from rpi_games.core.plain import in_words
from rpi_games.core.spec import MachineSpec
from rpi_games.core.web_view import WebView
from rpi_games.service.cabinet import Cabinet
from rpi_games.web.faults import EXHIBIT_BROKEN
from rpi_games.web.static_files import File, read_folder

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Exhibit:
    view: WebView
    setup: dict[str, object]
    files: dict[str, File]


class Exhibits:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._broken: set[str] = set()
        self.working: dict[str, Exhibit] = {}
        self.levels: dict[str, tuple[str, ...]] = {}

    async def load(self) -> None:
        for name, station in self._cabinet.stations.items():
            with self.guarding(name):
                self.levels[name] = tuple(station.spec.game().LEVELS)
                self.working[name] = await asyncio.to_thread(_load, station.spec)

    def names(self) -> list[str]:
        """In their order, with the machines that the config names but that cannot be loaded."""
        named = {*self._cabinet.stations, *(name for name, _ in self._cabinet.faults())}
        return [it for it in (*installed.machines(), *installed.broken_machines()) if it in named]

    @contextmanager
    def guarding(self, name: str) -> Iterator[None]:
        """For running a machine's own code. An error takes down its exhibit."""
        try:
            yield
        except (Exception, SystemExit) as error:
            if name not in self._broken:
                log.exception("the page cannot show %s", name)
                self._broken.add(name)
                self.working.pop(name, None)
                reason = f"{type(error).__name__}: {error}"[:200]
                self._cabinet.set_fault(f"exhibit {name}", EXHIBIT_BROKEN(name, reason=reason))


def as_json(values: Mapping[str, object]) -> dict[str, object]:
    """What cannot be sent raises here, while it is known whose it is."""
    words: dict[str, object] = in_words(dict(values))
    json.dumps(words, allow_nan=False)
    return words


def _load(spec: MachineSpec) -> Exhibit:
    view = spec.web()
    files = read_folder(view.folder, f"/static/{spec.name}/")
    if f"/static/{spec.name}/index.js" not in files:
        raise FileNotFoundError("its folder has no index.js")
    return Exhibit(view, as_json(view.setup()), files)
