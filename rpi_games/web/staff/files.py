"""The staff page's own files. They hold nothing of the cabinet, so they need no session."""

from functools import partial
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from rpi_games.service.cabinet import Cabinet
from rpi_games.web.page import NO_SCRIPT
from rpi_games.web.viewer import viewer_of
from rpi_games.web.words import page_words

_OWN = Path(__file__).with_name("static")
_BORROWED = ("messages.js", "link.js", "modal.js", "languages.js")
_TYPES = {".css": "text/css", ".js": "text/javascript"}


def handlers(cabinet: Cabinet) -> dict[str, Handler]:
    """By path. It reads them all, so call it on a thread."""
    own = {it: it.read_bytes() for it in _OWN.iterdir() if it.suffix in _TYPES}
    scripts = [body for path, body in own.items() if path.suffix == ".js"]
    scripts += [(_OWN.parents[1] / "static" / it).read_bytes() for it in _BORROWED]
    index = Template((_OWN / "index.html").read_text(encoding="utf-8"))

    async def page(request: web.Request) -> web.Response:
        viewer = viewer_of(request, cabinet.languages)
        words = page_words(viewer, cabinet.languages, scripts)
        text = index.substitute(words, no_script=escape(NO_SCRIPT.words(viewer.catalogue)))
        return web.Response(text=text, content_type="text/html")

    files: dict[str, Handler] = {
        f"/staff/{path.name}": partial(_send, body, _TYPES[path.suffix])
        for path, body in own.items()
    }
    return {"/staff": page, "/staff/": _without_slash, **files}


async def _send(body: bytes, kind: str, request: web.Request) -> web.Response:
    return web.Response(body=body, content_type=kind, charset="utf-8")


async def _without_slash(request: web.Request) -> web.Response:
    return web.Response(status=307, headers={"Location": "../staff"})
