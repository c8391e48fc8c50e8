"""A touch screen or a mouse, read as the touch panel of a page."""

import errno
from collections import deque
from typing import Protocol

from rpi_games.hardware.buses import device_down
from rpi_games.hardware.host import Host
from rpi_games.hardware.roles import TouchKind
from rpi_games.parts.evdev.config import PX_PER_COUNT
from rpi_games.parts.evdev.finding import Inputs
from rpi_games.parts.evdev.sources import Mouse, TouchPanel
from rpi_games.parts.xpt2046.config import NOMINAL_TOUCH_RAW
from rpi_games.screen.placement import PAGE_SIZE

Point = tuple[int, int]
PagePoint = tuple[float, float]

_WIDTH, _HEIGHT = PAGE_SIZE
_JITTER_RAW = 8  # under a pixel
_MOST_WAITING = 8


class Surface(Protocol):
    """The screen that it belongs to."""

    def page_point(self, across: float, down: float) -> PagePoint: ...

    def point_at(self, point: PagePoint | None) -> None: ...


class KernelTouch:
    """Its readings are those of a nominal panel that lies exactly on the page.

    With `upside_down`, the touch map will give them a half turn.
    """

    def __init__(self, host: Host, name: str, surface: Surface, upside_down: bool) -> None:
        self.kind: TouchKind = "resistive"
        self._inputs = Inputs(host, name)
        self._surface = surface
        self._upside_down = upside_down
        self._pointer: PagePoint = (_WIDTH / 2, _HEIGHT / 2)
        self._point: Point | None = None
        self._waiting: deque[Point | None] = deque(maxlen=_MOST_WAITING)

    def check(self) -> None:
        inputs = self._inputs
        before = inputs.panel, inputs.mice
        try:
            inputs.look()
        finally:
            if (inputs.panel, inputs.mice) != before:
                self._start_afresh()

    def read(self) -> Point | None:
        """Where the finger is. A tap that came and went since the last call takes two to tell."""
        inputs = self._inputs
        for source in [inputs.panel] if inputs.panel else inputs.mice:
            try:
                if isinstance(source, Mouse):
                    self._follow_mouse(source)
                else:
                    self._follow_finger(source)
            except OSError as error:
                self.close()
                if error.errno != errno.ENODEV:
                    raise device_down(error, "touch", source.node.path, "input") from error
                self.check()  # which raises, unless another can take over
                break
        self._surface.point_at(self._pointer if inputs.mice else None)
        if self._waiting:
            self._point = self._waiting.popleft()
        return self._point

    def close(self) -> None:
        self._inputs.close()
        self._start_afresh()

    def _start_afresh(self) -> None:
        """What a device said while we listened to another is not meant for now."""
        inputs = self._inputs
        self._waiting.clear()
        self._point = None
        self._surface.point_at(None)
        try:
            if inputs.panel:
                self.kind = "capacitive" if inputs.panel.is_aligned else "resistive"
                deque(inputs.panel.readings(), maxlen=0)
            for mouse in inputs.mice:
                self.kind = "mouse"
                deque(mouse.motions(), maxlen=0)
        except OSError:
            return  # the next read meets it again

    def _follow_finger(self, panel: TouchPanel) -> None:
        for shares in panel.readings():
            self._queue(shares and self._surface.page_point(*shares))

    def _follow_mouse(self, mouse: Mouse) -> None:
        for motion in mouse.motions():
            x = min(max(self._pointer[0] + motion.right * PX_PER_COUNT, 0.5), _WIDTH - 0.5)
            y = min(max(self._pointer[1] + motion.down * PX_PER_COUNT, 0.5), _HEIGHT - 0.5)
            self._pointer = x, y
            point = (_WIDTH - x, _HEIGHT - y) if self._upside_down else (x, y)
            self._queue(point if any(it.pressed for it in self._inputs.mice) else None)

    def _queue(self, point: PagePoint | None) -> None:
        """Keeps every landing and lift, but of a moving finger only its latest place."""
        last = self._waiting[-1] if self._waiting else self._point
        raw = point and _raw(point)
        if raw and last:
            if max(abs(raw[0] - last[0]), abs(raw[1] - last[1])) <= _JITTER_RAW:
                return
            if self._waiting:
                self._waiting.pop()
        if raw or last:
            self._waiting.append(raw)


def _raw(point: PagePoint) -> Point:
    low, high = NOMINAL_TOUCH_RAW
    x, y = (
        round(low + (at - 0.5) / (size - 1) * (high - low))
        for at, size in zip(point, PAGE_SIZE, strict=True)
    )
    return x, y
