"""One POST to the owner's webhook. Its address is a secret, so no error names it."""

import base64
import json
import socket
from collections.abc import Mapping
from contextlib import closing
from urllib.parse import quote, unquote, urlsplit

from rpi_games import __version__
from rpi_games.errors import harmless

TIMEOUT_S = 10


def post(url: str, alert: Mapping[str, object]) -> str | None:
    """Blocks. Gives the reason if it failed. A redirect fails, since it would lose the body."""
    import http.client  # with ssl, which a cabinet without a fault need never load

    parts = urlsplit(url)
    kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    target = quote(f"{parts.path or '/'}?{parts.query}".removesuffix("?"), "%/?&=+:@,;!$'()*")
    headers = {"Content-Type": "application/json", "User-Agent": f"rpi-games/{__version__}"}
    if parts.password is not None:
        login = unquote(f"{parts.username}:{parts.password}").encode()
        headers["Authorization"] = f"Basic {base64.b64encode(login).decode()}"
    try:
        port = parts.port or kind.default_port
        with closing(kind(parts.hostname or "", port, timeout=TIMEOUT_S)) as connection:
            connection.request("POST", target, json.dumps(alert).encode(), headers)
            status = connection.getresponse().status
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", None) or getattr(error, "strerror", None)
        return harmless(str(reason or type(error).__name__))
    if 200 <= status < 300:
        return None
    return f"HTTP {status} {http.client.responses.get(status, '')}".strip()


def alert_json(name: str, machine_title: str, message: str, **keys: object) -> dict[str, object]:
    cabinet = name or socket.gethostname()
    title = ", ".join(filter(None, (cabinet, machine_title)))
    text = _for_a_chat(f"{title}: {message}")
    return {"cabinet": cabinet, "title": title, "message": message, "text": text, **keys}


def _for_a_chat(text: str) -> str:
    """So that a name calls nobody, as `<!channel>` and `@all` would, and hides no link."""
    plain = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\u200b", "]": "]\u200b"}
    return text.translate(str.maketrans(plain))
