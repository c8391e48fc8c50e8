"""The `sim` commands with no service in between."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rpi_games.sim.remote.connection import Connection

_LOOK_EVERY_S = 0.02


def perform(path: Path, action: str, arguments: Mapping[str, object]) -> Any:
    connection = Connection(path)
    try:
        if action in ("look", "faults", "screenshot"):
            return connection.call(action)
        if action == "wait":
            while connection.call("busy"):
                time.sleep(_LOOK_EVERY_S)
        else:
            time.sleep(connection.call("hand", action, arguments))
        return None
    finally:
        connection.close()
