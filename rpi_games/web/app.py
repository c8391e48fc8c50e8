"""The HTTP server, from its open port until it is cancelled."""

import asyncio
import logging
import socket
from contextlib import closing

from aiohttp import web

from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.web import guard, page, routes
from rpi_games.web.address import Address
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.metrics import Metrics
from rpi_games.web.past_games import PastGames
from rpi_games.web.staff_door import StaffDoor
from rpi_games.web.stream import Stream

LARGEST_BODY = 4096
# The service has 1024 file descriptors, and its saves and its socket must always find one.
MOST_CONNECTIONS = 600
_KEEP_ALIVE_S = 5


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def serve(
    listener: socket.socket, address: Address, cabinet: Cabinet, sim_control: SimControl | None
) -> None:
    # aiohttp logs a traceback for every malformed request, which a stranger could flood.
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
    exhibits = Exhibits(cabinet)
    await exhibits.load()
    stream, past_games = Stream(cabinet, sim_control, exhibits), PastGames(cabinet.state_dir)
    metrics = Metrics(cabinet, exhibits, stream, sim_control is not None)
    names = guard.own_names(address, cabinet.config.web.hosts)
    app = web.Application(
        middlewares=[guard.middleware(names, cabinet)], client_max_size=LARGEST_BODY
    )
    app.on_response_prepare.append(guard.add_headers)
    app.add_routes(await page.routes(exhibits, list(cabinet.stations)))
    app.add_routes(routes.looking(cabinet, stream, past_games, metrics))
    app.add_routes(StaffDoor(cabinet, exhibits).routes())
    if sim_control:
        app.add_routes(routes.touching(cabinet, sim_control, exhibits))
    runner = web.AppRunner(
        app,
        access_log=None,
        handler_cancellation=True,
        keepalive_timeout=_KEEP_ALIVE_S,
        shutdown_timeout=0.2,
    )
    await runner.setup()

    def connect() -> asyncio.Protocol:
        server = runner.server
        return server() if server and len(server.connections) < MOST_CONNECTIONS else _Refusal()

    try:
        accepting = await asyncio.get_running_loop().create_server(connect, sock=listener)
        with closing(accepting), closing(past_games):
            await stream.broadcast()
    finally:
        await runner.cleanup()
