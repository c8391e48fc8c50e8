"""The page's files, read once: a request never names a path."""

import asyncio
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from rpi_games import __version__
from rpi_games.core.installed import title_of
from rpi_games.core.languages.library import Languages
from rpi_games.core.messages import Message, speaking
from rpi_games.core.plain import in_words
from rpi_games.web.exhibits import Exhibits, as_json
from rpi_games.web.viewer import Viewer, viewer_of
from rpi_games.web.words import page_words

NO_SCRIPT = Message(
    "web.no-script", "This page draws the machines with JavaScript. Please allow it."
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_INDEX = "/static/index.html"
_ALIASES = {"/": _INDEX, "/favicon.ico": "/static/icon.svg"}


async def routes(exhibits: Exhibits, running: list[str]) -> list[web.RouteDef]:
    files: dict[str, bytes] = {}
    setups: dict[str, Mapping[str, object]] = {}
    for name, view in list(exhibits.views.items()):
        with exhibits.guarding(name):
            files |= await asyncio.to_thread(_read, view.folder, f"/static/{name}/")
            if f"/static/{name}/index.js" not in files:
                raise FileNotFoundError("its folder has no index.js")
            setup = {**view.setup(), **view.as_built(exhibits.settings(name))}
            as_json(setup)
            setups[name] = setup
    files |= await asyncio.to_thread(_read, Path(__file__).with_name("static"), "/static/")
    tags = {route: _tag(body) for route, body in files.items()}
    listed = [{"name": it, "title": title_of(it), "setup": setups.get(it)} for it in exhibits.names]
    cabinet = {"version": __version__, "machines": running, "exhibits": listed}
    styles = [f"static/{it}/style.css" for it in setups if f"/static/{it}/style.css" in files]

    @lru_cache(maxsize=40)
    def index(viewer: Viewer, languages: Languages) -> tuple[bytes, str]:
        scripts = (body for route, body in files.items() if route.endswith(".js"))
        with speaking(viewer.catalogue):
            text = Template(files[_INDEX].decode()).substitute(
                page_words(viewer, languages, scripts),
                styles="".join(f'<link rel="stylesheet" href="{escape(it)}">' for it in styles),
                cabinet=json.dumps(in_words(cabinet)).replace("<", r"\u003c"),
                no_script=escape(str(NO_SCRIPT)),
            )
        return text.encode(), _tag(text.encode())

    async def send(request: web.Request) -> web.Response:
        if (route := _ALIASES.get(request.path, request.path)) not in files:
            raise web.HTTPNotFound
        headers = {"Content-Type": _TYPES[Path(route).suffix]}
        body, headers["ETag"] = files[route], tags[route]
        if route == _INDEX:
            languages = exhibits.cabinet.languages
            viewer = viewer_of(request, languages)
            # A language's first viewer has its catalogue read, which must hold up no lamp.
            body, headers["ETag"] = await asyncio.to_thread(index, viewer, languages)
            headers["Vary"] = "Accept-Language, Cookie"
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, headers=headers)

    return [web.get(route, send) for route in (*_ALIASES, "/static/{file:.+}")]


def _tag(body: bytes) -> str:
    return f'"{zlib.crc32(body):08x}"'


def _read(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.suffix in _TYPES)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
