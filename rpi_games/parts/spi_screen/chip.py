"""A simulated display chip and its glass. Its SDO is not wired, so it never answers.

The commands and waits here are those of MIPI's display command set, which all three chips follow.
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NoReturn

from rpi_games.sim.chip import SpiChip
from rpi_games.sim.environment import Environment

if TYPE_CHECKING:
    from PIL.Image import Image

    from rpi_games.parts.spi_screen.frame_memory import FrameMemory

MY, MX, MV, BGR = 0x80, 0x40, 0x20, 0x08  # the bits of MADCTL
Window = tuple[int, int, int, int]  # first column, first page, columns, pages

_RESET, _SLEEP_IN, _SLEEP_OUT, _INVERT_OFF, _INVERT_ON = 0x01, 0x10, 0x11, 0x20, 0x21
_OFF, _ON, _COLUMNS, _PAGES, _PIXELS, _MADCTL, _FORMAT = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A
_SWITCHES = (_RESET, _SLEEP_IN, _SLEEP_OUT, _INVERT_OFF, _INVERT_ON, _OFF, _ON)
_COMMON = frozenset((*_SWITCHES, _COLUMNS, _PAGES, _PIXELS, _MADCTL, _FORMAT))

# The datasheet's times, less a hair for the rounding of floats.
_RESET_PULSE_S, _PAUSE_S, _BEFORE_SLEEP_OUT_S = (time - 1e-7 for time in (10e-6, 0.005, 0.12))


class DisplayChip(SpiChip):
    SIZE: ClassVar[tuple[int, int]]  # in landscape
    TUNING: ClassVar[bytes]  # commands that change nothing here: power, timing and gamma tables
    PIXEL_BYTES: ClassVar[Mapping[int, int]]  # by the formats that it takes over SPI
    MIRRORED: ClassVar[int] = 0  # the bits of MADCTL that its usual glass needs the other way

    def __init__(self, env: Environment, is_data: Callable[[], bool | None]) -> None:
        self.version = 0  # rises whenever the picture may have changed
        self.bytes_received = 0
        self._env = env
        self._is_data = is_data
        self._lock = threading.RLock()  # the drawing thread writes while the loop looks
        self.power_on()

    def power_on(self) -> None:
        with self._lock:
            self._frames: FrameMemory | None = None
            self._reset()
            self._held_since_s: float | None = self._env.clock.time()  # by the pin's boot pull
            self._glitched = self._adrift = False

    @property
    def _memory(self) -> "FrameMemory":
        """Made when needed, so that the simulator imports Pillow no sooner than a Pi does."""
        if self._frames is None:
            from rpi_games.parts.spi_screen.frame_memory import FrameMemory

            self._frames = FrameMemory(self.SIZE)
        return self._frames

    def plug_in(self) -> None:
        """With its reset pin high. The datasheets then promise nothing until a reset."""
        with self._lock:
            self.power_on()
            self._held_since_s, self._adrift = None, True

    def _reset(self) -> None:
        self._awake = self._on = self._inverted = False
        self._madctl, self._pixel_bytes = 0, 3
        self._ranges = {_COLUMNS: (0, self.SIZE[1] - 1), _PAGES: (0, self.SIZE[0] - 1)}
        self._command, self._data = 0, bytearray()
        self._reset_s = self._paused_s = self._env.clock.time()
        self._changed()

    def reset_pin(self, level: bool | None) -> None:
        now_s = self._env.clock.time()
        with self._lock:
            if level is False and self._held_since_s is None:
                self._reset()
                self._held_since_s, self._adrift = now_s, False
            elif level and self._held_since_s is not None:
                self._glitched = now_s - self._held_since_s < _RESET_PULSE_S
                self._held_since_s = None
                self._reset_s = self._paused_s = now_s

    def exchange(self, data: Sequence[int]) -> None:
        with self._lock:
            self.bytes_received += len(data)
            if self._adrift:
                return
            is_data = self._is_data()
            if is_data is None:
                self._refuse("bytes arrived while nothing drove D/C")
            if is_data:
                self._take(data)
            else:
                for command in data:
                    self._begin(command)

    def _begin(self, command: int) -> None:
        self._check(command)
        self._store_pixels()
        self._command, self._data = command, bytearray()
        if command == _RESET:
            self._reset()
        elif command in (_SLEEP_IN, _SLEEP_OUT):
            self._awake, self._paused_s = command == _SLEEP_OUT, self._env.clock.time()
        elif command in (_OFF, _ON):
            self._on = command == _ON
        elif command in (_INVERT_OFF, _INVERT_ON):
            self._inverted = command == _INVERT_ON
        if command in _SWITCHES:
            self._changed()

    def _check(self, command: int) -> None:
        now_s, refuse = self._env.clock.time(), self._refuse
        if self._held_since_s is not None:
            refuse(f"command {command:02X} arrived while reset was held low")
        if self._glitched:
            refuse("reset was low for less than 10 µs")
        if now_s - self._paused_s < _PAUSE_S:
            refuse(f"command {command:02X} came within 5 ms of a reset or sleep command")
        if command == _SLEEP_OUT and now_s - self._reset_s < _BEFORE_SLEEP_OUT_S:
            refuse("Sleep Out came within 120 ms of a reset")
        if command not in _COMMON and command not in self.TUNING:
            refuse(f"there is no command {command:02X}")
        if command == _PIXELS:
            column, page, columns, pages = self._window()
            size = self.SIZE if self._madctl & MV else self.SIZE[::-1]
            if min(columns, pages) < 1 or column + columns > size[0] or page + pages > size[1]:
                refuse(f"the window {self._window()} is not within {size}")

    def _take(self, data: Sequence[int]) -> None:
        if self._command in self.TUNING:
            return
        self._data.extend(data)
        taken = self._data
        if self._command == _PIXELS:
            _, _, columns, pages = self._window()
            room = columns * pages * self._pixel_bytes
            if len(taken) > room:
                del taken[room:]
                self._refuse("more pixels arrived than the window holds")
            if len(taken) == room:
                self._changed()
        elif self._command in self._ranges and len(taken) >= 4:
            self._ranges[self._command] = (taken[0] << 8 | taken[1], taken[2] << 8 | taken[3])
        elif self._command == _MADCTL and taken:
            self._madctl = taken[0]
            self._changed()
        elif self._command == _FORMAT and taken:
            if taken[0] & 7 not in self.PIXEL_BYTES:
                self._refuse(f"there is no pixel format {taken[0]:02X} over SPI")
            self._pixel_bytes = self.PIXEL_BYTES[taken[0] & 7]

    def _window(self) -> Window:
        (left, right), (top, bottom) = self._ranges[_COLUMNS], self._ranges[_PAGES]
        return left, top, right - left + 1, bottom - top + 1

    def _store_pixels(self) -> None:
        if self._command == _PIXELS:
            madctl = self._madctl ^ self.MIRRORED
            self._memory.write(self._window(), madctl, self._pixel_bytes, bytes(self._data))

    def _changed(self) -> None:
        self.version += 1
        self._env.changed()

    def _refuse(self, rule: str) -> NoReturn:
        self._env.refuse(f"{self.NAME}: {rule}")

    def picture(self, bgr_glass: bool, negative_glass: bool) -> "Image":
        from PIL import Image, ImageOps

        with self._lock:
            if not self.present:
                return Image.new("RGB", self.SIZE, "black")
            if not (self._awake and self._on):
                return Image.new("RGB", self.SIZE, "white")  # the backlight alone
            self._store_pixels()
            picture = self._memory.picture()
            if bool(self._madctl & BGR) != bgr_glass:
                picture = Image.merge("RGB", picture.split()[::-1])
            return ImageOps.invert(picture) if self._inverted != negative_glass else picture
