"""A table's settings as `set` has left them."""

import logging
from typing import Any, Generic, TypeVar

from rpi_games.config.cabinet import Config
from rpi_games.config.settings import Settable
from rpi_games.errors import BadInput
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
