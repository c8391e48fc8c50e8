"""What a driver holds of a bus or a node. The first two are shaped like SpiDev and SMBus."""

import errno
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from rpi_games.sim.pi.buses import BUFFER_BYTES
from rpi_games.sim.pi.nodes import NodeFile

I2cRead = Callable[[int, int, int], list[int]]  # address, register and length
I2cWrite = Callable[[int, int, list[int]], None]


class SpiFile(Protocol):
    """An open /dev/spidevB.S, which may be in another process."""

    def settings(self) -> tuple[int, int]:
        """The device's speed and mode."""

    def set_hz(self, hz: int) -> None: ...

    def set_mode(self, mode: int) -> None: ...

    def transfer(self, data: Sequence[int]) -> list[int]: ...

    def close(self) -> None: ...


class _Pluggable(Protocol):
    def unplug(self) -> None: ...


_PluggableT = TypeVar("_PluggableT", bound=_Pluggable)


class Opened:
    """All that one process has open, so that it can be made to end without closing any of it."""

    def __init__(self) -> None:
        self._all: weakref.WeakSet[_Pluggable] = weakref.WeakSet()

    def add(self, opened: _PluggableT) -> _PluggableT:
        self._all.add(opened)
        return opened

    def unplug(self) -> None:
        for opened in list(self._all):
            opened.unplug()
        self._all.clear()


class Handle:
    closed = False
    unplugged = False  # its process has ended, and what is left of that can move nothing

    def close(self) -> None:
        self._let_go()
        self.closed = True

    def unplug(self) -> None:
        self._let_go()
        self.unplugged = True

    def _let_go(self) -> None:
        """Closes whatever stands behind it."""

    def _usable(self) -> bool:
        if self.closed and not self.unplugged:
            raise OSError(errno.EBADF, "Bad file descriptor")
        return not self.unplugged


class SimSpi(Handle):
    """Like spidev, it reads the settings once, and passes on only what seems to it a change."""

    def __init__(self, file: SpiFile) -> None:
        self._file = file
        self._hz, self._mode = file.settings()

    @property
    def max_speed_hz(self) -> int:
        return self._hz

    @max_speed_hz.setter
    def max_speed_hz(self, hz: int) -> None:
        if self._usable() and hz != self._hz:
            self._file.set_hz(hz)
            self._hz = hz

    @property
    def mode(self) -> int:
        return self._mode

    @mode.setter
    def mode(self, mode: int) -> None:
        if self._usable() and mode != self._mode:
            self._file.set_mode(mode)
            self._mode = mode

    def _let_go(self) -> None:
        if not (self.closed or self.unplugged):
            with suppress(OSError):  # a cabinet in another process may have gone first
                self._file.close()

    def xfer(self, data: Sequence[int]) -> Sequence[int]:
        """As in spidev, the reply overwrites a list that was given, and a tuple gets a tuple."""
        if (self.closed or self.unplugged) and not self._usable():
            return [0] * len(data)
        reply = self._file.transfer(data)
        if type(data) is tuple:
            return tuple(reply)
        if type(data) is list:
            data[:] = reply
            return data
        return reply

    def writebytes2(self, data: bytes | Sequence[int]) -> None:
        for start in range(0, len(data), BUFFER_BYTES):
            self.xfer(bytes(data[start : start + BUFFER_BYTES]))


class SimDevice(Handle):
    def __init__(self, file: NodeFile) -> None:
        self._file = file

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        return self._live().ioctl(request, argument)

    def read(self, most_bytes: int) -> bytes:
        return self._live().read(most_bytes)

    def write_at(self, offset: int, data: bytes) -> None:
        self._live().write_at(offset, data)

    def _live(self) -> NodeFile:
        if self.closed or self.unplugged:
            raise OSError(errno.EBADF, "Bad file descriptor")
        return self._file

    def _let_go(self) -> None:
        with suppress(OSError):  # closed already, or a cabinet in another process has gone first
            self._live().close()


class SimI2c(Handle):
    def __init__(self, read: I2cRead, write: I2cWrite) -> None:
        self._read, self._write = read, write

    def read_i2c_block_data(self, i2c_addr: int, register: int, length: int) -> list[int]:
        return self._read(i2c_addr, register, length) if self._usable() else [0] * length

    def write_i2c_block_data(self, i2c_addr: int, register: int, data: Sequence[int]) -> None:
        if self._usable():
            self._write(i2c_addr, register, list(data))
