"""Where the config, the saved state and the control socket live."""

import os
from pathlib import Path

from rpi_games.core import sockets

SYSTEM_CONFIG = Path("/etc/rpi-games/config.toml")
SYSTEM_STATE = Path("/var/lib/rpi-games")
SYSTEM_SOCKET = Path(sockets.SYSTEM_SOCKET)

# In the state folder.
DATABASE = "games.sqlite3"
CALIBRATION = "calibration.json"
LAST_GOOD_CONFIG = "last-good-config.toml"
STAFF_PASSWORD = "staff-password.json"
SIMULATED_WORLD = "simulated-cabinet.json"


def state_dir(simulated: bool) -> Path:
    """The installed service's folder if we can use it, and otherwise one of this user's."""
    if _given_by_systemd("STATE_DIRECTORY", SYSTEM_STATE):
        return SYSTEM_STATE
    if not simulated and os.access(SYSTEM_STATE, os.W_OK):
        return SYSTEM_STATE
    home = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    return home / "rpi-games" / ("sim" if simulated else "cabinet")


def socket_to_serve() -> Path:
    installed = _given_by_systemd("RUNTIME_DIRECTORY", SYSTEM_SOCKET.parent)
    return Path(sockets.sockets_to_try()[-1 if installed else 0])


def _given_by_systemd(variable: str, folder: Path) -> bool:
    return os.environ.get(variable) == str(folder)
