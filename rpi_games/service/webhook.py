"""One POST to the owner's webhook. Its address is a secret, so no error names it."""

import base64
import json
import os
import socket
from collections.abc import Mapping
from contextlib import closing
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, quote, unquote, urlsplit

from rpi_games import __version__
from rpi_games.errors import harmless

if TYPE_CHECKING:
    from http.client import HTTPConnection

TIMEOUT_S = 10


def post(url: str, alert: Mapping[str, object]) -> str | None:
    """Blocks. Gives the reason if it failed. A redirect fails, since it would lose the body."""
    import http.client  # a cabinet without a fault need never load these
    import ssl

    parts = urlsplit(url)
    target = quote(f"{parts.path or '/'}?{parts.query}".removesuffix("?"), "%/?&=+:@,;!$'()*")
    headers = {"Content-Type": "application/json", "User-Agent": f"rpi-games/{__version__}"}
    if parts.password is not None:
        login = unquote(f"{parts.username}:{parts.password}").encode()
        headers["Authorization"] = f"Basic {base64.b64encode(login).decode()}"
    try:
        with closing(_connection(parts)) as connection:
            connection.request("POST", target, json.dumps(alert).encode(), headers)
            status = connection.getresponse().status
    except TimeoutError:
        return f"no answer within {TIMEOUT_S} s"
    except ssl.SSLCertVerificationError as error:
        return f"TLS: {error.verify_message.partition(',')[0]}"  # the rest names the host
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", None) or getattr(error, "strerror", None)
        return harmless(str(reason or type(error).__name__))
    if 200 <= status < 300:
        return None
    return f"HTTP {status} {http.client.responses.get(status, '')}".strip()


def _connection(parts: SplitResult) -> "HTTPConnection":
    import ssl
    from http.client import HTTPConnection, HTTPSConnection

    host = parts.hostname or ""
    if parts.scheme != "https":
        return HTTPConnection(host, parts.port or 80, TIMEOUT_S)
    context, roots = ssl.create_default_context(), ssl.get_default_verify_paths().openssl_cafile
    # `quick_start.py` has hidden this file, and not every system has the same in a folder.
    if os.environ.get("SSL_CERT_FILE") == os.devnull and os.path.isfile(roots):
        context.load_verify_locations(roots)
    return HTTPSConnection(host, parts.port or 443, timeout=TIMEOUT_S, context=context)


def alert_json(name: str, machine_title: str, message: str, **keys: object) -> dict[str, object]:
    cabinet = name or socket.gethostname()
    title = ", ".join(filter(None, (cabinet, machine_title)))
    text = _for_a_chat(f"{title}: {message}")
    return {"cabinet": cabinet, "title": title, "message": message, "text": text, **keys}


def _for_a_chat(text: str) -> str:
    """So that a name calls nobody, as `<!channel>` and `@all` would, and hides no link."""
    plain = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\u200b", "]": "]\u200b"}
    return text.translate(str.maketrans(plain))
