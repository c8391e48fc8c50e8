"""What passes between the two processes: lines of JSON on a Unix socket.

A call is `[name, arguments...]`, and its reply `[null, answer]` or `[kind of error, details...]`.
After the call `listen`, a connection carries only `["edge", pin, time, level]` and `["changed"]`.
Both ends come from one installation, so none of this is a promise.
"""

import hashlib
import json
from typing import Any, TypedDict

from rpi_games.config.cabinet import Config
from rpi_games.errors import BadInput, Failure
from rpi_games.sim.environment import Violation

LINE_LIMIT_BYTES = 64 * 1024

_ERRORS: dict[str, type[Exception]] = {"input": BadInput, "violation": Violation}


class About(TypedDict):
    revision: str  # of the simulated Pi
    wiring: str  # its digest
    broken: dict[str, object]  # stored faults, by machine


def line(*items: object) -> bytes:
    return json.dumps(items).encode() + b"\n"


def refusal_line(error: Exception) -> bytes:
    if isinstance(error, OSError):
        return line("os", error.errno, error.strerror, error.filename)
    for kind, kind_of_error in _ERRORS.items():
        if isinstance(error, kind_of_error):
            return line(kind, str(error))
    return line("failure", f"the simulated cabinet cannot do that: {error!r:.200}")


def answer(reply: bytes) -> Any:
    """Raises here what was raised there."""
    kind, *details = json.loads(reply)
    if kind is None:
        return details[0]
    raise OSError(*details) if kind == "os" else _ERRORS.get(kind, Failure)(*details)


def wiring_digest(config: Config) -> str:
    wiring = {name: section.wiring for name, section in sorted(config.machines.items())}
    text = repr((wiring, sorted(config.chips.items()), config.pi))
    return hashlib.sha256(text.encode()).hexdigest()
