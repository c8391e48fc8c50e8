"""The page's files, read once: a request never waits for the SD card, nor names a path."""

import zlib
from pathlib import Path

from aiohttp import web

FOLDER = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class File:
    def __init__(self, body: bytes, suffix: str) -> None:
        self.body = body
        self._headers = {"Content-Type": _TYPES[suffix], "ETag": f'"{zlib.crc32(body):08x}"'}

    def response(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._headers["ETag"]:
            return web.Response(status=304, headers=self._headers)
        return web.Response(body=self.body, headers=self._headers)


def read_folder(folder: Path, prefix: str) -> dict[str, File]:
    """By their routes."""
    return {
        prefix + path.relative_to(folder).as_posix(): File(path.read_bytes(), path.suffix)
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
