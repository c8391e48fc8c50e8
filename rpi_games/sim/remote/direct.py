"""The `sim` commands with no service in between."""

import time
from pathlib import Path
from typing import Any

from rpi_games.sim.remote.link import Link

_LOOK_EVERY_S = 0.02


def perform(path: Path, action: str, arguments: dict[str, Any]) -> Any:
    link = Link(path)
    try:
        if action in ("look", "faults", "screenshot"):
            return link.call(action)
        if action == "wait":
            while link.call("busy"):
                time.sleep(_LOOK_EVERY_S)
        else:
            time.sleep(link.call("hand", action, arguments))
        return None
    finally:
        link.close()
