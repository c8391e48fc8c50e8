"""Keeps other sites out, and turns every refusal into JSON with a cause and a cure."""

import ipaddress
import logging
import re
import socket
from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput, Failure
from rpi_games.web.address import EVERYWHERE, Address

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

WRONG_HOST = Message(
    "web.wrong-host", "This cabinet is not {host!r}. If it is, add that name to hosts under [web]."
)
WRONG_ORIGIN = Message(
    "web.wrong-origin", "Another site may not use this cabinet. Open the cabinet's own page."
)
MET_ERROR = Message("web.met-error", "The page met an error. The service's log has the details.")


def own_names(address: Address, configured: Iterable[str]) -> set[str]:
    names = {"localhost", address.host, *map(_name_in, configured)}
    if address.host in EVERYWHERE or not _is_loopback(address.host):
        computer = socket.gethostname().lower()
        names |= {computer, f"{computer}.local"}
    return names - {""}


def middleware(names: set[str]) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if reason := _foreign(request, names):
            return refusal(403, reason)
        try:
            return await handler(request)
        except (BadInput, Failure) as error:
            return refusal(400 if isinstance(error, BadInput) else 503, error.args[0])
        except web.HTTPClientError as error:
            return refusal(error.status, f"{error.reason}. docs/web.md lists routes and limits.")
        except ConnectionError:
            raise
        except Exception:
            log.exception("the page met an error")
            return refusal(500, MET_ERROR)

    return guard


def refusal(status: int, reason: Message | str) -> web.Response:
    """A plain reason is shared with the command line, where it begins with a small letter."""
    words = reason[0].upper() + reason[1:] if isinstance(reason, str) else str(reason)
    return web.json_response({"error": words}, status=status)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _foreign(request: web.Request, names: set[str]) -> Message | None:
    """A foreign Host is a site that has pointed its own name at us. The port is free, for
    tunnels."""
    host = request.headers.get("Host", "").lower()
    name = _name_in(host)
    reached_at = request.get_extra_info("sockname", ("?",))[0].removeprefix("::ffff:")
    if name not in names and name != reached_at and not _is_loopback(name):
        return WRONG_HOST(host=host[:80])
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return WRONG_ORIGIN
    return None


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else ""


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"
