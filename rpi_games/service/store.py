"""The state folder. Whatever has happened to it, the cabinet boots, and nothing is deleted."""

import itertools
import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from rpi_games.core import paths
from rpi_games.core.faults import Fault
from rpi_games.core.files import sync_folder, write_durably
from rpi_games.core.messages import Message, verbatim
from rpi_games.service import database
from rpi_games.service.database import Changes, TooNew
from rpi_games.service.faults import LATER_RELEASE, SAVE_FAILED, SET_ASIDE, TOO_NEW, UNREADABLE

log = logging.getLogger(__name__)

CALIBRATION_VERSION = 1
# What is set aside has the first name until the operator acknowledges it, then the second.
UNSEEN, SEEN = "damaged", "acknowledged"


class Store:
    """After `load`, only the writer thread calls it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = folder / paths.DATABASE
        self._calibration = folder / paths.CALIBRATION
        self._connection: sqlite3.Connection | None = None
        self._current = Changes()  # enough to fill a new database if this one breaks
        self._unwritten = Changes()
        self._untouchable: dict[Path, Fault] = {}
        self._failure: Message | None = None
        self._set_aside: list[Path] = []

    def load(self) -> Changes:
        stored = Changes()
        with suppress(OSError):
            self._set_aside = sorted(self.folder.glob(f"*.{UNSEEN}-*[0-9]"))
        with self._reading(self._database):
            stored = database.load(self._database) if self._database.exists() else stored
        with self._reading(self._calibration):
            if self._calibration.exists():
                stored.calibrations = read_calibrations(self._calibration.read_bytes())
        self._remember(stored)
        return stored

    def save(self, changes: Changes) -> None:
        """Never raises for the disk's sake. What could not be written goes with the next save."""
        self._remember(changes)
        self._unwritten.add(changes)
        if not self._unwritten:
            return
        try:
            self._write()
        except (OSError, sqlite3.Error, TooNew) as error:
            self._failure = _reason(error)
            self.close()
        else:
            self._failure = None

    def retry(self) -> None:
        self._unwritten.add(Changes(states=self._current.states))
        self.save(Changes())

    def keep_aside(self, name: str, value: object) -> None:
        """For a stored value that its machine could not make sense of."""
        with suppress(OSError):
            aside = self._free_name(self.folder / f"{name}.json")
            write_durably(aside, json.dumps(value).encode())
            self._set_aside.append(aside)

    def acknowledge(self) -> list[str]:
        seen = []
        for aside in list(self._set_aside):
            for file in self.folder.glob(f"{aside.name}*"):
                if file.name.removeprefix(aside.name) in ("", *database.SIDE_FILES):
                    file.rename(file.with_name(file.name.replace(UNSEEN, SEEN)))
            self._set_aside.remove(aside)
            seen.append(str(aside.with_name(aside.name.replace(UNSEEN, SEEN))))
        sync_folder(self.folder)
        return seen

    def faults(self) -> tuple[Fault, ...]:
        faults = [SET_ASIDE(str(path)) for path in self._set_aside]
        faults += self._untouchable.values()
        if self._failure:
            faults.append(SAVE_FAILED(str(self.folder), reason=self._failure))
        return tuple(faults)

    def close(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _remember(self, changes: Changes) -> None:
        self._current.add(replace(changes, games=[], counts=Counter()))

    def _write(self) -> None:
        if self._connection is None:
            self.folder.mkdir(parents=True, exist_ok=True)
        if self._unwritten.calibrations and self._calibration not in self._untouchable:
            content = {"version": CALIBRATION_VERSION, "machines": self._current.calibrations}
            write_durably(self._calibration, json.dumps(content, indent=2).encode())
        self._unwritten.calibrations = {}
        if self._unwritten and self._database not in self._untouchable:
            try:
                self._commit()
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                self._put_aside(self._database, error)
                games, counts = self._unwritten.games, self._unwritten.counts
                self._unwritten = Changes(games=games, counts=counts)
                self._unwritten.add(replace(self._current, calibrations={}))
                self._commit()
        self._unwritten = Changes()

    def _commit(self) -> None:
        self._connection = self._connection or database.open_to_write(self._database)
        database.commit(self._connection, self._unwritten)

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            try:
                yield
            except (sqlite3.Error, ValueError) as error:
                if not database.is_damage(error):
                    raise
                self._put_aside(path, error)
        except TooNew:
            self._untouchable[path] = TOO_NEW(str(path))
        except (OSError, sqlite3.Error) as error:
            self._untouchable[path] = UNREADABLE(str(path), reason=_reason(error))

    def _put_aside(self, path: Path, error: Exception) -> None:
        log.error("%s is damaged: %s", path, error)
        aside = self._free_name(path)
        # The log goes first: left behind by a power cut, it would be played into the new file.
        for suffix in (*database.SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        sync_folder(self.folder)
        if path == self._database:
            self.close()
        self._set_aside.append(aside)

    def _free_name(self, path: Path) -> Path:
        number = next(
            n
            for n in itertools.count(1)
            if not any(Path(f"{path}.{mark}-{n}").exists() for mark in (UNSEEN, SEEN))
        )
        return Path(f"{path}.{UNSEEN}-{number}")


def _reason(error: Exception) -> Message:
    return verbatim(getattr(error, "strerror", None) or str(error)) or LATER_RELEASE


def read_calibrations(data: bytes) -> dict[str, object]:
    """Raises ValueError or TooNew."""
    match json.loads(data):
        case {"version": int(version)} if version > CALIBRATION_VERSION:
            raise TooNew
        case {"version": int(), "machines": dict(machines)}:
            return machines
    raise ValueError("this is not a calibration")
