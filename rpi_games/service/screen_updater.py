"""Keeps a display showing the newest page, without ever making the event loop wait for it."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import TYPE_CHECKING

from rpi_games.core.clock import Clock, Timer
from rpi_games.core.messages import ENGLISH, speaking
from rpi_games.hardware.panel import Display
from rpi_games.screen.placement import PAGE_SIZE
from rpi_games.service.workers import Worker

if TYPE_CHECKING:
    from rpi_games.screen.painter import Painter

DARK = object()  # a page for any machine: all black


class ScreenUpdater:
    def __init__(
        self, hire: "Callable[[], Painter | None]", display: Display, worker: Worker, clock: Clock
    ) -> None:
        """`hire` is called on the worker's thread, since Pillow is slow to import."""
        self._hire = hire
        self._painter: Painter | None = None
        self._display = display
        self._worker = worker
        self._clock = clock
        self._page: object = None
        self._catalogue = ENGLISH
        self._working = False
        self._stale = False
        self._next_frame: Timer | None = None

    @property
    def busy(self) -> bool:
        painter = None if self._page is DARK else self._painter
        return self._working or (painter is not None and painter.settling)

    def show(self, page: object, catalogue: NullTranslations = ENGLISH) -> None:
        """Pages that come faster than they can be drawn are skipped, all but the last."""
        if page is not None and (page, catalogue) != (self._page, self._catalogue):
            self._page, self._catalogue = page, catalogue
            self._draw()

    def refresh(self) -> None:
        """Sends whatever the display lacks, as after an outage."""
        if self._page is not None:
            self._draw()

    def reset(self) -> None:
        self._worker.submit(self._clock, self._display.reset, lambda _: self.refresh())

    def _draw(self) -> None:
        self._stale = self._working
        if self._working:
            return
        if self._next_frame:
            self._next_frame.cancel()
        self._working = True
        page, catalogue, now_s = self._page, self._catalogue, self._clock.time()

        def paint() -> float | None:
            self._painter = self._painter or self._hire()
            if self._painter is None:
                return None
            from rpi_games.screen.painter import dark, paint_at

            # A stranger's display need not say.
            size = getattr(self._display, "size", PAGE_SIZE)
            if page is DARK:
                self._display.show(dark(size))
                return None
            with speaking(catalogue):
                image, again_s = paint_at(self._painter, page, now_s, size)
            self._display.show(image)
            return None if again_s is None else now_s + again_s

        self._worker.submit(self._clock, paint, self._drawn)

    def _drawn(self, again_at_s: float | None) -> None:
        self._working = False
        if self._stale:
            self._draw()
        elif again_at_s is not None:
            self._next_frame = self._clock.call_later(again_at_s - self._clock.time(), self._draw)
