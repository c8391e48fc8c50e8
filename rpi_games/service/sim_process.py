"""`rpi-games sim serve` from start to stop."""

import asyncio
import signal
import time
from collections.abc import Callable
from pathlib import Path

from rpi_games.config.cabinet import Config
from rpi_games.config.load import all_machines, load_config, parse_config
from rpi_games.service import control
from rpi_games.service.locks import claim_socket
from rpi_games.sim.cabinet import SimCabinet
from rpi_games.sim.remote.server import CabinetServer

_CURE = "Name another socket."


def serve_cabinet(
    path: Path, config_path: Path | None, seed: int | None, on_ready: Callable[[], None]
) -> None:
    config = load_config(config_path) if config_path else parse_config(all_machines(), lenient=True)
    with claim_socket(path, _CURE):
        asyncio.run(_serve(path, config.for_simulator(), seed, on_ready))


async def _serve(
    path: Path, config: Config, seed: int | None, on_ready: Callable[[], None]
) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopped.set)
    cabinet = SimCabinet(config, loop, seed, time.sleep)
    server = await CabinetServer(cabinet, config).serve(control.listen(path, _CURE))
    on_ready()
    await stopped.wait()
    server.close()
    path.unlink(missing_ok=True)
