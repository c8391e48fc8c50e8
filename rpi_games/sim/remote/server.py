"""Serves a SimCabinet on a Unix socket."""

import asyncio
import base64
import errno
import io
import itertools
import json
import socket
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.core.plain import dump
from rpi_games.errors import BadInput
from rpi_games.sim.cabinet import SimCabinet
from rpi_games.sim.environment import refusal
from rpi_games.sim.pi.nodes import NodeFile
from rpi_games.sim.remote import protocol

_BACKLOG_LIMIT_BYTES = 1024 * 1024
_HUNG_UP = (OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError)


class CabinetServer:
    def __init__(self, cabinet: SimCabinet, config: Config) -> None:
        self._cabinet = cabinet
        self._listeners: dict[int, asyncio.WriteTransport] = {}
        self._holders: dict[int, int] = {}  # the listener that has claimed each pin
        self._open_spi: list[tuple[int, int, int]] = []  # listener, bus and select
        self._open_nodes: dict[int, tuple[int, NodeFile]] = {}  # the listener too, by handle
        self._numbers = itertools.count(1)
        host, header = cabinet.host, cabinet.host.header
        about = protocol.About(
            revision=host.board.revision,
            wiring=protocol.wiring_digest(config),
            broken={name: dump(fault) for name, fault in cabinet.broken.items()},
        )
        self._calls: dict[str, Callable[..., object]] = {
            "about": lambda: about,
            "hand": lambda action, arguments: cabinet.hand(action, **arguments),
            "look": cabinet.look,
            "scene": cabinet.scene,
            "faults": cabinet.faults,
            "screenshot": self._screenshot,
            "busy": lambda: cabinet.busy,
            "violations": lambda: cabinet.violations,
            "service_died": self._free_all,
            "power_cut": self._power_cut,
            "gpiochips": lambda: list(host.gpiochips().items()),
            "check_gpiochip": host.check_gpiochip,
            "claim": self._claim,
            "free": self._free,
            "set_input": header.set_input,
            "set_output": header.set_output,
            "set_wave": header.set_wave,
            "send_wave": header.send_wave,
            "read_pin": header.read,
            "duty": header.duty,
            "open_spi": self._open,
            "close_spi": self._close,
            "spi": self._spi,
            "open_i2c": host.buses.open_i2c,
            "i2c_read": host.buses.i2c_read,
            "i2c_write": host.buses.i2c_write,
            "open_node": self._open_node,
            "node": self._node,
            "read": host.files.read,
            "write": host.files.write,
            "names": host.files.names,
            "link": host.files.link,
        }
        cabinet.on_change.append(self._changed)

    async def serve(self, listener: socket.socket) -> asyncio.Server:
        limit = protocol.LINE_LIMIT_BYTES
        return await asyncio.start_unix_server(self._attend, sock=listener, limit=limit)

    async def _attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        number = next(self._numbers)

        def listen() -> int:
            self._listeners[number] = writer.transport
            return number

        calls = self._calls | {"listen": listen}
        # Older Pythons log a traceback for a connection whose task ends cancelled.
        with closing(writer), suppress(*_HUNG_UP, asyncio.CancelledError):
            while True:
                writer.write(_reply(calls, await reader.readuntil()))
        # Its process has ended, so the kernel frees its pins and closes its devices.
        self._listeners.pop(number, None)
        self._free_all_of(number)

    def _tell(self, number: int, *news: object) -> None:
        transport = self._listeners[number]
        if not transport.is_closing() and transport.get_write_buffer_size() < _BACKLOG_LIMIT_BYTES:
            transport.write(protocol.line(*news))

    def _changed(self) -> None:
        for number in self._listeners:
            self._tell(number, "changed")

    def _claim(self, listener: int, pin: int) -> None:
        if listener not in self._listeners:
            raise BadInput("only a listener can claim a pin.")
        self._cabinet.host.header.claim(pin, partial(self._tell, listener, "edge", pin))
        self._holders[pin] = listener

    def _free(self, listener: int, pin: int) -> None:
        if self._holders.get(pin) == listener:
            del self._holders[pin]
            self._cabinet.host.header.free(pin)

    def _free_all_of(self, listener: int) -> None:
        for pin in list(self._holders):
            self._free(listener, pin)
        for _, bus, select in list(self._open_spi):
            self._close(listener, bus, select)
        for handle, (holder, _) in list(self._open_nodes.items()):
            if holder == listener:
                self._node(handle, "close")

    def _free_all(self) -> None:
        for listener in self._listeners:
            self._free_all_of(listener)

    def _power_cut(self) -> None:
        self._free_all()
        self._cabinet.power_cut()

    def _open(self, listener: int, bus: int, select: int) -> None:
        self._cabinet.host.buses.open_spi(bus, select)
        self._open_spi.append((listener, bus, select))

    def _close(self, listener: int, bus: int, select: int) -> None:
        if (listener, bus, select) in self._open_spi:
            self._open_spi.remove((listener, bus, select))
            self._cabinet.host.buses.spi[Select(bus, select)].close()

    def _spi(self, bus: int, select: int, name: str, *arguments: object) -> object:
        node = self._cabinet.host.buses.spi[Select(bus, select)]
        calls: dict[str, Callable[..., object]] = {
            "transfer": lambda data: bytes(node.transfer(bytes.fromhex(data))).hex(),
            "settings": node.settings,
            "set_hz": node.set_hz,
            "set_mode": node.set_mode,
        }
        return calls[name](*arguments)

    def _open_node(self, listener: int, path: str) -> int:
        handle = next(self._numbers)
        self._open_nodes[handle] = listener, self._cabinet.host.nodes.open(path)
        return handle

    def _node(self, handle: int, name: str, *arguments: object) -> object:
        if handle not in self._open_nodes:
            raise refusal(errno.EBADF, "")
        _, file = self._open_nodes[handle]
        calls: dict[str, Callable[..., object]] = {
            "ioctl": lambda request, sent: file.ioctl(
                request, sent if isinstance(sent, int) else bytes.fromhex(sent)
            ).hex(),
            "read": lambda most_bytes: file.read(most_bytes).hex(),
            "write_at": lambda offset, data: file.write_at(offset, base64.b64decode(data)),
            "close": lambda: self._open_nodes.pop(handle)[1].close(),
        }
        return calls[name](*arguments)

    def _screenshot(self) -> str:
        png = io.BytesIO()
        self._cabinet.screenshot().save(png, "PNG", compress_level=1)
        return base64.b64encode(png.getvalue()).decode()


def _reply(calls: Mapping[str, Callable[..., object]], line: bytes) -> bytes:
    try:
        name, *arguments = json.loads(line)
        return protocol.line(None, calls[name](*arguments))
    except Exception as error:  # the caller's to deal with: the cabinet goes on
        return protocol.refusal_line(error)
