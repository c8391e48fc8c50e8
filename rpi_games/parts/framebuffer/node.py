"""/dev/fbN, by linux/fb.h: which one is the screen, and how its memory is laid out."""

import errno
import math
import re
import struct
from typing import NamedTuple

from rpi_games.core.messages import listed
from rpi_games.hardware.buses import device_down
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Host
from rpi_games.parts.framebuffer import faults
from rpi_games.parts.framebuffer.config import FramebufferWiring
from rpi_games.parts.framebuffer.sockets import Sockets
from rpi_games.screen.placement import PAGE_SIZE, Size

_GET_VARIABLE, _PUT_VARIABLE, _GET_FIXED, _BLANK = 0x4600, 0x4601, 0x4602, 0x4611
_VARIABLE = struct.Struct("40I")
_FIXED = struct.Struct("16sL4I3HIL2I3H0L")
_PAN, _ACTIVATE = slice(4, 6), 21  # within _VARIABLE
_FORCE, _UNBLANK = 128, 0
_MOST_PAINTED = 2560 * 1080  # pixels. More would take a small Pi too long, and too much memory
# Whether blue has the high bits, by the depth and then each colour's offset and length.
_BLUE_IS_HIGH = {
    (16, (11, 5), (5, 6), (0, 5)): False,
    (16, (0, 5), (5, 6), (11, 5)): True,
    (32, (16, 8), (8, 8), (0, 8)): False,
    (32, (0, 8), (8, 8), (16, 8)): True,
}


class Mode(NamedTuple):
    id: str
    is_connected: bool  # the node outlasts an HDMI cable
    width: int  # of what can be seen
    height: int
    stride_bytes: int  # from row to row, which may be more than a row's pixels take
    bits: int
    blue_is_high: bool | None  # None in a layout that we cannot write

    @property
    def zoom(self) -> int:
        """How many of its pixels, each way, show one of the picture's."""
        return math.ceil(math.sqrt(self.width * self.height / _MOST_PAINTED))

    @property
    def picture_size(self) -> Size:
        return self.width // self.zoom, self.height // self.zoom


class Framebuffer:
    """Raises OSError, which `down` explains."""

    def __init__(self, host: Host, path: str) -> None:
        self.path = path
        self._sockets = Sockets(host.files, path.removeprefix("/dev/"))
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
        shown = self._sockets.shown((it[0], it[1]), whole=(it[2], it[3]))
        width, height = shown or it[:2]
        return Mode(name, bool(shown), width, height, fixed[9], it[6], _BLUE_IS_HIGH.get(layout))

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
        chosen = _choose([it for it in opened if it.mode.is_connected], wiring)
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
    if width < PAGE_SIZE[0] or height < PAGE_SIZE[1]:
        raise PartDown(faults.TOO_SMALL("display", id=mode.id, width=width, height=height))
    if mode.blue_is_high is None:
        raise PartDown(faults.WRONG_DEPTH("display", id=mode.id, bits=mode.bits))
