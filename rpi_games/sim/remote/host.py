"""A Host whose pins, buses and files are in the cabinet's process."""

import base64
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rpi_games.sim.pi.handles import Opened, SimDevice, SimI2c, SimSpi
from rpi_games.sim.pi.header import OnEdge
from rpi_games.sim.pi.nodes import NodeFile
from rpi_games.sim.pi.pcm import SimPcm
from rpi_games.sim.pi.pins import SimFactory
from rpi_games.sim.remote.connection import Connection
from rpi_games.sim.remote.protocol import LINE_LIMIT_BYTES, About

_PIECE_BYTES = LINE_LIMIT_BYTES * 2 // 3  # in base64, with room for the rest of the call


class _RemoteFiles:
    def __init__(self, connection: Connection) -> None:
        self.read = partial(connection.syscall, "read")
        self.write = partial(connection.syscall, "write")
        self.names = partial(connection.syscall, "names")
        self.link = partial(connection.syscall, "link")


class _RemoteLines:
    """Edges arrive on a thread of their own, as they do with lgpio."""

    def __init__(self, connection: Connection, on_change: Callable[[], None]) -> None:
        self._call = connection.syscall
        self.set_input = partial(self._call, "set_input")
        self.set_output = partial(self._call, "set_output")
        self.set_wave = partial(self._call, "set_wave")
        self.send_wave = partial(self._call, "send_wave")
        self.read = partial(self._call, "read_pin")
        self.duty = partial(self._call, "duty")
        self._on_change = on_change
        self._on_edge: dict[int, OnEdge] = {}
        self.listener = connection.listen(self._hear)

    def _hear(self, kind: str, *news: Any) -> None:
        if kind == "changed":
            self._on_change()
        elif on_edge := self._on_edge.get(news[0]):
            on_edge(*news[1:])

    def claim(self, number: int, on_edge: OnEdge) -> None:
        self._call("claim", self.listener, number)
        self._on_edge[number] = on_edge

    def free(self, number: int) -> None:
        self._on_edge.pop(number, None)
        self._call("free", self.listener, number)


class _RemoteSpi:
    def __init__(self, connection: Connection, listener: int, bus: int, select: int) -> None:
        connection.syscall("open_spi", listener, bus, select)
        self.close = partial(connection.syscall, "close_spi", listener, bus, select)
        self._call = partial(connection.syscall, "spi", bus, select)

    def settings(self) -> tuple[int, int]:
        hz, mode = self._call("settings")
        return hz, mode

    def set_hz(self, hz: int) -> None:
        self._call("set_hz", hz)

    def set_mode(self, mode: int) -> None:
        self._call("set_mode", mode)

    def transfer(self, data: Sequence[int]) -> list[int]:
        return list(bytes.fromhex(self._call("transfer", bytes(data).hex())))


class _RemoteNode(NodeFile):
    def __init__(self, connection: Connection, listener: int, path: str) -> None:
        handle = connection.syscall("open_node", listener, path)
        self._call = partial(connection.syscall, "node", handle)

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        sent = argument if isinstance(argument, int) else argument.hex()
        return bytes.fromhex(self._call("ioctl", request, sent))

    def read(self, most_bytes: int) -> bytes:
        return bytes.fromhex(self._call("read", most_bytes))

    def write_at(self, offset: int, data: bytes) -> None:
        for start in range(0, len(data), _PIECE_BYTES):
            piece = base64.b64encode(data[start : start + _PIECE_BYTES]).decode()
            self._call("write_at", offset + start, piece)

    def close(self) -> None:
        self._call("close")


class RemoteHost:
    real_time = False

    def __init__(self, connection: Connection, about: About, on_change: Callable[[], None]) -> None:
        self.files = _RemoteFiles(connection)
        self.opened = Opened()
        self._connection = connection
        self._revision = about["revision"]
        self._lines = _RemoteLines(connection, on_change)

    def gpiochips(self) -> dict[int, str]:
        return dict(self._connection.syscall("gpiochips"))

    def pin_factory(self, gpiochip: int) -> SimFactory:
        self._connection.syscall("check_gpiochip", gpiochip)
        return self._factory(pigpio=False)

    def pigpio_factory(self, port: int) -> SimFactory:
        return self._factory(pigpio=True)

    def _factory(self, pigpio: bool) -> SimFactory:
        # Both processes read the same monotonic clock.
        return self.opened.add(SimFactory(self._lines, self._revision, time.monotonic, pigpio))

    def open_spi(self, bus: int, select: int) -> SimSpi:
        file = _RemoteSpi(self._connection, self._lines.listener, bus, select)
        return self.opened.add(SimSpi(file))

    def open_i2c(self, bus: int) -> SimI2c:
        call = self._connection.syscall
        call("open_i2c", bus)
        return self.opened.add(SimI2c(partial(call, "i2c_read"), partial(call, "i2c_write")))

    def open_device(self, path: str) -> SimDevice:
        return self.opened.add(SimDevice(_RemoteNode(self._connection, self._lines.listener, path)))

    def open_pcm(self, name: str, rate_hz: int, buffer_s: float) -> SimPcm:
        return SimPcm(self, name, rate_hz, buffer_s)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
