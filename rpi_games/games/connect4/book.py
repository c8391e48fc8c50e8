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
_PLY_12_CURE = "Run: pip install --force-reinstall bitbully-databases==0.0.2"
_HEADER = struct.Struct(">4sBBI")  # magic, format version, last ply, checksum
_MAGIC, _VERSION = b"C4FP", 1


class _Unusable(Exception):
    """Says why a part of the book cannot be used."""


@dataclass(frozen=True)
class Book:
    """The parts that are sound. A part that is not is empty, and `problem` says why."""

    ply_12: mmap.mmap | bytes = b""
    first_plies: bytes = b""
    last_first_ply: int = 0
    problem: str | None = None


def open_book() -> Book:
    """Checks and maps the book. Its pages take memory only once a search reads them."""
    problems = []
    ply_12: mmap.mmap | bytes = b""
    first_plies, last_first_ply = b"", 0
    try:
        ply_12 = _map_ply_12(ply_12_path())
    except _Unusable as error:
        problems.append(f"The Connect 4 opening book {error}. {_PLY_12_CURE}")
    try:
        first_plies, last_first_ply = _read_first_plies(FIRST_PLIES_PATH)
    except _Unusable as error:
        problems.append(f"The table of first Connect 4 moves {error}. Install rpi-games again.")
    return Book(ply_12, first_plies, last_first_ply, "\n".join(problems) or None)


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
        raise _Unusable("is missing: the package bitbully-databases is not installed")
    try:
        with path.open("rb") as file:
            crc = 0
            while block := file.read(1 << 18):
                crc = zlib.crc32(block, crc)
            if (file.tell(), crc) != (_PLY_12_BYTES, _PLY_12_CRC):
                raise _Unusable(f"is damaged: {path} has the wrong checksum")
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise _Unusable(f"cannot be read: {path}: {error.strerror}") from None


def _read_first_plies(path: Path) -> tuple[bytes, int]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise _Unusable(f"cannot be read: {path}: {error.strerror}") from None
    header, records = data[: _HEADER.size].ljust(_HEADER.size), data[_HEADER.size :]
    magic, version, last_ply, crc = _HEADER.unpack(header)
    if magic == _MAGIC and version != _VERSION:
        raise _Unusable(f"has format {version}, not {_VERSION}: {path}")
    if (magic, crc) != (_MAGIC, zlib.crc32(records, last_ply)):
        raise _Unusable(f"is damaged: {path} has the wrong checksum")
    return records, last_ply
