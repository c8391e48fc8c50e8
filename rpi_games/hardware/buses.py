"""SPI and I²C devices that open when first used, and again after a failure."""

import getpass
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.hardware.faults import (
    BUS_ERROR,
    BUS_MISSING,
    LIBRARY_MISSING,
    NO_PERMISSION,
    SET_UP_AGAIN,
    PartDown,
)
from rpi_games.hardware.host import Host, I2c, Spi

# Slow enough for every chip that we drive at 3.3 V. A part may ask for its own device faster.
REGISTER_HZ = 1_000_000
_I2C_BYTE_S = 9 / 100_000  # at the Pi's usual clock
_PIECE_BYTES = 4096  # spidev cuts a long write into calls of this size

# Never a list: spidev would overwrite it with the reply, and frames are used again.
Frame = tuple[int, ...]


class Traffic:
    """The system calls that have exchanged something with a chip, and their time on the wire."""

    def __init__(self, byte_s: float) -> None:
        self.calls = self.bytes = 0
        self._byte_s = byte_s

    @property
    def wire_s(self) -> float:
        return self.bytes * self._byte_s


def boot_line(config: Config, word: str) -> str:
    return next(line for line in config.boot_lines() if word in line)


_SERVICE_USER = "rpi-games"


def device_down(error: OSError, part: str, path: str, group: str, line: str = "") -> PartDown:
    """What the kernel's refusal means. `line` is the one in config.txt that creates `path`."""
    if isinstance(error, FileNotFoundError) and line:
        return PartDown(BUS_MISSING(part, path=path, line=line))
    if isinstance(error, PermissionError):
        fault = NO_PERMISSION(part, path=path, group=group, user=_user())
        return PartDown(replace(fault, cure=SET_UP_AGAIN) if _user() == _SERVICE_USER else fault)
    return PartDown(BUS_ERROR(part, path=path, reason=error.strerror or error))


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "USER"


class SpiDevice:
    """Get it from `Hardware.spi`: the kernel has one speed and mode for all handles of a select."""

    def __init__(self, config: Config, host: Host, select: Select, hz: int) -> None:
        self.select = select
        self.hz = hz
        self.traffic = Traffic(8 / hz)
        self.writes = 0  # system calls that only send, perhaps on another thread
        self.path = f"/dev/spidev{select.bus}.{select.number}"
        self._line = boot_line(config, "=spi1-" if select.bus else "=spi=")
        self._host = host
        self._spi: Spi | None = None

    def open(self) -> Spi:
        if self._spi is None:
            try:
                self._spi = self._host.open_spi(self.select.bus, self.select.number)
                self._spi.max_speed_hz = self.hz
                self._spi.mode = 0
            except ImportError as error:
                raise PartDown(LIBRARY_MISSING("spidev", reason=error)) from error
            except OSError as error:
                raise self._down(error) from error
        return self._spi

    def transfer(self, frame: Frame) -> Sequence[int]:
        """Keeps the GIL, since winning it back would take longer than a short frame does."""
        self.traffic.calls += 1
        self.traffic.bytes += len(frame)
        try:
            return (self._spi or self.open()).xfer(frame)
        except OSError as error:
            raise self._down(error) from error

    def transfer_each(self, frames: Sequence[Frame]) -> list[Sequence[int]]:
        self.traffic.calls += len(frames)
        self.traffic.bytes += sum(map(len, frames))
        try:
            return list(map((self._spi or self.open()).xfer, frames))
        except OSError as error:
            raise self._down(error) from error

    def write(self, data: bytes | Sequence[int]) -> None:
        """Any length, without the GIL."""
        self.writes += -(-len(data) // _PIECE_BYTES)
        try:
            self.open().writebytes2(data)
        except OSError as error:
            raise self._down(error) from error

    def close(self) -> None:
        spi, self._spi = self._spi, None
        if spi is not None:
            with suppress(OSError):
                spi.close()

    def _down(self, error: OSError) -> PartDown:
        self.close()
        return device_down(error, str(self.select), self.path, "spi", self._line)


class I2cBus:
    """i2c1. A chip that does not acknowledge reads as None, and a write to it gives False."""

    path = "/dev/i2c-1"

    def __init__(self, config: Config, host: Host) -> None:
        self.traffic = Traffic(_I2C_BYTE_S)
        self._config = config
        self._host = host
        self._bus: I2c | None = None

    def open(self) -> I2c:
        if self._bus is None:
            try:
                self._bus = self._host.open_i2c(1)
            except OSError as error:
                line = boot_line(self._config, "i2c_arm")
                raise device_down(error, "i2c1", self.path, "i2c", line) from error
        return self._bus

    def read(self, address: int, register: int, length: int) -> Sequence[int] | None:
        self._count(3 + length)  # the address twice, and the register
        try:
            return self.open().read_i2c_block_data(address, register, length)
        except OSError:
            self.close()
            return None

    def write(self, address: int, register: int, data: Sequence[int]) -> bool:
        self._count(2 + len(data))
        try:
            self.open().write_i2c_block_data(address, register, list(data))
        except OSError:
            return False
        return True

    def _count(self, length: int) -> None:
        self.traffic.calls += 1
        self.traffic.bytes += length

    def close(self) -> None:
        bus, self._bus = self._bus, None
        if bus is not None:
            with suppress(OSError):
                bus.close()
