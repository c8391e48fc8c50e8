"""Serves a SimCabinet on a Unix socket."""

import asyncio
import base64
import io
import itertools
import json
import socket
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.core.plain import dump
from rpi_games.errors import BadInput
from rpi_games.sim.cabinet import SimCabinet
from rpi_games.sim.remote import protocol

_BACKLOG_LIMIT_BYTES = 1024 * 1024


class CabinetServer:
    def __init__(self, cabinet: SimCabinet, config: Config) -> None:
        self._cabinet = cabinet
        self._listeners: dict[int, asyncio.Transport] = {}
        self._holders: dict[int, int] = {}  # the listener that has claimed each pin
        self._numbers = itertools.count(1)
        host, header = cabinet.host, cabinet.host.header
        about = protocol.About(
            revision=host.board.revision,
            wiring=protocol.wiring_digest(config),
            broken={name: dump(fault) for name, fault in cabinet.broken.items()},
        )
        self.calls: dict[str, Callable[..., object]] = {
            "about": lambda: about,
            "hand": lambda action, arguments: cabinet.hand(action, **arguments),
            "look": cabinet.look,
            "scene": cabinet.scene,
            "faults": cabinet.faults,
            "screenshot": self._screenshot,
            "busy": lambda: cabinet.busy,
            "violations": lambda: cabinet.violations,
            "service_died": self._free_pins,
            "power_cut": self._power_cut,
            "gpiochips": lambda: list(host.gpiochips().items()),
            "check_gpiochip": host.check_gpiochip,
            "claim": self._claim,
            "free": self._free,
            "set_input": header.set_input,
            "set_output": header.set_output,
            "set_wave": header.set_wave,
            "read_pin": header.read,
            "duty": header.duty,
            "open_spi": lambda bus, select: host.buses.open_spi(bus, select).path,
            "transfer": self._transfer,
            "open_i2c": host.buses.open_i2c,
            "i2c_read": host.buses.i2c_read,
            "i2c_write": host.buses.i2c_write,
            "read": host.files.read,
            "write": host.files.write,
            "names": host.files.names,
            "link": host.files.link,
        }
        cabinet.on_change.append(self._changed)

    async def serve(self, listener: socket.socket) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_unix_server(lambda: _Client(self), sock=listener)

    def add_listener(self, transport: asyncio.Transport) -> int:
        number = next(self._numbers)
        self._listeners[number] = transport
        return number

    def drop_listener(self, number: int) -> None:
        """Its process has ended, so the kernel frees its pins."""
        del self._listeners[number]
        for pin in list(self._holders):
            self._free(number, pin)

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

    def _free_pins(self) -> None:
        for pin, listener in list(self._holders.items()):
            self._free(listener, pin)

    def _power_cut(self) -> None:
        self._free_pins()
        self._cabinet.power_cut()

    def _transfer(self, bus: int, select: int, hz: int, mode: int, data: str) -> str:
        node = self._cabinet.host.buses.spi[Select(bus, select)]
        reply: Sequence[int] = node.transfer(hz, mode, bytes.fromhex(data))
        return bytes(reply).hex()

    def _screenshot(self) -> str:
        png = io.BytesIO()
        self._cabinet.screenshot().save(png, "PNG", compress_level=1)
        return base64.b64encode(png.getvalue()).decode()


class _Client(asyncio.Protocol):
    def __init__(self, server: CabinetServer) -> None:
        self._server = server
        self._unread = b""
        self._listener = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._listener:
            self._server.drop_listener(self._listener)

    def data_received(self, data: bytes) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            self._transport.write(self._reply(line))
        if len(self._unread) > protocol.LINE_LIMIT_BYTES:
            self._transport.abort()

    def _reply(self, line: bytes) -> bytes:
        try:
            name, *arguments = json.loads(line)
            if name == "listen":
                self._listener = self._listener or self._server.add_listener(self._transport)
                return protocol.line(None, self._listener)
            return protocol.line(None, self._server.calls[name](*arguments))
        except Exception as error:  # the caller's to deal with: the cabinet goes on
            return protocol.refusal_line(error)
