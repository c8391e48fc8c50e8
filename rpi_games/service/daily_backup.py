"""A backup on each day on which the cabinet runs, into a folder that may hold other files too.

It is due whenever the folder has none of today's, so no hour can be missed by being switched off.
"""

import errno
import logging
import os
import re
import secrets
import shutil
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rpi_games.core.clock import Timer
from rpi_games.core.faults import Fault
from rpi_games.core.files import sync_folder
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.faults import BACKUP_FAILED, BACKUP_NO_FOLDER
from rpi_games.service.store import Store
from rpi_games.service.workers import Worker

log = logging.getLogger(__name__)

FIRST_S = 20  # after the start, which has enough to do
LOOK_EVERY_S = 60
LOOK_FOR_FOLDER_EVERY_S = 10
RETRIES_S = (60, 300, 900)  # each try may fill the stick again. The last repeats
LIMIT_S = 3600  # a network share that has gone away neither answers nor fails
_NOTE = "backups"


@dataclass(frozen=True)
class Job:
    """All of it runs on a thread."""

    folder: Path
    keep: int
    store: Store
    config: Path | None
    name: str
    mark: str  # of this name and record of play, so that it takes no other's backups for its own
    day: str
    anew: bool  # even if that day has one

    def run(self) -> Fault | None:
        try:
            if self.folder.is_relative_to(self.store.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
            # Any other is never made: in a missing stick's place, that would fill the card.
            if not (self.folder.is_dir() and os.access(self.folder, os.W_OK | os.X_OK)):
                return BACKUP_NO_FOLDER(str(self.folder))
            self._back_up()
        except OSError as error:
            return BACKUP_FAILED(str(self.folder), reason=error.strerror or error)
        except Exception as error:  # whatever it is, the backups must not end unnoticed
            return BACKUP_FAILED(str(self.folder), reason=str(error).rstrip("."))
        return None

    def _back_up(self) -> None:
        from rpi_games.service import backup, backup_files  # zipfile and more

        target = self.folder / backup.file_name(self.name, f"{self.day}-{self.mark}")
        before, _, after = target.name.rpartition(self.day)
        ours = re.compile(rf"{re.escape(before)}\d{{4}}-\d\d-\d\d{re.escape(after)}")
        named = [it for it in self.folder.iterdir() if ours.fullmatch(it.name)]
        # They are numbered, since a date may be wrong.
        numbers = {it: number for it in named if (number := backup.daily_number(it))}
        if self.anew or target not in numbers:
            numbers[target] = max(numbers.values(), default=0) + 1
            scratch = self.folder / f".{before}{self.mark}"
            shutil.rmtree(scratch, ignore_errors=True)  # what a power cut has left
            scratch.mkdir()
            try:
                fresh = scratch / target.name
                config = self.config if self.config and self.config.exists() else None
                about = {"cabinet": self.name, "daily": numbers[target]}
                files = backup_files.config_files(config)
                backup.pack_with_unsaved(self.store.folder, files, fresh, self.store.unsaved, about)
                fresh.replace(target)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
            sync_folder(self.folder)
            log.info("made the backup %s", target)
        others = sorted(numbers.keys() - {target}, key=numbers.__getitem__, reverse=True)
        for old in others[self.keep - 1 :]:
            old.unlink()
            sync_folder(self.folder)


class DailyBackup:
    def __init__(self, cabinet: Cabinet, config: Path | None, worker: Worker) -> None:
        self._cabinet = cabinet
        self._config = config
        self._worker = worker
        self._done: str | None = None  # the day
        self._failures = 0
        cabinet.scope.call_later(FIRST_S, self._look)

    def _look(self) -> None:
        cabinet, table = self._cabinet, self._cabinet.config.backups
        now, clock_set = cabinet.dates()
        if (day := now[:10]) == self._done:
            cabinet.scope.call_later(LOOK_EVERY_S, self._look)
            return
        assert table.folder
        cabinet.note(_NOTE, cabinet.notes.get(_NOTE) or secrets.token_hex(8))
        mark = f"{zlib.crc32(f'{cabinet.notes[_NOTE]} {cabinet.settings.name}'.encode()):08x}"
        # A clock that is not set stands still at night, so a new day may have yesterday's date.
        name, anew = cabinet.settings.name, not clock_set
        job = Job(table.folder, table.keep, cabinet.store, self._config, name, mark, day, anew)
        overdue = BACKUP_FAILED(str(table.folder), reason=os.strerror(errno.ETIMEDOUT))
        deadline = cabinet.scope.call_later(LIMIT_S, cabinet.set_fault, "backup", overdue)
        done = partial(self._finished, day, deadline)
        cabinet.saver.after_all(lambda: self._worker.submit(cabinet.scope, job.run, done))

    def _finished(self, day: str, deadline: Timer, fault: Fault | None) -> None:
        deadline.cancel()
        self._cabinet.set_fault("backup", fault)
        if fault is None:
            self._done, self._failures, wait_s = day, 0, LOOK_EVERY_S
        elif fault.code == BACKUP_NO_FOLDER.code:
            self._failures, wait_s = 0, LOOK_FOR_FOLDER_EVERY_S
        else:
            wait_s = RETRIES_S[min(self._failures, len(RETRIES_S) - 1)]
            self._failures += 1
        self._cabinet.scope.call_later(wait_s, self._look)
