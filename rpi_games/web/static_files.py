"""The page's own files, read once: a request never waits for the SD card, nor names a path."""

import zlib
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

FOLDER = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def routes() -> list[web.RouteDef]:
    files = {
        f"/static/{path.relative_to(FOLDER).as_posix()}": path
        for path in FOLDER.rglob("*")
        if path.suffix in _TYPES
    }
    files["/"] = files.pop("/static/index.html")
    files["/favicon.ico"] = FOLDER / "icon.svg"
    return [web.get(route, _handler(path)) for route, path in files.items()]


def _handler(path: Path) -> Handler:
    body = path.read_bytes()
    headers = {"Content-Type": _TYPES[path.suffix], "ETag": f'"{zlib.crc32(body):08x}"'}

    async def send(request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, headers=headers)

    return send
