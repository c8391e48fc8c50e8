"""A backup: one zip file with all that a new card needs. The database is streamed both ways."""

import errno
import json
import lzma
import os
import re
import shutil
import sqlite3
import struct
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from rpi_games import __version__
from rpi_games.core import paths
from rpi_games.core.files import replacing, sync_file
from rpi_games.core.plain import Json
from rpi_games.errors import BadInput, Failure
from rpi_games.service import database
from rpi_games.service.database import Changes
from rpi_games.service.game_log import open_game_log
from rpi_games.service.store import calibration_file, read_calibrations

FORMAT, VERSION = "rpi-games backup", 2
LIMIT_BYTES = 8 * 1024 * 1024  # of all but the database, which only has to fit on the card
MANIFEST = "manifest.json"
CONFIG = "config/config.toml"
PLAIN_FILES = (paths.CALIBRATION, paths.LAST_GOOD_CONFIG, paths.SIMULATED_WORLD)
_PIECE_BYTES = 256 * 1024
_SQLITE = b"SQLite format 3\0"
_END = struct.Struct("<4s6xH10x")  # a zip's last record: its mark, and how many files it has
_DAMAGE = (
    *(ValueError, EOFError, RuntimeError, OverflowError, struct.error),
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
)

Files = dict[str, bytes]


def file_name(cabinet: str, date: str) -> str:
    """In the letters that any file system and any shell take."""
    plain = unicodedata.normalize("NFKD", cabinet.casefold()).encode("ascii", "ignore").decode()
    return "-".join(["rpi-games", *re.findall("[a-z0-9]+", plain[:60]), date]) + ".zip"


def daily_number(path: Path) -> int | None:
    """None for any file but a daily backup."""
    if path.is_file() and not path.is_symlink():
        with suppress(BadInput):
            number = json.loads(small_files(path)[MANIFEST]).get("daily")
            return number if isinstance(number, int) else None
    return None


def pack_with_unsaved(
    state_dir: Path, files: Files, target: Path, unsaved: Callable[[], Changes], about: Json
) -> None:
    pack(state_dir, files, target, owed := unsaved(), about)
    if owed and not unsaved():  # it has caught up meanwhile
        pack(state_dir, files, target, None, about)


