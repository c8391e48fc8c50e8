"""The staff page's routes. Each needs a session, unless it is listed in `public`."""

import asyncio
import hmac
import inspect
import logging
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput, Failure
from rpi_games.service.backup import file_name
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.game_log import open_game_log
from rpi_games.service.period import Period
from rpi_games.service.staff_password import Hashed
from rpi_games.service.store import Store
from rpi_games.service.usage import Usage
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.guard import Refused
from rpi_games.web.past_games import UNREADABLE, give_way
from rpi_games.web.routes import arguments_of
from rpi_games.web.staff import files
from rpi_games.web.staff.changes import CHANGES
from rpi_games.web.staff.downloads import ENDINGS, Downloads
from rpi_games.web.staff.sessions import Guesses, Session, Sessions
from rpi_games.web.staff.state import state_of
from rpi_games.web.viewer import viewer_of

log = logging.getLogger(__name__)

COOKIE, TOKEN = "rpi-games-staff", "X-Staff-Token"
MOST_DAYS = 366

SIGN_IN_FIRST = Message("staff.sign-in-first", "Sign in again.")
WRONG_PASSWORD = Message("staff.wrong-password", "That is not the password.")
TOO_MANY = Message(
    "staff.too-many-guesses",
    "Too many wrong passwords. Try again in {count} minute.",
    "Too many wrong passwords. Try again in {count} minutes.",
)

Route = tuple[str, str]  # the method and the path
Private = Callable[[web.Request, Session], Awaitable[web.StreamResponse]]


class StaffSite:
    """It lasts as long as its password."""

    def __init__(self, cabinet: Cabinet, exhibits: Exhibits, password: Hashed) -> None:
        self._cabinet, self._exhibits, self._password = cabinet, exhibits, password
        self._sessions, self._guesses = Sessions(cabinet.scope.time), Guesses(cabinet.scope.time)
        self._downloads = Downloads()
        # One hash or one chart at a time, and behind the machines.
        self._worker = ThreadPoolExecutor(1, "staff", initializer=give_way)
        self.public: dict[Route, Handler] = {
            **{("GET", path): send for path, send in files.handlers(cabinet).items()},
            ("POST", "/staff/api/sign-in"): self._sign_in,
        }
        self.private: dict[Route, Private] = {
            ("GET", "/staff/api/state"): self._state,
            ("GET", "/staff/api/statistics"): self._statistics,
            ("GET", "/staff/api/download"): self._download,
            ("POST", "/staff/api/prepare"): self._prepare,
            ("POST", "/staff/api/sign-out"): self._sign_out,
        }
        for name, change in CHANGES.items():
            self.private["POST", f"/staff/api/{name}"] = partial(self._change, change)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        route = request.method, request.path
        if route in self.public:
            return await self.public[route](request)
        if route not in self.private:
            raise web.HTTPNotFound
        if (session := self._sessions.find(request.cookies.get(COOKIE, ""))) is None:
            raise Refused(401, SIGN_IN_FIRST)
        if request.method == "POST":
            given = request.headers.get(TOKEN, "").encode(errors="replace")
            if not hmac.compare_digest(given, session.token.encode()):
                raise Refused(403, SIGN_IN_FIRST)
            self._sessions.use(session)  # a page that is merely left open does not keep it alive
        return await self.private[route](request, session)

    async def _sign_in(self, request: web.Request) -> web.Response:
        (typed,) = _texts(await arguments_of(request), "password")
        address = request.remote or ""
        if wait_s := self._guesses.wait_s(address):
            raise Refused(429, TOO_MANY(count=math.ceil(wait_s / 60)))
        guess = self._guesses.count(address)
        loop = asyncio.get_running_loop()
        if not await loop.run_in_executor(self._worker, self._password.matches, typed):
            _note(request, "gave a wrong password", logging.WARNING)
            raise Refused(403, WRONG_PASSWORD)
        self._guesses.was_right(guess)
        _note(request, "signed in")
        session = self._sessions.begin()
        response = _json({"token": session.token})
        # Without a path it goes to this folder alone, whatever a proxy has put before that.
        response.set_cookie(
            COOKIE,
            session.cookie,
            path="",
            httponly=True,
            samesite="Strict",
            secure=request.headers.get("Origin", "").startswith("https:"),
        )
        return response

    async def _sign_out(self, request: web.Request, session: Session) -> web.Response:
        self._sessions.end(session)
        _note(request, "signed out")
        return _json({})

    async def _state(self, request: web.Request, session: Session) -> web.Response:
        catalogue = viewer_of(request, self._cabinet.languages).catalogue
        return _json(state_of(self._cabinet, self._exhibits, catalogue) | {"token": session.token})

    async def _change(
        self, change: Callable[..., str], request: web.Request, session: Session
    ) -> web.Response:
        _, *names = inspect.signature(change).parameters
        _note(request, change(self._cabinet, *_texts(await arguments_of(request), *names)))
        await self._saved()
        return _json({})

    async def _statistics(self, request: web.Request, session: Session) -> web.Response:
        period = _last_days(request.query.get("days", "7"))
        self._cabinet.flush()
        await self._saved()
        loop = asyncio.get_running_loop()
        usage = await loop.run_in_executor(self._worker, _usage, self._cabinet.store, period)
        return _json(period.as_json() | usage)

    async def _prepare(self, request: web.Request, session: Session) -> web.Response:
        arguments = await arguments_of(request)
        (kind,) = _texts(arguments, "kind")
        if kind not in ENDINGS:
            raise BadInput(f"choose a kind from: {', '.join(ENDINGS)}.")
        period = _last_days(arguments["days"]) if "days" in arguments else Period()
        stem = file_name(self._cabinet.settings.name, str(date.today())).removesuffix(".zip")
        await self._downloads.prepare(kind, stem, period)
        return _json({})

    async def _download(self, request: web.Request, session: Session) -> web.StreamResponse:
        response = await self._downloads.send(request, kind := request.query.get("kind", ""))
        _note(request, f"downloaded a {kind}")
        return response

    async def _saved(self) -> None:
        """Only then does a machine show what has changed."""
        saved = asyncio.Event()
        self._cabinet.saver.after_all(saved.set)
        await saved.wait()


def _note(request: web.Request, deed: str, level: int = logging.INFO) -> None:
    log.log(level, "staff: %s %s", request.remote, deed)


def _json(value: object) -> web.Response:
    return web.json_response(value, headers={"Cache-Control": "no-store"})


def _texts(arguments: dict[str, object], *names: str) -> list[str]:
    if not all(type(arguments.get(it)) in (str, int) for it in names):
        raise BadInput(f"give {' and '.join(names)} as text, in a JSON object.")
    return [str(arguments[it]) for it in names]


def _last_days(days: object) -> Period:
    if str(days) not in map(str, range(1, MOST_DAYS + 1)):
        raise BadInput(f"days must be a whole number from 1 to {MOST_DAYS}.")
    return Period(date.today() - timedelta(int(str(days)) - 1), date.today())


def _usage(store: Store, period: Period) -> dict[str, object]:
    try:
        with open_game_log(store.folder) as record:
            record.add_unsaved(store.unsaved)
            return Usage(record, period).as_json()
    except Failure:
        raise Failure(UNREADABLE) from None
