"""The routes that only look, and those that touch the simulator, which real hardware lacks."""

import json
from collections.abc import Mapping

from aiohttp import web
from prometheus_client import generate_latest

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.guard import Refused
from rpi_games.web.metrics import CONTENT_TYPE, Metrics
from rpi_games.web.past_games import RECENT, PastGames
from rpi_games.web.stream import Stream

NOT_RECENT = Message(
    "web.not-recent",
    "That is not a machine's last game. See /api/games.",
    "That is not among a machine's last {count} games. See /api/games.",
)
ONLY_PLAY = Message("web.only-play", "Here visitors can only play.")

_NOT_PLAY = ("faults", "fault", "level", "set", "hold")
# The page renews a hold every moment. A longer one is a stuck button that nobody can mend.
_LONGEST_HOLD_S = 5


def looking(
    cabinet: Cabinet, stream: Stream, past: PastGames, metrics: Metrics
) -> web.RouteTableDef:
    routes = web.RouteTableDef()
    routes.get("/api/events", allow_head=False)(stream.watch)

    @routes.get("/api/state")
    async def state(request: web.Request) -> web.Response:
        return web.json_response(stream.state(request))

    @routes.get("/api/games")
    async def games(request: web.Request) -> web.Response:
        recent = await past.recent()
        if "machine" in request.query:
            name = cabinet.station(request.query["machine"]).name
            recent = [game for game in recent if game["machine"] == name]
        return web.json_response(recent)

    @routes.get("/api/games/{id:[0-9]{1,18}}")
    async def review(request: web.Request) -> web.Response:
        if found := await past.review(int(request.match_info["id"])):
            return web.json_response(found)
        raise Refused(404, NOT_RECENT(count=RECENT))

    @routes.get("/metrics")
    async def scrape(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(metrics), headers={"Content-Type": CONTENT_TYPE})

    return routes


def touching(cabinet: Cabinet, sim_control: SimControl, exhibits: Exhibits) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    def allow(action: str, arguments: Mapping[str, object]) -> None:
        if cabinet.config.web.visitors == "play":
            own = any(
                view.is_mischief(cabinet.stations[name].status, action, arguments)
                for name, view in exhibits.views.items()
            )
            hold_s = arguments.get("hold_s")
            too_long = isinstance(hold_s, int | float) and hold_s > _LONGEST_HOLD_S
            if own or too_long or action in _NOT_PLAY:
                raise Refused(403, ONLY_PLAY)

    @routes.get("/api/sim/faults")
    async def faults(request: web.Request) -> web.Response:
        allow("faults", {})
        return web.json_response(sim_control.world.faults())

    @routes.get("/api/sim/screen.png")
    async def screen(request: web.Request) -> web.Response:
        return web.Response(body=await sim_control.screenshot_png(), content_type="image/png")

    @routes.post("/api/sim/level")
    async def set_level(request: web.Request) -> web.Response:
        allow("level", {})
        match await arguments_of(request):
            case {"machine": str(machine), "level": str(level)}:
                cabinet.station(machine).change_setting("level", level)
                return web.json_response({"settles_s": 0})
        raise BadInput('give a machine and a level, as in {"machine": "NAME", "level": "easy"}.')

    @routes.post("/api/sim/set")
    async def set_choice(request: web.Request) -> web.Response:
        allow("set", {})
        match await arguments_of(request):
            case {"machine": str(machine), "key": str(key), "value": str(value)}:
                station = cabinet.station(machine)
                view = exhibits.views.get(station.name)
                choices = ("level", *(view.CHOICES if view else ()))
                if key not in choices:
                    raise BadInput(f"the page can set only these: {', '.join(choices)}.")
                station.change_setting(key, value)
                return web.json_response({"settles_s": 0})
        raise BadInput(
            'give a machine, a key and a value, as in {"machine": "NAME", "key": "opponent", '
            '"value": "human"}.'
        )

    @routes.post("/api/sim/{action}")
    async def act(request: web.Request) -> web.Response:
        arguments = await arguments_of(request)
        allow(action := request.match_info["action"], arguments)
        settles_s = sim_control.world.hand(action, **arguments)
        return web.json_response({"settles_s": round(settles_s, 3)})

    return routes


async def arguments_of(request: web.Request) -> dict[str, object]:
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
