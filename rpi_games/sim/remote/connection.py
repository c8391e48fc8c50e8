"""The client's end of the socket."""

import errno
import json
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from rpi_games.errors import NotRunning
from rpi_games.sim.remote import protocol

_TIMEOUT_S = 30


class Connection:
    """Each thread has a connection of its own, so that pixels never hold up a button."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._local = threading.local()
        self._open: list[tuple[socket.socket, BinaryIO]] = []
        self._closed = False

    def call(self, name: str, *arguments: Any) -> Any:
        try:
            if not hasattr(self._local, "connection"):
                self._local.connection = self._connect()
            reply = self._exchange(*self._local.connection, name, *arguments)
        except OSError:
            vars(self._local).clear()
            raise self._gone() from None
        return protocol.answer(reply)

    def syscall(self, name: str, *arguments: Any) -> Any:
        """To a driver, a cabinet that has gone is a device that has gone."""
        try:
            return self.call(name, *arguments)
        except NotRunning as gone:
            raise OSError(errno.ENODEV, str(gone)) from None

    def listen(self, on_news: Callable[..., None]) -> int:
        """Returns the number under which this process claims its pins."""
        try:
            connection, lines = self._connect()
            number: int = protocol.answer(self._exchange(connection, lines, "listen"))
        except OSError:
            raise self._gone() from None
        connection.settimeout(None)

        def read() -> None:
            with suppress(OSError, ValueError):
                for line in lines:
                    on_news(*json.loads(line))
            # A cabinet started afresh would know nothing of our pins, and send no edges.
            self._closed = True

        threading.Thread(target=read, name="sim-edges", daemon=True).start()
        return number

    def close(self) -> None:
        self._closed = True
        for connection, lines in self._open:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            lines.close()
            connection.close()
        self._open.clear()

    def _connect(self) -> tuple[socket.socket, BinaryIO]:
        if self._closed:
            raise ConnectionError
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(_TIMEOUT_S)
        try:
            connection.connect(str(self._path))
        except OSError:
            connection.close()
            raise
        self._open.append((connection, connection.makefile("rb")))
        return self._open[-1]

    def _exchange(self, connection: socket.socket, lines: BinaryIO, *call: Any) -> bytes:
        connection.sendall(protocol.line(*call))
        reply = lines.readline()
        if not reply.endswith(b"\n"):
            raise ConnectionError
        return reply

    def _gone(self) -> NotRunning:
        return NotRunning(
            f"no simulated cabinet answers at {self._path}. "
            f"Run `rpi-games sim serve {self._path}` first."
        )
