"""A table's settings as `set` has left them."""

import logging
import sqlite3
import tomllib
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from rpi_games.config.cabinet import Config
from rpi_games.config.settings import Settable
from rpi_games.config.unattended import CabinetSettings
from rpi_games.core import paths
from rpi_games.errors import BadInput
from rpi_games.service import database
from rpi_games.service.database import Changes

log = logging.getLogger(__name__)

_T = TypeVar("_T", bound=Settable)


class KeptSettings(Generic[_T]):
    """Whatever is to be saved goes into the `changes` that are passed in."""

    def __init__(self, name: str, configured: _T, stored: Changes, changes: Changes) -> None:
        self._name = name
        self._configured = self.now = configured
        for (table, key), setting in stored.settings.items():
            if table == name and setting:
                self._apply(key, *setting, changes)

    def _apply(self, key: str, value: str, value_in_config: str, changes: Changes) -> None:
        """Of `set` and an edit of the config, whichever came later wins."""
        try:
            if self._configured.setting(key).value == value_in_config:
                self.now = self.now.with_setting(key, value)
            else:
                changes.settings[self._name, key] = None
        except BadInput as error:
            log.warning("%s: a saved setting is passed over: %s", self._name, error)

    def change(self, key: str, value: str, changes: Changes) -> None:
        self.now = self.now.with_setting(key, value)
        now = self.now.setting(key)
        changes.settings[self._name, now.key] = (now.value, self._configured.setting(key).value)


def kept_tables(config: Config, stored: Changes) -> dict[str, KeptSettings[Any]]:
    """Each machine's and the cabinet's, for when no service runs."""
    tables = {**config.machines, "cabinet": config.cabinet}
    return {name: KeptSettings(name, it, stored, Changes()) for name, it in tables.items()}


def stored_name(state_dir: Path) -> str:
    """The cabinet's as it last ran, for when no service runs. Empty if that cannot be read."""
    with suppress(OSError, ValueError, sqlite3.Error, database.TooNew):
        path = state_dir / paths.LAST_GOOD_CONFIG
        table = tomllib.loads(path.read_text().replace("\u00a0", " ")) if path.exists() else {}
        named = CabinetSettings(name=table.get("cabinet", {}).get("name", ""))
        with closing(database.open_to_read(state_dir / paths.DATABASE)) as connection:
            rows = connection.execute("SELECT * FROM settings WHERE machine = 'cabinet'")
            stored = Changes(settings={row[:2]: row[2:] for row in rows})
        return KeptSettings("cabinet", named, stored, Changes()).now.name
    return ""
