"""A hand and an eye on the simulated cabinet, for the control socket and the page."""

import asyncio
import base64
import io
from typing import TYPE_CHECKING, Any

from rpi_games.core.plain import Json
from rpi_games.errors import Failure
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.waiting import wait_while

if TYPE_CHECKING:
    from rpi_games.sim.cabinet import SimCabinet
    from rpi_games.sim.remote.client import RemoteCabinet

    World = SimCabinet | RemoteCabinet

# Longer than a scan of the sockets, so that a change in the world has been noticed.
QUIET_S = 0.07
WAIT_LIMIT_S = 300
_DRAWING_LIMIT_S = 3


class SimControl:
    def __init__(self, world: "World", cabinet: Cabinet) -> None:
        self.world = world
        self._cabinet = cabinet

    async def perform(self, action: str, arguments: Json) -> Any:
        """`look`, `faults`, `screenshot`, `wait`, or anything that the hand can do."""
        cabinet = self._cabinet
        match action:
            case "look":
                return self.world.look()
            case "faults":
                return self.world.faults()
            case "screenshot":
                await wait_while(lambda: cabinet.drawing, _DRAWING_LIMIT_S)
                return base64.b64encode(await self.screenshot_png()).decode()
            case "wait":
                if not await wait_while(
                    lambda: cabinet.busy or self.world.busy, WAIT_LIMIT_S, QUIET_S
                ):
                    raise Failure(f"still busy after {WAIT_LIMIT_S} s. See `rpi-games status`.")
            case _:
                await asyncio.sleep(self.world.hand(action, **arguments))
                await wait_while(lambda: cabinet.saving)  # what it set off is shown only then
        return None

    async def screenshot_png(self) -> bytes:
        image, png = self.world.screenshot(), io.BytesIO()
        await asyncio.to_thread(image.save, png, "PNG")
        return png.getvalue()
