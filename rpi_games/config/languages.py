"""The languages of a config's cabinet."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.languages.library import Languages

log = logging.getLogger(__name__)


def languages_of(config: Config, offered: Iterable[str] = ()) -> Languages:
    """With the owner's files and the machines' own. `offered` takes the place of the config's."""
    return Languages(offered or config.cabinet.offered, config.folder, _machines_folders(config))


def _machines_folders(config: Config) -> Iterator[Path]:
    for name in config.machines:
        try:
            if folder := installed.machines()[name].catalogues():
                yield Path(folder)
        except (Exception, SystemExit):
            log.exception("%s stays English, since its catalogues cannot be found", name)
