"""The screen, shared between the loop that checks it and the thread that draws on it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Host
from rpi_games.parts.framebuffer.config import FramebufferWiring
from rpi_games.parts.framebuffer.console import Console
from rpi_games.parts.framebuffer.faults import SCREEN_MISSING
from rpi_games.parts.framebuffer.node import Framebuffer, down, find
from rpi_games.screen.placement import PAGE_SIZE, placement

if TYPE_CHECKING:
    from PIL.Image import Image

    from rpi_games.parts.framebuffer.canvas import Canvas


class KernelScreen:
    """A screen that has gone or changed fails one check at least. Then show the picture again."""

    def __init__(self, host: Host, wiring: FramebufferWiring) -> None:
        self.size = PAGE_SIZE  # upright, of the last screen that was found
        self._host = host
        self._wiring = wiring
        self._console = Console(host)
        self._console_is_hidden = False
        self._lock = threading.Lock()
        self._screen: Framebuffer | None = None
        self._canvas: Canvas | None = None
        self._failure: PartDown | None = None

    def check(self) -> None:
        # A picture under way has its own verdict, and the loop must not wait for it.
        with self._using(wait=self._screen is None) as free:
            if not free:
                return
            if screen := self._screen:
                if screen.mode_now() != screen.mode:
                    self._lose(PartDown(SCREEN_MISSING("display")))
            elif self._failure is None:
                self._screen = screen = find(self._host, self._wiring)
                self.size = self._wiring.upright(screen.mode.picture_size)
            if self._screen:
                self._hide_console()
        if failure := self._failure:
            self._failure = None
            raise failure

    def show(self, image: "Image") -> None:
        from rpi_games.parts.framebuffer.canvas import Canvas

        with self._using(wait=True):
            if self._screen is None or image.size != self.size:  # painted for the screen before
                return
            if self._canvas:
                self._canvas.show(image)
            else:
                self._screen.switch_on()
                self._hide_console()
                self._canvas = Canvas(self._screen, self._wiring, image)
                self._canvas.send_all()

    def reset(self) -> None:
        with self._lock:
            self._canvas = None

    def page_point(self, across: float, down: float) -> tuple[float, float]:
        """For a touch, as shares of the framebuffer's width and height.

        A half turn is left to the touch map, so that a calibration outlasts it.
        """
        if self._wiring.rotation % 180:
            across, down = down, 1 - across
        return placement(self.size).to_page(across * self.size[0], down * self.size[1])

    def point_at(self, point: tuple[float, float] | None) -> None:
        """Shows the pointer at that point of the page. It never waits, so say it at every poll."""
        pixel = None
        if point:
            x, y = placement(self.size).to_screen(*point)
            pixel = int(x), int(y)
        if (canvas := self._canvas) and canvas.pointer != pixel:
            with self._using(wait=False) as free:
                if free and canvas is self._canvas:
                    canvas.move_pointer(pixel)

    def close(self) -> None:
        """Leaves it black: a picture that stayed would look like a game that has hung."""
        with self._lock:
            if screen := self._screen:
                row = (b"\xff" if self._wiring.invert else b"\0") * screen.mode.stride_bytes
                with suppress(OSError):
                    screen.write_at(0, row * screen.mode.height)
            self._lose(None)
            self._console.give_back()

    def park(self) -> None:
        with suppress(PartDown):  # a screen that is not there shows nothing
            self.check()
        self._console.hide()  # so that it is drawn afresh when it is given back
        self.close()

    def _hide_console(self) -> None:
        was_hidden, self._console_is_hidden = self._console_is_hidden, self._console.is_hidden()
        if not self._console_is_hidden:
            self._console.hide()
        elif self._canvas and not was_hidden:
            self._canvas.send_all()  # over whatever the console has drawn

    @contextmanager
    def _using(self, wait: bool) -> Iterator[bool]:
        """Gives whether it has the lock. An error of the screen is kept for the next check."""
        if not self._lock.acquire(blocking=wait):
            yield False
            return
        try:
            yield True
        except OSError as error:
            self._lose(down(error, self._screen.path if self._screen else "/dev/fb"))
        finally:
            self._lock.release()

    def _lose(self, failure: PartDown | None) -> None:
        screen, self._screen, self._canvas, self._failure = self._screen, None, None, failure
        if screen:
            with suppress(OSError):
                screen.close()
