"""A SimCabinet's interface, for one that `rpi-games sim serve` runs."""

import base64
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image

from rpi_games.clock import Clock
from rpi_games.config.cabinet import Config
from rpi_games.errors import BadInput
from rpi_games.sim.remote import wire
from rpi_games.sim.remote.host import RemoteHost
from rpi_games.sim.remote.link import Link


class RemoteCabinet:
    """Any number may be connected at once. Without a `clock`, nobody hears of changes."""

    def __init__(self, path: Path, clock: Clock | None = None, config: Config | None = None):
        self.on_change: list[Callable[[], None]] = []
        self._clock = clock
        self._link = Link(path)
        about = self._link.call("about")
        if config and about["wiring"] != wire.wiring_digest(config):
            self._link.close()
            raise BadInput(f"the cabinet at {path} is wired otherwise. Give both one --config.")
        self.host = RemoteHost(self._link, about, self._changed)

    def hand(self, action: str, /, **arguments: Any) -> float:
        return float(self._link.call("hand", action, arguments))

    @property
    def busy(self) -> bool:
        return bool(self._link.call("busy"))

    @property
    def violations(self) -> list[str]:
        return list(self._link.call("violations"))

    def look(self) -> dict[str, Any]:
        return dict(self._link.call("look"))

    def scene(self) -> dict[str, Any]:
        return dict(self._link.call("scene"))

    def screenshot(self) -> Image.Image:
        png = base64.b64decode(self._link.call("screenshot"))
        return Image.open(io.BytesIO(png)).convert("RGB")

    def faults(self) -> list[dict[str, Any]]:
        return list(self._link.call("faults"))

    def service_died(self) -> None:
        self.host.opened.unplug()
        self._link.call("service_died")

    def power_cut(self) -> None:
        self.host.opened.unplug()
        self._link.call("power_cut")

    def close(self) -> None:
        self._link.close()

    def _changed(self) -> None:
        if self._clock:
            for listener in list(self.on_change):
                with suppress(RuntimeError):  # the loop has closed
                    self._clock.call_soon_threadsafe(listener)
