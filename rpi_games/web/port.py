"""Opens the page's port, and keeps trying while it cannot.

The port is open when the service says that it is ready. aiohttp takes a Pi Zero seconds to import,
so that is done on a thread once the machines play and the screen has its picture. The first
visitors wait in the port's queue.
"""

import asyncio
import errno
import gc
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

from rpi_games.errors import BadInput
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.service.waiting import wait_while
from rpi_games.web.address import Address, parse_address
from rpi_games.web.faults import CANNOT_LISTEN, NO_ADDRESS, NO_SUCH_HOST, PORT_TAKEN

log = logging.getLogger(__name__)

RETRY_S = 1.0
_HEAD_START_S, _HEAD_START_LIMIT_S = 0.06, 10
_FIRST_PICTURE_LIMIT_S = 2


@asynccontextmanager
async def serve_page(
    listen: str | None, cabinet: Cabinet, sim_control: SimControl | None
) -> AsyncIterator[None]:
    address, text = None, listen or cabinet.config.web.listen
    try:
        address = parse_address(text)
    except BadInput:
        cabinet.set_fault("web", CANNOT_LISTEN(text, reason=NO_ADDRESS))
    if address is None:
        yield
        return
    listener = await _open(address, cabinet)
    serving = asyncio.create_task(_serve(listener, address, cabinet, sim_control))
    try:
        yield
    finally:
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
        if listener:
            listener.close()


async def _open(address: Address, cabinet: Cabinet) -> socket.socket | None:
    try:
        listener = await asyncio.to_thread(address.listen)
    except OSError as error:
        kind = PORT_TAKEN if error.errno == errno.EADDRINUSE else CANNOT_LISTEN
        unknown = isinstance(error, socket.gaierror)
        reason = NO_SUCH_HOST if unknown else os.strerror(error.errno or 0).lower()
        cabinet.set_fault("web", kind(str(address), reason=reason))
        return None
    cabinet.page_url = address._replace(port=listener.getsockname()[1]).url
    cabinet.set_fault("web", None)
    return listener


async def _serve(
    listener: socket.socket | None,
    address: Address,
    cabinet: Cabinet,
    sim_control: SimControl | None,
) -> None:
    failed = False
    await wait_while(lambda: cabinet.starting, _HEAD_START_LIMIT_S, _HEAD_START_S)
    await wait_while(lambda: cabinet.drawing, _FIRST_PICTURE_LIMIT_S)
    while True:
        while listener is None:
            await asyncio.sleep(RETRY_S)
            if (listener := await _open(address, cabinet)) and not failed:
                log.info("Open %s", cabinet.page_url)
        with listener:
            try:
                app = await asyncio.to_thread(import_module, "rpi_games.web.app")
                if not failed:
                    # A full collection would walk all that was imported, and hold up a lamp.
                    gc.freeze()
                await app.serve(listener, address, cabinet, sim_control)
            except Exception as error:
                if not failed:
                    log.exception("the page met an error and restarts")
                cabinet.set_fault("web", CANNOT_LISTEN(str(address), reason=repr(error)[:200]))
        listener, cabinet.page_url, failed = None, None, True
