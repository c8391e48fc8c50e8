"""/dev/fbN, by linux/fb.h: which one is the screen, and how its memory is laid out."""

import errno
import re
import struct
from contextlib import suppress
from typing import NamedTuple

from rpi_games.core.messages import listed
from rpi_games.hardware.buses import device_down
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Files, Host
from rpi_games.parts.framebuffer import faults
from rpi_games.parts.framebuffer.config import FramebufferWiring, size_is_usable

_GET_VARIABLE, _PUT_VARIABLE, _GET_FIXED, _BLANK = 0x4600, 0x4601, 0x4602, 0x4611
_VARIABLE = struct.Struct("40I")
_FIXED = struct.Struct("16sL4I3HIL2I3H0L")
_PAN, _ACTIVATE = slice(4, 6), 21  # within _VARIABLE
_FORCE, _UNBLANK = 128, 0
# Whether blue has the high bits, by the depth and then each colour's offset and length.
_BLUE_IS_HIGH = {
    (16, (11, 5), (5, 6), (0, 5)): False,
    (16, (0, 5), (5, 6), (11, 5)): True,
    (32, (16, 8), (8, 8), (0, 8)): False,
    (32, (0, 8), (8, 8), (16, 8)): True,
}


class Mode(NamedTuple):
    id: str
    width: int
    height: int
    stride_bytes: int  # from row to row, which may be more than a row's pixels take
    bits: int
    blue_is_high: bool | None  # None in a layout that we cannot write


class Framebuffer:
    """Raises OSError, which `down` explains."""

    def __init__(self, host: Host, path: str) -> None:
        self.path = path
        self._files = host.files
        self._sockets = _sockets(host.files, path.removeprefix("/dev/"))
        self._device = host.open_device(self.path)
        self.write_at, self.close = self._device.write_at, self._device.close
        try:
            self.mode = self.mode_now()
        except OSError:
            self.close()
            raise

    def mode_now(self) -> Mode:
        it = self._variable()
        fixed = _FIXED.unpack(self._device.ioctl(_GET_FIXED, bytes(_FIXED.size)))
        name = fixed[0].partition(b"\0")[0].decode(errors="replace")
        layout = it[6], (it[8], it[9]), (it[11], it[12]), (it[14], it[15])
        return Mode(name, it[0], it[1], fixed[9], it[6], _BLUE_IS_HIGH.get(layout))

    def is_connected(self) -> bool:
        """The node outlasts an HDMI cable. Only the sockets tell that it has been pulled."""
        states = {self._files.read(path).strip() for path in self._sockets}
        return states != {"disconnected"}

    def switch_on(self) -> None:
        """Blocks. A console in text mode would do this for a new screen, but ours is not."""
        variable = self._variable()
        variable[_PAN], variable[_ACTIVATE] = (0, 0), _FORCE
        self._device.ioctl(_PUT_VARIABLE, _VARIABLE.pack(*variable))
        try:
            self._device.ioctl(_BLANK, _UNBLANK)
        except OSError as error:
            if error.errno != errno.EINVAL:  # which is said of a screen that is always on
                raise

    def _variable(self) -> list[int]:
        return list(_VARIABLE.unpack(self._device.ioctl(_GET_VARIABLE, bytes(_VARIABLE.size))))


def _sockets(files: Files, name: str) -> list[str]:
    """The status file of each. A driver older than DRM has none."""
    cards = f"/sys/class/graphics/{name}/device/drm"
    with suppress(FileNotFoundError):
        return [
            f"{cards}/{card}/{socket}/status"
            for card in files.names(cards)
            if card.startswith("card")
            for socket in files.names(f"{cards}/{card}")
            if socket.startswith(f"{card}-") and "Writeback" not in socket
        ]
    return []


def down(error: OSError, path: str) -> PartDown:
    if error.errno in (errno.ENODEV, errno.ENOENT):
        return PartDown(faults.SCREEN_MISSING("display"))
    return device_down(error, "display", path, "video")


def find(host: Host, wiring: FramebufferWiring) -> Framebuffer:
    """By its id, since the numbers go by which driver was quicker."""
    opened: list[Framebuffer] = []
    path, chosen = "/dev", None
    try:
        for name in sorted(host.files.names("/dev")):
            if re.fullmatch(r"fb[0-9]+", name):
                path = f"/dev/{name}"
                opened.append(Framebuffer(host, path))
        chosen = _choose([it for it in opened if it.is_connected()], wiring)
        return chosen
    except OSError as error:
        raise down(error, path) from error
    finally:
        for other in opened:
            if other is not chosen:
                other.close()


def _choose(screens: list[Framebuffer], wiring: FramebufferWiring) -> Framebuffer:
    ids = sorted({it.mode.id for it in screens})
    wanted = [it for it in screens if wiring.id.lower() in ("", it.mode.id.lower())]
    if not screens:
        raise PartDown(faults.SCREEN_MISSING("display"))
    if not wanted:
        raise PartDown(faults.NO_SUCH_SCREEN("display", id=wiring.id, found=listed(ids)))
    if len(ids) > 1 and not wiring.id:
        raise PartDown(faults.SEVERAL_SCREENS("display", found=listed(ids)))
    _refuse_if_unusable(wanted[0].mode, wiring)
    return wanted[0]


def _refuse_if_unusable(mode: Mode, wiring: FramebufferWiring) -> None:
    width, height = wiring.upright((mode.width, mode.height))
    if not size_is_usable(width, height):
        raise PartDown(faults.WRONG_SIZE("display", id=mode.id, width=width, height=height))
    if mode.blue_is_high is None:
        raise PartDown(faults.WRONG_DEPTH("display", id=mode.id, bits=mode.bits))
