"""A SimCabinet's interface, for one that `rpi-games sim serve` runs."""

import base64
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from rpi_games.config.cabinet import Config
from rpi_games.core.clock import Clock
from rpi_games.core.faults import Fault
from rpi_games.core.plain import load
from rpi_games.errors import BadInput
from rpi_games.sim.cabinet import FaultSwitch
from rpi_games.sim.remote import protocol
from rpi_games.sim.remote.connection import Connection
from rpi_games.sim.remote.host import RemoteHost


class RemoteCabinet:
    """Any number may be connected at once. Without a `clock`, nobody hears of changes."""

    def __init__(self, path: Path, clock: Clock | None = None, config: Config | None = None):
        self.on_change: list[Callable[[], None]] = []
        self._clock = clock
        self._connection = Connection(path)
        about: protocol.About = self._connection.call("about")
        if config and about["wiring"] != protocol.wiring_digest(config):
            self._connection.close()
            raise BadInput(f"the cabinet at {path} is wired otherwise. Give both one --config.")
        self.broken = {name: load(Fault, fault) for name, fault in about["broken"].items()}
        self.host = RemoteHost(self._connection, about, self._changed)

    def hand(self, action: str, /, **arguments: object) -> float:
        return float(self._connection.call("hand", action, arguments))

    @property
    def busy(self) -> bool:
        return bool(self._connection.call("busy"))

    @property
    def violations(self) -> list[str]:
        return list(self._connection.call("violations"))

    def look(self) -> dict[str, object]:
        return dict(self._connection.call("look"))

    def scene(self) -> dict[str, object]:
        return dict(self._connection.call("scene"))

    def screenshot(self) -> Image.Image:
        png = base64.b64decode(self._connection.call("screenshot"))
        return Image.open(io.BytesIO(png)).convert("RGB")

    def faults(self) -> list[FaultSwitch]:
        return list(self._connection.call("faults"))

    def service_died(self) -> None:
        self.host.opened.unplug()
        self._connection.call("service_died")

    def power_cut(self) -> None:
        self.host.opened.unplug()
        self._connection.call("power_cut")

    def close(self) -> None:
        self._connection.close()

    def _changed(self) -> None:
        if self._clock:
            for listener in list(self.on_change):
                with suppress(RuntimeError):  # the loop has closed
                    self._clock.call_soon_threadsafe(listener)
