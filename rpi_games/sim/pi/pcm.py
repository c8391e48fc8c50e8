"""What libasound does between a card's name and its node. The node is the simulated card."""

import errno
import re
import struct
from contextlib import suppress
from typing import Protocol

from rpi_games.sim.environment import Violation, refusal
from rpi_games.sim.pi.handles import SimDevice

STEM = "/dev/snd/controlC"
# The simulator's own requests. The kernel's are far more, and no driver of ours sees them.
SET_UP, ROOM, PREPARE, DROP = range(1, 5)
NUMBERS = struct.Struct("II")


class _Files(Protocol):
    def read(self, path: str) -> str: ...


class _Pi(Protocol):
    @property
    def files(self) -> _Files: ...

    def open_device(self, path: str) -> SimDevice: ...


class SimPcm:
    def __init__(self, pi: _Pi, name: str, rate_hz: int, buffer_s: float) -> None:
        if not (card := re.fullmatch(r"sysdefault:CARD=(\D.*)", name)):
            raise Violation(f"ALSA: {name} would fail on HDMI, or when the cards' numbers change")
        listed = rf"(?m)^ *(\d+) \[{re.escape(card[1])} *\]"
        if not (found := re.search(listed, pi.files.read("/proc/asound/cards"))):
            raise refusal(errno.ENODEV, name)
        try:
            self._node = pi.open_device(f"{STEM}{found[1]}")
        except PermissionError:  # libasound passes over a card that it may not open
            raise refusal(errno.ENODEV, name) from None
        try:
            self._node.ioctl(SET_UP, NUMBERS.pack(rate_hz, round(rate_hz * buffer_s)))
        except OSError:
            self._node.close()
            raise

    def room(self) -> int:
        return int.from_bytes(self._node.ioctl(ROOM, bytes(4)), "little")

    def write(self, frames: bytes) -> int:
        self._node.write_at(0, frames)
        return len(frames) // 4

    def prepare(self) -> None:
        self._node.ioctl(PREPARE, 0)

    def close(self) -> None:
        with suppress(OSError):  # its process may have ended
            self._node.ioctl(DROP, 0)
        self._node.close()
