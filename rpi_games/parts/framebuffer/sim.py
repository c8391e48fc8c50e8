"""A framebuffer and the text console, as linux/fb.h, linux/kd.h and linux/vt.h describe them."""

import errno
import struct
from collections.abc import Callable, Mapping

from PIL import Image

from rpi_games.screen.placement import Size
from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi.nodes import Node, NodeFile

_ROW_ALIGNMENT_BYTES = 64
_COLOURS = {16: (11, 5, 0, 5, 6, 0, 0, 5, 0), 32: (16, 8, 0, 8, 8, 0, 0, 8, 0)}
_UNPACKERS = {16: "BGR;16", 32: "BGRX"}
_ACTIVATE_AT, _FORCE = 84, 128
_CURSOR_SIZE = (8, 16)


class SimFramebuffer(Node):
    """With `drm`, as under vc4. Without, as under fbtft, which has no sockets and cannot blank."""

    STEM = "/dev/fb"

    def __init__(self, env: Environment, name: str, size: Size, bits: int, drm: bool) -> None:
        self.env, self.name, self.size, self.bits, self.drm = env, name, size, bits, drm
        alignment = _ROW_ALIGNMENT_BYTES if drm else 1
        self.stride_bytes = -(-size[0] * bits // 8 // alignment) * alignment
        self.memory = bytearray(self.stride_bytes * size[1])
        self.connected = True
        self.modes = [size]  # of the screen that is plugged in now, with its favourite first
        self.is_forced = False  # to its size, by cmdline.txt
        self.registered = True
        self.lit = False  # whether a mode has been set
        self.version = 0
        self.bytes_written = 0

    def open(self, path: str) -> NodeFile:
        if "pi.video-denied" in self.env.faults:
            raise refusal(errno.EACCES, path)
        return _FramebufferFile(self)

    def files(self, number: int) -> Mapping[str, str]:
        files = {
            "name": self.name,
            "virtual_size": "{},{}".format(*self.size),
            "bits_per_pixel": str(self.bits),
        }
        if self.drm:
            card = "device/drm/card1/card1"
            modes = self._fitting_modes() if self.connected else []
            files |= {
                f"{card}-HDMI-A-1/status": "connected" if self.connected else "disconnected",
                f"{card}-HDMI-A-1/modes": "\n".join("{}x{}".format(*it) for it in modes),
                f"{card}-HDMI-A-2/status": "disconnected",
                f"{card}-Writeback-1/status": "unknown",
            }
        files = {f"/sys/class/graphics/fb{number}/{name}": f"{it}\n" for name, it in files.items()}
        video = " video=HDMI-A-1:{}x{}M@60D".format(*self.size) * self.is_forced
        return files | ({"/proc/cmdline": f"console=tty1 rootwait{video}\n"} if self.drm else {})

    @property
    def shown_size(self) -> Size:
        """Its top left corner: the kernel never makes it anew for another screen."""
        return self.size if self.is_forced else next(iter(self._fitting_modes()), self.size)

    def _fitting_modes(self) -> list[Size]:
        return [it for it in self.modes if it[0] <= self.size[0] and it[1] <= self.size[1]]

    def draw_console(self) -> None:
        """An empty one: all black, with its cursor in the corner."""
        self.memory[:] = bytes(len(self.memory))
        self.lit = True
        self.blink_cursor()
        self.changed()

    def blink_cursor(self) -> None:
        white = b"\xff" * (_CURSOR_SIZE[0] * self.bits // 8)
        for start in range(0, _CURSOR_SIZE[1] * self.stride_bytes, self.stride_bytes):
            self.memory[start : start + len(white)] = white

    def changed(self) -> None:
        self.version += 1
        self.env.changed()

    def picture(self) -> Image.Image:
        if not (self.lit and self.connected):
            return Image.new("RGB", self.shown_size)
        layout = _UNPACKERS[self.bits], self.stride_bytes
        return Image.frombytes("RGB", self.shown_size, bytes(self.memory), "raw", *layout)


class _FramebufferFile(NodeFile):
    def __init__(self, screen: SimFramebuffer) -> None:
        self._screen = screen

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        screen = self._registered()
        variable = struct.pack(
            "8I9I92x", *screen.size, *screen.size, 0, 0, screen.bits, 0, *_COLOURS[screen.bits]
        )
        match request, argument:
            case 0x4600, bytes() if len(argument) >= len(variable):  # FBIOGET_VSCREENINFO
                answer = variable
            case 0x4602, bytes() if len(argument) >= 80:  # FBIOGET_FSCREENINFO
                sizes = len(screen.memory), screen.stride_bytes
                answer = struct.pack("<16s8xI20xI28x", screen.name.encode(), *sizes)
            case 0x4601, bytes() if len(argument) >= len(variable):  # FBIOPUT_VSCREENINFO
                if argument[:_ACTIVATE_AT] != variable[:_ACTIVATE_AT]:
                    screen.env.refuse("the screen's mode is its owner's choice, and was changed")
                # The kernel passes over a mode that is no change, unless it is forced.
                screen.lit |= bool(argument[_ACTIVATE_AT] & _FORCE)
                screen.changed()
                answer = variable
            case 0x4611, 0:  # FBIOBLANK
                if not screen.drm:
                    raise refusal(errno.EINVAL, "")
                answer = b""
            case _:
                screen.env.refuse(f"the framebuffer got {request:#x} with {argument!r:.40}")
        return answer

    def write_at(self, offset: int, data: bytes) -> None:
        screen = self._registered()
        if offset < 0 or offset + len(data) > len(screen.memory):
            screen.env.refuse(f"{len(data)} bytes at {offset} lie outside the framebuffer")
        screen.memory[offset : offset + len(data)] = data
        screen.bytes_written += len(data)
        screen.changed()

    def _registered(self) -> SimFramebuffer:
        if not self._screen.registered:
            raise refusal(errno.ENODEV, "")
        return self._screen


class SimConsole(Node, NodeFile):
    """/dev/tty is the ninth virtual terminal, and the first is in front until it is asked for."""

    STEM = "/dev/tty"

    def __init__(self, env: Environment, redraw: Callable[[], None]) -> None:
        self._env, self._redraw = env, redraw
        self._in_front, self._graphics, self.hears_keys = 1, False, True
        text = "The service has no virtual terminal, as when it is started over ssh."
        env.offer("pi.no-console", text, self.power_on)
        text = "The service was started by hand, at the Pi's own keyboard."
        env.offer("pi.login-console", text, self.power_on)

    @property
    def _ours(self) -> int:
        return 1 if "pi.login-console" in self._env.faults else 9

    @property
    def draws(self) -> bool:
        return not (self._graphics and self._in_front == self._ours)

    def path(self, number: int) -> str:
        return self.STEM

    def power_on(self) -> None:
        self._in_front, self._graphics, self.hears_keys = 1, False, True
        self._redraw()

    def open(self, path: str) -> NodeFile:
        return self

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        remote = "pi.no-console" in self._env.faults
        if request == 0x80045432:  # TIOCGDEV, which a pseudo-terminal answers too
            return struct.pack("I", 136 << 8 if remote else 4 << 8 | self._ours)
        if remote:
            raise refusal(errno.ENOTTY, "")
        match request, argument:
            case 0x4B3B, bytes():  # KDGETMODE
                return struct.pack("i", self._graphics)
            case 0x5603, bytes():  # VT_GETSTATE
                return struct.pack("3H", self._in_front, 0, 0)
            case 0x4B3A, 0 | 1:  # KDSETMODE
                self._graphics = bool(argument)
            case 0x4B45, 3 | 4:  # KDSKBMODE, with K_UNICODE or K_OFF
                self.hears_keys = argument == 3
            case 0x5606, self._ours:  # VT_ACTIVATE
                self._in_front = self._ours
            case _:
                self._env.refuse(f"the console got the ioctl {request:#x} with {argument!r:.40}")
        if self.draws:
            self._redraw()
        return b""
