"""The control socket: one JSON line in, one out. No client can hold up the cabinet."""

import asyncio
import json
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rpi_games.core.client import REQUEST_LIMIT_BYTES
from rpi_games.core.plain import Json
from rpi_games.errors import BadInput, Failure

log = logging.getLogger(__name__)

STALL_S = 5
MOST_CLIENTS = 256

Handler = Callable[[Json], Awaitable[Any]]


def listen(path: Path, cure: str = "Name another place in RPI_GAMES_SOCKET.") -> socket.socket:
    """The caller holds the socket's lock, so a file at that path is left from a crash."""
    listener = socket.socket(socket.AF_UNIX)
    try:
        if path.is_socket():
            path.unlink()
        listener.bind(str(path))
        path.chmod(0o660)
        listener.listen(MOST_CLIENTS * 4)
    except OSError as error:
        listener.close()
        raise Failure(f"cannot listen at {path}: {error.strerror or error}. {cure}") from None
    listener.setblocking(False)
    return listener


async def serve(listener: socket.socket, handler: Handler) -> None:
    loop = asyncio.get_running_loop()
    clients: dict[asyncio.Task[None], None] = {}
    turn = asyncio.Lock()
    try:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError:  # out of descriptors
                await asyncio.sleep(0.1)
                continue
            if len(clients) >= MOST_CLIENTS:
                next(iter(clients)).cancel()
            task = asyncio.create_task(_serve_one(connection, handler, turn))
            clients[task] = None
            task.add_done_callback(clients.pop)
            await asyncio.sleep(0)
    finally:
        for task in clients:
            task.cancel()


async def _serve_one(connection: socket.socket, handler: Handler, turn: asyncio.Lock) -> None:
    with connection, suppress(OSError):  # TimeoutError is one
        try:
            async with asyncio.timeout(STALL_S):
                line = await _read_line(connection)
            # One request for each pass of the loop, so that inputs get in between.
            async with turn:
                await asyncio.sleep(0)
            reply = {"answer": await handler(_parse(line))}
        except (BadInput, Failure) as error:
            reply = {"error": str(error), "bad_input": isinstance(error, BadInput)}
        except (TimeoutError, ConnectionError):
            return
        except Exception as error:
            log.exception("a request failed")
            reply = {"error": f"the service met an error: {error!r}", "bad_input": False}
        async with asyncio.timeout(STALL_S):
            await asyncio.get_running_loop().sock_sendall(
                connection, json.dumps(reply).encode() + b"\n"
            )


async def _read_line(connection: socket.socket) -> bytes:
    line = b""
    while b"\n" not in line:
        piece = await asyncio.get_running_loop().sock_recv(connection, REQUEST_LIMIT_BYTES + 1)
        if not piece:
            break
        line += piece
        if len(line) > REQUEST_LIMIT_BYTES:
            raise BadInput(f"a request may be {REQUEST_LIMIT_BYTES} bytes at most.")
    return line.partition(b"\n")[0]


def _parse(line: bytes) -> Json:
    with suppress(ValueError, RecursionError):
        request = json.loads(line)
        if isinstance(request, dict) and isinstance(request.get("command"), str):
            return request
    raise BadInput('a request is one line of JSON, such as {"command": "status"}.')