def pack(
    state_dir: Path,
    config_files: Files,
    target: Path,
    owed: Changes | None = None,
    about: Json | None = None,
) -> None:
    """`owed` is what the service could not save. Only the target's disk needs any room."""
    manifest = {"format": FORMAT, "version": VERSION, "release": __version__, **(about or {})}
    files = {MANIFEST: json.dumps(manifest).encode(), **config_files, **_plain_files(state_dir)}
    if owed and owed.calibrations:
        stored = files.get(paths.CALIBRATION, calibration_file({}))
        files[paths.CALIBRATION] = calibration_file(read_calibrations(stored) | owed.calibrations)
    if sum(map(len, files.values())) > LIMIT_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        raise Failure(f"{largest} is over the limit of {LIMIT_BYTES >> 20} MB. Shorten it.")
    with (
        replacing(target) as fresh,
        zipfile.ZipFile(fresh, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        tempfile.TemporaryDirectory(prefix=".rpi-games-", dir=target.parent) as folder,
    ):
        for name, data in files.items():
            # With a ZipInfo it has a fixed date: zip cannot hold a clock that says 1970.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        copy = Path(folder, paths.DATABASE)
        _copy_database(state_dir, copy, owed)
        archive.write(copy, paths.DATABASE)


def _plain_files(state_dir: Path) -> Files:
    files = {}
    for name in PLAIN_FILES:
        with suppress(FileNotFoundError), (state_dir / name).open("rb") as file:
            files[name] = file.read(LIMIT_BYTES + 1)
    try:
        read_calibrations(files.get(paths.CALIBRATION, calibration_file({})))
    except (ValueError, database.TooNew):
        raise Failure(
            f"{state_dir / paths.CALIBRATION} is damaged or from a later release, so the backup "
            "could not be restored. Move that file away, and try again."
        ) from None
    return files


def _copy_database(state_dir: Path, copy: Path, owed: Changes | None) -> None:
    """The copy must pass the check that a restore makes."""
    with open_game_log(state_dir) as record, _no_room_as_os_error():
        with closing(sqlite3.connect(copy)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            record.connection.backup(target)
        if owed:
            with closing(database.open_to_write(copy)) as target:
                database.commit(target, owed)
        try:
            database.load(copy)
        except (sqlite3.Error, ValueError):  # a flaw in the recording is not worth all the games
            with closing(sqlite3.connect(copy)) as target, target:
                target.execute("DELETE FROM recording")
            database.load(copy)


@contextmanager
def _no_room_as_os_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        name = getattr(error, "sqlite_errorname", None)
        if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) from None
        raise


def small_files(path: Path, name: str = "") -> Files:
    """All but the database. Raises BadInput, which calls the file by `name` if one is given."""
    with _refusing(name or str(path)), zipfile.ZipFile(path) as archive:
        wanted = [
            it
            for it in archive.infolist()
            if it.filename in (MANIFEST, *PLAIN_FILES) or it.filename.startswith("config/")
        ]
        if sum(it.file_size for it in wanted) > LIMIT_BYTES:
            raise ValueError(f"its small files are over the limit of {LIMIT_BYTES >> 20} MB")
        files = {}
        for it in wanted:
            with archive.open(it) as file:
                files[it.filename] = file.read(LIMIT_BYTES + 1)
        _check_manifest(files.get(MANIFEST, b"null"))
        if paths.DATABASE not in archive.namelist():
            raise ValueError("it has no database")
        _check_contents(path, archive)
        with archive.open(paths.DATABASE) as file:
            if file.read(len(_SQLITE)) != _SQLITE:
                raise ValueError("its database is none")
        if paths.CALIBRATION in files:
            read_calibrations(files[paths.CALIBRATION])
    return files


def unpack(path: Path, folder: Path, name: str = "") -> None:
    """The state's files, checked and synced. Raises BadInput, or OSError for the folder's disk."""
    name = name or str(path)
    files = small_files(path, name)
    with zipfile.ZipFile(path) as archive:
        size_bytes = archive.getinfo(paths.DATABASE).file_size
        if size_bytes > shutil.disk_usage(folder).free:
            reason = f"{os.strerror(errno.ENOSPC)} for the backup's {size_bytes / 1e6:.1f} MB"
            raise OSError(errno.ENOSPC, reason)
        with (folder / paths.DATABASE).open("wb") as file:
            file.writelines(_pieces(archive, name))
    with _refusing(name):
        database.load(folder / paths.DATABASE)
    for it in files.keys() & PLAIN_FILES:
        (folder / it).write_bytes(files[it])
    for it in (paths.DATABASE, *files.keys() & PLAIN_FILES):
        sync_file(folder / it)


def _pieces(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    with _refusing(name), archive.open(paths.DATABASE) as file:
        while piece := file.read(_PIECE_BYTES):
            yield piece


def _check_contents(path: Path, archive: zipfile.ZipFile) -> None:
    """The list of contents has no checksum, and one flipped bit in it can hide a file."""
    for it in archive.infolist():
        archive.open(it).close()  # a name is stored twice, and this compares the two
    with path.open("rb") as file:
        file.seek(-_END.size, os.SEEK_END)
        mark, count = _END.unpack(file.read())
    if mark == b"PK\5\6" and count != len(archive.infolist()):
        raise ValueError("its list of contents is damaged")


def _check_manifest(data: bytes) -> None:
    match database.from_json(data):
        case {"format": str(name), "version": int(version)} if name == FORMAT:
            if version > VERSION:
                raise database.TooNew
        case _:
            raise ValueError("it has no manifest")


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except database.TooNew:
        raise BadInput(f"{name} was made by a later release. Upgrade rpi-games first.") from None
    except (OSError, sqlite3.Error, *_DAMAGE) as why:
        # Damage can also send zipfile to a place before the file's start, or to bzip2.
        if isinstance(why, OSError) and why.errno not in (None, errno.EINVAL):
            raise BadInput(f"{name}: {why.strerror}. Check the path and its permissions.") from None
        raise BadInput(
            f"{name} is not a whole backup ({why!s:.200}). Use a file from `rpi-games backup`."
        ) from None
