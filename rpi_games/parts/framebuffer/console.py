"""Keeps the text console from drawing on the screen, with no privilege.

A process may put its own controlling terminal into graphics mode, and bring it to the front. The
unit gives the service a virtual terminal for that. Unlike unbinding the console, this also holds
for a screen that is plugged in later.
"""

import os
import struct
from contextlib import suppress

from rpi_games.hardware.host import Device, Host

_GET_DEVICE, _SET_MODE, _GET_MODE = 0x80045432, 0x4B3A, 0x4B3B
_GET_STATE, _ACTIVATE = 0x5603, 0x5606
_TEXT, _GRAPHICS = 0, 1
_SET_KEYBOARD, _KEYS_ON, _KEYS_OFF = 0x4B45, 3, 4
UNITS_TERMINAL = 9


class Console:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._terminal: Device | None = None

    def is_hidden(self) -> bool:
        try:
            terminal = self._open()
            (mode,) = struct.unpack("i", terminal.ioctl(_GET_MODE, bytes(4)))
            in_front, _, _ = struct.unpack("3H", terminal.ioctl(_GET_STATE, bytes(6)))
            return bool(mode == _GRAPHICS and in_front == self._number())
        except OSError:  # there is no terminal, or it is a remote login's
            self.close()
            return False

    def hide(self) -> None:
        """The kernel takes a moment over it, and `is_hidden` tells the outcome."""
        with suppress(OSError):
            self._open().ioctl(_SET_MODE, _GRAPHICS)
            self._set_keyboard(_KEYS_OFF)
            self._open().ioctl(_ACTIVATE, self._number())

    def give_back(self) -> None:
        """In graphics mode, no key would lead to a login."""
        if self._terminal:
            with suppress(OSError):
                self._terminal.ioctl(_SET_MODE, _TEXT)
                self._set_keyboard(_KEYS_ON)
        self.close()

    def close(self) -> None:
        terminal, self._terminal = self._terminal, None
        if terminal:
            terminal.close()

    def _set_keyboard(self, mode: int) -> None:
        """A visitor's Ctrl+C must not reach us. Who started us from a login needs it, though."""
        if self._number() == UNITS_TERMINAL:
            self._open().ioctl(_SET_KEYBOARD, mode)

    def _open(self) -> Device:
        if self._terminal is None:
            self._terminal = self._host.open_device("/dev/tty")
        return self._terminal

    def _number(self) -> int:
        (device,) = struct.unpack("I", self._open().ioctl(_GET_DEVICE, bytes(4)))
        return os.minor(device)
