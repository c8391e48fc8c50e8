"""`Routes` only look. `SimRoutes` touch the simulator, and on real hardware do not exist."""

import json

from aiohttp import web

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.web.guard import refusal
from rpi_games.web.metrics import CONTENT_TYPE, Metrics
from rpi_games.web.past_games import RECENT, PastGames
from rpi_games.web.stream import Stream

NOT_RECENT = Message(
    "web.not-recent",
    "That is not a machine's last game. See /api/games.",
    "That is not among a machine's last {count} games. See /api/games.",
)


class Routes:
    def __init__(self, cabinet: Cabinet, stream: Stream, past: PastGames, metrics: Metrics) -> None:
        self._cabinet, self._stream, self._past, self._metrics = cabinet, stream, past, metrics

    def table(self) -> list[web.RouteDef]:
        return [
            web.get("/api/state", self._state),
            web.get("/api/events", self._stream.watch, allow_head=False),
            web.get("/api/games", self._games),
            web.get("/api/games/{id:[0-9]{1,18}}", self._review),
            web.get("/metrics", self._scrape),
        ]

    async def _state(self, request: web.Request) -> web.Response:
        return web.json_response(self._stream.state())

    async def _games(self, request: web.Request) -> web.Response:
        games = await self._past.recent()
        if "machine" in request.query:
            name = self._cabinet.station(request.query["machine"]).name
            games = [game for game in games if game["machine"] == name]
        return web.json_response(games)

    async def _review(self, request: web.Request) -> web.Response:
        if review := await self._past.review(int(request.match_info["id"])):
            return web.json_response(review)
        return refusal(404, NOT_RECENT(count=RECENT))

    async def _scrape(self, request: web.Request) -> web.Response:
        return web.Response(body=self._metrics.text(), headers={"Content-Type": CONTENT_TYPE})


class SimRoutes:
    def __init__(self, cabinet: Cabinet, sim_control: SimControl) -> None:
        self._cabinet, self._sim_control = cabinet, sim_control

    def table(self) -> list[web.RouteDef]:
        return [
            web.get("/api/sim/faults", self._faults),
            web.get("/api/sim/screen.png", self._screen),
            web.post("/api/sim/level", self._level),
            web.post("/api/sim/{action}", self._act),
        ]

    async def _faults(self, request: web.Request) -> web.Response:
        return web.json_response(self._sim_control.world.faults())

    async def _screen(self, request: web.Request) -> web.Response:
        return web.Response(body=await self._sim_control.screenshot_png(), content_type="image/png")

    async def _level(self, request: web.Request) -> web.Response:
        match await _arguments(request):
            case {"machine": str(machine), "level": str(level)}:
                self._cabinet.station(machine).change_setting("level", level)
                return web.json_response({"settles_s": 0})
        raise BadInput('give a machine and a level, as in {"machine": "NAME", "level": "easy"}.')

    async def _act(self, request: web.Request) -> web.Response:
        arguments = await _arguments(request)
        settles_s = self._sim_control.world.hand(request.match_info["action"], **arguments)
        return web.json_response({"settles_s": round(settles_s, 3)})


async def _arguments(request: web.Request) -> dict[str, object]:
    # No form can send this type, and no other site's script may without asking first.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(reason="Send the arguments as application/json")
    try:
        arguments = json.loads(await request.read() or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise BadInput('the arguments must be a JSON object, such as {"column": 4}.')
    return arguments
