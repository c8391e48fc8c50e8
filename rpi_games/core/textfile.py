"""Reads text as people save it: with a BOM, CRLF, or as UTF-16 from Notepad."""

import codecs
from pathlib import Path

from rpi_games.errors import BadInput


def encoding_of(start: bytes) -> str:
    """The codec for a file that begins with these bytes. Four are enough."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(start) >= 2 and start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text with plain newlines, or BadInput that says why not."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Check the path and its permissions.") from None
    if len(data) > limit_bytes:
        raise BadInput(f"{path} is over the limit of {limit_bytes // 1024} kB. Shorten it.")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: this is not UTF-8. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
