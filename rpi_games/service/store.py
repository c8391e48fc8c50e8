"""The state folder. Whatever has happened to it, the cabinet boots, and nothing is deleted."""

import json
import logging
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from rpi_games.core import paths
from rpi_games.core.faults import Fault
from rpi_games.core.files import replacing, write_durably
from rpi_games.core.messages import Message, verbatim
from rpi_games.service import database
from rpi_games.service.database import Changes, TooNew
from rpi_games.service.faults import LATER_RELEASE, SAVE_FAILED, TOO_NEW, UNREADABLE
from rpi_games.service.set_aside import SetAside

log = logging.getLogger(__name__)

CALIBRATION_VERSION = 2
# An empty file, by which a database that was deleted is told from a first boot.
_HAD_DATABASE = ".had-database"

sync_data = getattr(os, "fdatasync", os.fsync)  # macOS has only the second


class Store:
    """After `load`, the writer threads call it. Only `faults` is for the event loop."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.replaced: dict[str, object] = {}  # the saved games that a restore has just displaced
        self._database = folder / paths.DATABASE
        self._log = folder / f"{paths.DATABASE}-wal"
        self._calibration = folder / paths.CALIBRATION
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int | None, ...] = ()  # the inodes that the connection writes to
        self._current = Changes()  # enough to fill a new database if this one breaks
        self._unwritten = Changes()
        self._untouchable: dict[Path, Fault] = {}
        self._failure: Message | None = None
        self._aside = SetAside(folder)

    def load(self) -> Changes:
        stored = Changes()
        with self._reading(self._database):
            if not self._is_lost() and self._database.exists():
                stored = database.load(self._database)
        with self._reading(self._calibration):
            if self._calibration.exists():
                stored.calibrations = read_calibrations(self._calibration.read_bytes())
        self._remember(stored)
        return stored

    def save(self, changes: Changes) -> None:
        """Never raises for the disk's sake. What could not be written goes with the next save."""
        with self._writing():
            with self._lock:
                self._remember(changes)
                self._unwritten.add(changes)
                if not self._write():
                    return
                written = os.open(self._log, os.O_RDONLY)
            # The card stalls here, so this is outside the lock, where no other machine waits.
            try:
                sync_data(written)
            finally:
                os.close(written)

    def catch_up(self) -> None:
        """Tries a save that has failed again, and writes again what somebody has deleted."""
        with self._writing(), self._lock:
            lacking = Changes(states=self._current.states if self._failure else {})
            if not os.path.exists(self._calibration):
                lacking.calibrations = self._current.calibrations
            self._unwritten.add(lacking)
            self._rescue_if_deleted()
        if self._unwritten:
            self.save(Changes())

    def unsaved(self) -> Changes:
        """What waits for a card that takes it, without the recording."""
        with self._lock:
            owed = Changes()
            owed.add(replace(self._unwritten, recording=[], oldest_reels={}))
            return owed

    def keep_aside(self, name: str, value: object) -> None:
        """For a stored value that its machine could not make sense of."""
        with self._lock:
            self._aside.keep(name, value)

    def acknowledge(self) -> list[str]:
        with self._lock:
            return self._aside.acknowledge()

    def faults(self) -> tuple[Fault, ...]:
        faults = [*self._aside.faults(), *self._untouchable.values()]
        if reason := self._failure:
            faults.append(SAVE_FAILED(str(self.folder), reason=reason))
        return tuple(faults)

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                with suppress(sqlite3.Error, OSError):
                    self._rescue_if_deleted()
            self._disconnect()

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _remember(self, changes: Changes) -> None:
        self._current.add(replace(changes, games=[], counts=Counter(), spells={}))

    def _write(self) -> bool:
        """True if the database's log has something new, which is not synced yet."""
        self._rescue_if_deleted()
        if not self._unwritten:
            return False
        if self._connection is None:
            self.folder.mkdir(parents=True, exist_ok=True)
        if self._unwritten.calibrations and self._calibration not in self._untouchable:
            write_durably(self._calibration, calibration_file(self._current.calibrations))
        self._unwritten.calibrations = {}
        if due := bool(self._unwritten) and self._database not in self._untouchable:
            try:
                self._commit()
            except (sqlite3.Error, ValueError) as error:
                if not database.is_damage(error):
                    raise
                self._put_aside(self._database, error)
                self._owe_everything()
                self._commit()
        self._unwritten, self._failure = Changes(), None
        return due

    def _commit(self) -> None:
        if self._connection is None:
            if self._is_lost():
                self._owe_everything()
            self._connection = database.open_to_write(self._database)
            self._connection.execute("PRAGMA synchronous = NORMAL")  # `save` does the last sync
            self._opened = self._inodes()
            with suppress(OSError):
                (self.folder / _HAD_DATABASE).touch()
        database.commit(self._connection, self._unwritten)

    def _owe_everything(self) -> None:
        owed = self._unwritten
        self._unwritten = Changes(games=owed.games, counts=owed.counts, spells=owed.spells)
        self._unwritten.add(replace(self._current, calibrations={}))

    def _inodes(self) -> tuple[int | None, ...]:
        return tuple(map(_inode, (self._database, self._log)))

    def _is_lost(self) -> bool:
        """Notes it, too."""
        had = self.folder / _HAD_DATABASE
        if not had.exists() or (self._database.exists() and self._database.stat().st_size):
            return False
        self._aside.note_deleted(written_again=False)
        with suppress(OSError):
            had.unlink()
        return True

    def _rescue_if_deleted(self) -> None:
        """An open file outlives its name, so all of it can still be copied."""
        if self._connection is None or (now := self._inodes()) == self._opened:
            return
        log.error("%s was deleted or replaced, and is written again", self._database)
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self._database) as fresh:
            with closing(sqlite3.connect(fresh)) as copy:
                self._connection.backup(copy)
            self._disconnect()
            if now[0] not in (None, self._opened[0]):
                self._aside.move(self._database)
            for suffix in database.SIDE_FILES:
                Path(f"{self._database}{suffix}").unlink(missing_ok=True)
        self._aside.note_deleted(written_again=True)
        self._unwritten.add(Changes(states=self._current.states))  # which opens it again

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, TooNew) as error:
            with self._lock:
                self._failure = _reason(error)
                # The connection may be all that is left of a deleted database.
                if self._inodes() == self._opened:
                    self._disconnect()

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
        self._aside.move(path)
        if path == self._database:
            self._disconnect()
            (self.folder / _HAD_DATABASE).unlink(missing_ok=True)


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _reason(error: Exception) -> Message:
    return verbatim(getattr(error, "strerror", None) or str(error)) or LATER_RELEASE


def calibration_file(machines: dict[str, object]) -> bytes:
    return json.dumps({"version": CALIBRATION_VERSION, "machines": machines}, indent=2).encode()


def read_calibrations(data: bytes) -> dict[str, object]:
    """Raises ValueError or TooNew."""
    match database.from_json(data):
        case {"version": int(version)} if version > CALIBRATION_VERSION:
            raise TooNew
        case {"version": int(), "machines": dict(machines)}:
            return machines
    raise ValueError("this is not a calibration")
