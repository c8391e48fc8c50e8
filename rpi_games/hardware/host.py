"""The seam: all that the drivers need from a Raspberry Pi, and all that the simulator replaces.

Failures are the OSErrors that the kernel would give, such as FileNotFoundError for a bus whose
overlay is missing.
"""

from collections.abc import Sequence
from typing import Any, Protocol


class Spi(Protocol):
    """An open spidev.SpiDev. It starts at 125 MHz."""

    max_speed_hz: int
    mode: int

    def xfer(self, data: tuple[int, ...]) -> Sequence[int]: ...

    def writebytes2(self, data: bytes | Sequence[int]) -> None: ...

    def close(self) -> None: ...


class I2c(Protocol):
    """An open smbus2.SMBus."""

    def read_i2c_block_data(self, i2c_addr: int, register: int, length: int) -> list[int]: ...

    def write_i2c_block_data(self, i2c_addr: int, register: int, data: Sequence[int]) -> None: ...

    def close(self) -> None: ...


class Device(Protocol):
    """An open device node, such as /dev/fb0."""

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        """Returns the bytes as the kernel leaves them. A number is passed by value."""

    def read(self, most_bytes: int) -> bytes:
        """Never waits: it is empty if there is nothing to read."""

    def write_at(self, offset: int, data: bytes) -> None: ...

    def close(self) -> None: ...


class Pcm(Protocol):
    """An open sound card, in 16-bit stereo. It starts once its buffer is full, and never waits.

    If that runs dry, it raises BrokenPipeError until it is prepared again.
    """

    def room(self) -> int:
        """In frames."""

    def write(self, frames: bytes) -> int:
        """Returns how many it took."""

    def prepare(self) -> None: ...

    def close(self) -> None:
        """Drops what it has not played."""


class Files(Protocol):
    """/sys, /proc, /dev and /boot, by absolute path."""

    def read(self, path: str) -> str: ...

    def write(self, path: str, text: str) -> None: ...

    def names(self, folder: str) -> list[str]: ...

    def link(self, path: str) -> str:
        """Where a symbolic link points."""


class Host(Protocol):
    real_time: bool  # its inputs change whether or not the event loop gets its turn

    @property
    def files(self) -> Files: ...

    def gpiochips(self) -> dict[int, str]:
        """The label of each /dev/gpiochipN, by N."""

    def pin_factory(self, gpiochip: int) -> Any:
        """A gpiozero pin factory for that chip. Its ticks are good for `ticks_diff` only."""

    def pigpio_factory(self, port: int) -> Any:
        """The same through pigpiod on loopback. Its `connection` is a pigpio.pi."""

    def open_spi(self, bus: int, select: int) -> Spi: ...

    def open_i2c(self, bus: int) -> I2c: ...

    def open_device(self, path: str) -> Device: ...

    def open_pcm(self, name: str, rate_hz: int, buffer_s: float) -> Pcm:
        """By ALSA's name for it. It blocks, and raises ImportError without libasound."""

    def sleep(self, seconds: float) -> None:
        """Blocks the calling thread."""
