"""A restore is all or nothing, although the config and the state lie in different folders.

1. `stage` writes all that needs room: the state's files into `restore/`, with a plan, and the
   config's files beside the places where they belong.
2. One rename decides. It is that of the first config file that changes, or else that of
   `restore/` itself. The service may not write the config, so the command makes that rename.
3. `finish` runs whenever the service starts. If the deciding rename was made, it makes the others,
   and can be cut short at any of them. If not, it throws the staged files away.
"""

import hashlib
import itertools
import json
import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from rpi_games.core import paths
from rpi_games.core.files import sync_folder, write_durably
from rpi_games.service import backup, database

STAGED = "restore"
UPLOAD = "restore.part"
PENDING_ZIP = "restore.zip"  # release 0.2 kept a whole backup waiting under this name
_UNFINISHED = "restore.new"
_PLAN, _BEFORE, _ABSENT = "plan.json", "before", ".absent"
_UNTOLD = ".untold"  # beside the old database, until the machines know that it was displaced

Plan = Sequence[tuple[str, str]]  # each config file that changes, and its new content's digest


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def beside(path: Path) -> Path:
    """Where a config file's new content waits."""
    return path.with_name(f"{path.name}.restoring")


def stage(state_dir: Path, file: Path, plan: Plan, name: str = "") -> None:
    """Raises BadInput or OSError, and then leaves nothing behind."""
    discard(state_dir)
    folder = state_dir / _UNFINISHED
    try:
        (folder / _BEFORE).mkdir(parents=True)
        if not replaced_games(state_dir):  # else the boards are as an earlier restore found them
            (folder / _BEFORE / _UNTOLD).touch()
        backup.unpack(file, folder, name)
        for it in backup.PLAIN_FILES:
            if not (folder / it).exists():
                (folder / f"{it}{_ABSENT}").touch()
        write_durably(folder / _PLAN, json.dumps(plan).encode())
        give_to_owner(state_dir, [folder, *folder.iterdir()])
        folder.rename(state_dir / STAGED)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    sync_folder(state_dir)


def discard(state_dir: Path) -> None:
    """By way of a rename, since half a staged folder would look like a restore half finished."""
    shutil.rmtree(state_dir / _UNFINISHED, ignore_errors=True)
    with suppress(FileNotFoundError):
        if any(it.name != _UNTOLD for it in (state_dir / STAGED / _BEFORE).iterdir()):
            _keep_before(state_dir)  # a restore failed halfway, and another takes its place
    with suppress(FileNotFoundError):
        (state_dir / STAGED).rename(state_dir / _UNFINISHED)
        sync_folder(state_dir)
        shutil.rmtree(state_dir / _UNFINISHED)


def finish(state_dir: Path) -> Path | None:
    """Returns where the old state went, if there was a restore to finish."""
    staged = state_dir / STAGED
    # Unlike Path.exists, os.path.exists is False in a folder that is barred.
    if os.path.exists(state_dir / PENDING_ZIP):
        stage(state_dir, state_dir / PENDING_ZIP, ())
        (state_dir / PENDING_ZIP).unlink()
    with suppress(OSError):
        (state_dir / UPLOAD).unlink()
    shutil.rmtree(state_dir / _UNFINISHED, ignore_errors=True)
    if not os.path.exists(staged):
        return None
    plan = [(Path(path), wanted) for path, wanted in json.loads((staged / _PLAN).read_bytes())]
    old = None
    if (staged / _BEFORE).exists():
        if plan and not _holds(*plan[0]) and (staged / paths.DATABASE).exists():
            discard(state_dir)
            return None
        old = _swap(state_dir)
    for path, wanted in plan[1:]:
        if _holds(beside(path), wanted):
            beside(path).rename(path)
            sync_folder(path.parent)
    discard(state_dir)
    return old


def _swap(state_dir: Path) -> Path:
    staged, before = state_dir / STAGED, state_dir / STAGED / _BEFORE
    for name in (paths.DATABASE, *backup.PLAIN_FILES):
        fresh, absent = staged / name, staged / f"{name}{_ABSENT}"
        if not (fresh.exists() or absent.exists()):
            continue
        for it in (name + suffix for suffix in (*database.SIDE_FILES, "")):
            with suppress(FileNotFoundError):
                (state_dir / it).rename(before / it)
        sync_folder(before)
        if fresh.exists():
            fresh.rename(state_dir / name)
        absent.unlink(missing_ok=True)
        sync_folder(state_dir)
    return _keep_before(state_dir)


def _keep_before(state_dir: Path) -> Path:
    before = state_dir / STAGED / _BEFORE
    folders = (state_dir / f"before-restore-{number}" for number in itertools.count(1))
    return before.rename(next(folder for folder in folders if not folder.exists()))


def replaced_games(state_dir: Path) -> dict[str, object]:
    """The saved games that a restore has displaced, whose pieces still lie on the boards."""
    with suppress(OSError, ValueError, TypeError, sqlite3.Error, database.TooNew):
        for note in state_dir.glob(f"before-restore-*/{_UNTOLD}"):
            with closing(database.open_to_read(note.with_name(paths.DATABASE))) as connection:
                rows = connection.execute("SELECT machine, state FROM states")
                return {machine: database.from_json(state) for machine, state in rows}
    return {}


def forget_replaced(state_dir: Path) -> None:
    """Once the machines have been told of them."""
    with suppress(OSError):
        for note in state_dir.glob(f"before-restore-*/{_UNTOLD}"):
            note.unlink()


def _holds(path: Path, wanted: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == wanted


def give_to_owner(state_dir: Path, fresh: list[Path]) -> None:
    """Under sudo they would be root's, and the service could not write to them."""
    if os.geteuid() == 0:
        owner = state_dir.stat()
        for path in fresh:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
