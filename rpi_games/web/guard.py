"""Keeps other sites out, and gives every refusal a cause and a cure."""

import html
import ipaddress
import logging
import re
import socket
from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from rpi_games.core.messages import Message, speaking
from rpi_games.errors import BadInput, Failure
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.refusals import Unavailable
from rpi_games.web.address import EVERYWHERE, Address
from rpi_games.web.viewer import viewer_of

log = logging.getLogger(__name__)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]+)?")
# Endings that routers give, and that nobody can register and point at us.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain")
_AFTER_A_CLASH = re.compile(r"-[0-9]+(?=\.local$)")
_PAGE = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>rpi-games</title><h1>rpi-games</h1><p>{words}</p>
"""

WRONG_HOST = Message(
    "web.wrong-host",
    "This cabinet is not {host!r}. If it is, add that name to hosts under [web] in its config, "
    "and restart the service.",
)
WRONG_ORIGIN = Message(
    "web.wrong-origin",
    "Another site may not use this cabinet. Open the cabinet's own page. A proxy must pass Host "
    "on, and its name must be among the hosts under [web].",
)
MET_ERROR = Message("web.met-error", "The page met an error. The service's log has the details.")


class Refused(Exception):
    def __init__(self, status: int, reason: Message) -> None:
        self.status, self.reason = status, reason


def own_names(address: Address, configured: Iterable[str]) -> set[str]:
    names = {"localhost", address.host, *map(_name_in, configured)}
    if address.host in EVERYWHERE or not _is_loopback(address.host):
        computer = socket.gethostname().lower()
        short = computer.partition(".")[0]
        names |= {computer, short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS)}
    return names - {""}


def middleware(names: set[str], cabinet: Cabinet) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        reason: Message | str
        foreign = _foreign(request, names)
        try:
            if foreign:
                raise Refused(403, foreign)
            return await handler(request)
        except Refused as error:
            status, reason = error.status, error.reason
        except Unavailable as error:
            status, reason = 503, error.shown
        except (BadInput, Failure) as error:
            status, reason = 400 if isinstance(error, BadInput) else 503, error.args[0]
        except web.HTTPClientError as error:
            status, reason = error.status, f"{error.reason}. docs/web.md lists routes and limits."
        except ConnectionError:
            raise
        except Exception:
            log.exception("the page met an error")
            status, reason = 500, MET_ERROR
        with speaking(viewer_of(request, cabinet.languages).catalogue):
            if foreign and "text/html" in request.headers.get("Accept", ""):
                page = _PAGE.format(words=html.escape(str(reason)))
                return web.Response(status=status, text=page, content_type="text/html")
            return refusal(status, reason)

    return guard


def refusal(status: int, reason: Message | str) -> web.Response:
    """A plain reason is shared with the command line, where it begins with a small letter."""
    words = reason[0].upper() + reason[1:] if isinstance(reason, str) else str(reason)
    return web.json_response({"error": words}, status=status)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


def _foreign(request: web.Request, names: set[str]) -> Message | None:
    """A foreign Host is a site that has pointed its own name at us. The port is free, for
    tunnels."""
    host = request.headers.get("Host", "").lower()
    name = _name_in(host)
    reached_at = request.get_extra_info("sockname", ("?",))[0].removeprefix("::ffff:")
    known = name in names or _AFTER_A_CLASH.sub("", name) in names
    if not known and name != reached_at and not _is_loopback(name):
        return WRONG_HOST(host=host[:80])
    origin = request.headers.get("Origin")
    # The page's files are no secret, and with them it can say what is wrong.
    if origin is None or request.path.startswith("/static/"):
        return None
    # Some proxies drop the port. Without one the name must do.
    port = "" if re.search(r":[0-9]+$", host) else "(:[0-9]+)?"
    return (
        None if re.fullmatch(f"https?://{re.escape(host)}{port}", origin.lower()) else WRONG_ORIGIN
    )


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else ""


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"
