"""The page itself: index.html, filled in for this cabinet, and the files that it asks for."""

import json
from html import escape
from string import Template

from aiohttp import web

from rpi_games import __version__
from rpi_games.core.installed import title_of
from rpi_games.core.messages import Message
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.static_files import File

NO_SCRIPT = Message(
    "web.no-script", "This page draws the machines with JavaScript. Please allow it."
)


def routes(own: dict[str, File], exhibits: Exhibits, machines: list[str]) -> list[web.RouteDef]:
    """`own` is the files of static/, and `machines` those that are running."""
    files = {route: it for one in exhibits.working.values() for route, it in one.files.items()}
    styles = (f"static/{name}/style.css" for name in exhibits.working)
    links = [f'<link rel="stylesheet" href="{escape(it)}">' for it in styles if f"/{it}" in files]
    setups = {name: it.setup for name, it in exhibits.working.items()}
    listed = [
        {"name": name, "title": title_of(name), "setup": setups.get(name)}
        for name in exhibits.names()
    ]
    cabinet = {"version": __version__, "machines": machines, "exhibits": listed}
    files |= own
    index = Template(files.pop("/static/index.html").body.decode()).substitute(
        styles="".join(links),
        cabinet=json.dumps(cabinet).replace("<", r"\u003c"),
        no_script=escape(str(NO_SCRIPT)),
    )
    files |= {"/": File(index.encode(), ".html"), "/favicon.ico": files["/static/icon.svg"]}

    async def send(request: web.Request) -> web.Response:
        if request.path not in files:
            raise web.HTTPNotFound
        return files[request.path].response(request)

    return [web.get(route, send) for route in ("/", "/favicon.ico", "/static/{file:.+}")]
