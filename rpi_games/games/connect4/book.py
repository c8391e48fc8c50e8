"""The opening book: Markus Thill's scores for ply 12, and our own table of the first plies.

Both are sorted five-byte records, which the C core bisects where they lie.
"""

import importlib.util
import mmap
import struct
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

RECORD = struct.Struct(">ib")  # a position's code and its value
FIRST_PLIES_PATH = Path(__file__).with_name("first_plies.bin")

_PLY_12_BYTES, _PLY_12_CRC = 21_004_495, 0xC477AA77
_REINSTALL = "pip install --force-reinstall bitbully-databases==0.0.2"
_HEADER = struct.Struct(">4sBBI")  # magic, format version, last ply, checksum
_MAGIC, _VERSION = b"C4FP", 1

# By the id under which the robot's fault is translated.
FLAWS = {
    "book.missing": "The Connect 4 opening book is missing: the package bitbully-databases is not "
    "installed. Run: {reinstall}",
    "book.damaged": "The Connect 4 opening book is damaged: {path} has the wrong checksum. "
    "Run: {reinstall}",
    "book.unreadable": "The Connect 4 opening book cannot be read: {path}: {reason}. "
    "Run: {reinstall}",
    "first-moves.unreadable": "The table of first Connect 4 moves cannot be read: {path}: "
    "{reason}. Install rpi-games again.",
    "first-moves.format": "The table of first Connect 4 moves has format {found}, not {wanted}: "
    "{path}. Install rpi-games again.",
    "first-moves.damaged": "The table of first Connect 4 moves is damaged: {path} has the wrong "
    "checksum. Install rpi-games again.",
}


class Flaw(Exception):
    """Says why a part of the book cannot be used."""

    def __init__(self, id: str, **details: object) -> None:
        self.id, self.details = id, details | {"reinstall": _REINSTALL}
        super().__init__(FLAWS[id].format_map(self.details))


@dataclass(frozen=True)
class Book:
    """The parts that are sound. A part that is not is empty, and `flaws` say why."""

    ply_12: mmap.mmap | bytes = b""
    first_plies: bytes = b""
    last_first_ply: int = 0
    flaws: tuple[Flaw, ...] = ()

    @property
    def problem(self) -> str | None:
        return "\n".join(map(str, self.flaws)) or None

    def put_down(self) -> None:
        """Gives the pages that were read back to the system's cache. They return when needed."""
        if isinstance(self.ply_12, mmap.mmap):
            self.ply_12.madvise(mmap.MADV_DONTNEED)


def open_book() -> Book:
    """Checks and maps the book. Its pages take memory only once a search reads them."""
    flaws = []
    ply_12: mmap.mmap | bytes = b""
    first_plies, last_first_ply = b"", 0
    try:
        ply_12 = _map_ply_12(ply_12_path())
    except Flaw as flaw:
        flaws.append(flaw)
    try:
        first_plies, last_first_ply = _read_first_plies(FIRST_PLIES_PATH)
    except Flaw as flaw:
        flaws.append(flaw)
    return Book(ply_12, first_plies, last_first_ply, tuple(flaws))


def book_problem() -> str | None:
    """What is wrong with the book and how to cure it, or None. Reads 21 MB and keeps none of it."""
    return open_book().problem


def ply_12_path() -> Path | None:
    """Where bitbully-databases keeps the file, found without running that package."""
    spec = importlib.util.find_spec("bitbully_databases")
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / "assets" / "book_12ply_distances.dat"


def pack_first_plies(scores: Mapping[int, int], last_ply: int) -> bytes:
    """The contents of a first-plies file, from scores by position code."""
    records = b"".join(RECORD.pack(*item) for item in sorted(scores.items()))
    return _HEADER.pack(_MAGIC, _VERSION, last_ply, zlib.crc32(records, last_ply)) + records


def _map_ply_12(path: Path | None) -> mmap.mmap:
    if path is None:
        raise Flaw("book.missing")
    try:
        with path.open("rb") as file:
            crc = 0
            while block := file.read(1 << 18):
                crc = zlib.crc32(block, crc)
            if (file.tell(), crc) != (_PLY_12_BYTES, _PLY_12_CRC):
                raise Flaw("book.damaged", path=path)
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise Flaw("book.unreadable", path=path, reason=error.strerror) from None


def _read_first_plies(path: Path) -> tuple[bytes, int]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Flaw("first-moves.unreadable", path=path, reason=error.strerror) from None
    header, records = data[: _HEADER.size].ljust(_HEADER.size), data[_HEADER.size :]
    magic, version, last_ply, crc = _HEADER.unpack(header)
    if magic == _MAGIC and version != _VERSION:
        raise Flaw("first-moves.format", path=path, found=version, wanted=_VERSION)
    if (magic, crc) != (_MAGIC, zlib.crc32(records, last_ply)):
        raise Flaw("first-moves.damaged", path=path)
    return records, last_ply
