"""A backup: one zip file with all that a new card needs.

A restore is first put in the state folder whole, and unpacked when the service next starts. So a
power cut at any moment leaves either the old state or a restore that will still happen.
"""

import io
import itertools
import json
import os
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from rpi_games import __version__
from rpi_games.core import paths
from rpi_games.core.files import sync_folder, write_durably
from rpi_games.errors import BadInput
from rpi_games.service import database
from rpi_games.service.game_log import open_game_log
from rpi_games.service.store import read_calibrations

FORMAT, VERSION = "rpi-games backup", 1
LIMIT_BYTES = 256 * 1024 * 1024  # packed, and unpacked
MANIFEST = "manifest.json"
CONFIG = "config/config.toml"
PENDING = "restore.zip"
_PLAIN_FILES = (paths.CALIBRATION, paths.LAST_GOOD_CONFIG, paths.SIMULATED_WORLD)

Files = dict[str, bytes]


def pack(state_dir: Path, config_files: Files) -> bytes:
    manifest = {"format": FORMAT, "version": VERSION, "release": __version__}
    files = {MANIFEST: json.dumps(manifest).encode(), **config_files}
    with open_game_log(state_dir) as record, tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, paths.DATABASE)
        with closing(sqlite3.connect(copy)) as target:
            record.connection.backup(target)
        files[paths.DATABASE] = copy.read_bytes()
    for name in _PLAIN_FILES:
        with suppress(FileNotFoundError):
            files[name] = (state_dir / name).read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unpack(path: Path) -> Files:
    """Checks every part, and raises BadInput unless the whole backup can be used."""
    try:
        with zipfile.ZipFile(path) as archive:
            size_bytes = max(path.stat().st_size, sum(it.file_size for it in archive.infolist()))
            if size_bytes > LIMIT_BYTES:
                raise ValueError(f"it is over the limit of {LIMIT_BYTES >> 20} MB")
            files = {name: archive.read(name) for name in archive.namelist()}
        _check(files)
    except database.TooNew:
        raise BadInput(f"{path} was made by a later release. Upgrade rpi-games first.") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Check the path and its permissions.") from None
    except (
        ValueError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
        sqlite3.Error,
    ) as why:
        raise BadInput(
            f"{path} is not a whole backup ({why}). Use a file from `rpi-games backup`."
        ) from None
    return files


def _check(files: Files) -> None:
    match json.loads(files.get(MANIFEST, b"null")):
        case {"format": str(name), "version": int(version)} if name == FORMAT:
            if version > VERSION:
                raise database.TooNew
        case _:
            raise ValueError("it has no manifest")
    if paths.DATABASE not in files:
        raise ValueError("it has no database")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, paths.DATABASE).write_bytes(files[paths.DATABASE])
        database.load(Path(folder, paths.DATABASE))
    if paths.CALIBRATION in files:
        read_calibrations(files[paths.CALIBRATION])


def finish_restore(state_dir: Path) -> Path | None:
    """Unpacks a pending restore, if there is one, and returns where the old state went."""
    pending = state_dir / PENDING
    if not os.path.exists(pending):  # unlike Path.exists, False in a folder that is barred
        return None
    files = unpack(pending)
    # Everything is written before anything is moved, in case the card is full.
    fresh = {
        it: state_dir / f"{it}.restored" for it in (paths.DATABASE, *_PLAIN_FILES) if it in files
    }
    for name, path in fresh.items():
        write_durably(path, files[name])
    folders = (state_dir / f"before-restore-{number}" for number in itertools.count(1))
    old = next(folder for folder in folders if not folder.exists())
    old.mkdir()
    database_files = [paths.DATABASE + suffix for suffix in (*database.SIDE_FILES, "")]
    for name in (*database_files, *_PLAIN_FILES):
        with suppress(FileNotFoundError):
            (state_dir / name).rename(old / name)
    sync_folder(old)
    for name, path in fresh.items():
        path.rename(state_dir / name)
    sync_folder(state_dir)
    pending.unlink()
    sync_folder(state_dir)
    return old
