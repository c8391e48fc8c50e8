"""A hand and an eye on the simulated cabinet, for the control socket and the page."""

import asyncio
import base64
import io
from typing import TYPE_CHECKING, Any

from rpi_games.errors import Failure
from rpi_games.machines.base import Json
from rpi_games.service.cabinet import Cabinet

if TYPE_CHECKING:
    from rpi_games.sim.cabinet import SimCabinet
    from rpi_games.sim.remote import RemoteCabinet

    World = SimCabinet | RemoteCabinet

# Longer than a scan of the sockets, so that a change in the world has been noticed.
QUIET_S = 0.07
WAIT_LIMIT_S = 300
_LOOK_EVERY_S = 0.01


class Simulation:
    def __init__(self, world: "World", cabinet: Cabinet) -> None:
        self.world = world
        self._cabinet = cabinet

    async def perform(self, action: str, arguments: Json) -> Any:
        """`look`, `faults`, `screenshot`, `wait`, or anything that the hand can do."""
        match action:
            case "look":
                return self.world.look()
            case "faults":
                return self.world.faults()
            case "screenshot":
                return base64.b64encode(await self.screenshot_png()).decode()
            case "wait":
                await self._wait()
            case _:
                await asyncio.sleep(self.world.hand(action, **arguments))
                await self._shown()
        return None

    async def screenshot_png(self) -> bytes:
        image, png = self.world.screenshot(), io.BytesIO()
        await asyncio.to_thread(image.save, png, "PNG")
        return png.getvalue()

    async def _shown(self) -> None:
        """Until what the input set off has been saved, and so shown."""
        while any(it.circuit and it.circuit.saving for it in self._cabinet.stations.values()):
            await asyncio.sleep(_LOOK_EVERY_S)

    async def _wait(self) -> None:
        now = asyncio.get_running_loop().time
        started_s = busy_s = now()
        while now() - busy_s < QUIET_S:
            await asyncio.sleep(_LOOK_EVERY_S)
            if self._cabinet.busy or self.world.busy:
                busy_s = now()
            if now() - started_s > WAIT_LIMIT_S:
                raise Failure(f"still busy after {WAIT_LIMIT_S} s. See `rpi-games status`.")
