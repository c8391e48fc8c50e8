"""Turns pages into pictures, and keeps time for what moves on them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rpi_games.core.messages import Message
from rpi_games.machines.connect4.play import pages
from rpi_games.machines.connect4.play.game import Cell
from rpi_games.machines.connect4.play.pages import AttractPage, BoardPage
from rpi_games.machines.connect4.screen import attract, board, forms
from rpi_games.machines.connect4.screen.forms import backdrop
from rpi_games.screen.beats import beat_at
from rpi_games.screen.canvas import Canvas
from rpi_games.screen.painter import SharpPainter

_FRAME_S = 0.04
_THINKING_BEAT_S = 0.3
_GRAVITY = 100  # rows a second, each second
_ENTRY_ROW = 6.3

_STILLS: dict[type, Callable[[Any], Canvas]] = {
    pages.Page: backdrop,
    BoardPage: board.surround,
    AttractPage: attract.surround,
    pages.CorrectionPage: board.correction,
    pages.NoticePage: forms.notice,
    pages.SettingsPage: forms.settings,
    pages.MenuPage: forms.menu,
    pages.PinPage: forms.pin,
    pages.JogPage: forms.jog,
    pages.TargetPage: forms.target,
    pages.SelfTestPage: forms.self_test,
}


class RobotPainter(SharpPainter):
    def __init__(self) -> None:
        super().__init__()
        self._page = pages.Page()
        self._since_s = 0.0  # when this kind of page, or this caption, appeared
        self._falls: dict[Cell, float] = {}  # when each disc in the air set off

    @property
    def settling(self) -> bool:
        """Whether a disc is still on its way down."""
        return bool(self._falls)

    def compose(self, page: pages.Page, now_s: float) -> tuple[Canvas, float | None]:
        if isinstance(page, BoardPage):
            canvas, waits_s = self._board(page, now_s)
        else:
            self._falls = {}
            canvas, waits_s = self._turn_to(page, now_s), []
        if isinstance(page, AttractPage):
            waits_s.append(attract.draw_frame(canvas, page, now_s - self._since_s))
        waits_s += canvas.turn_pieces(now_s - self._since_s)
        return canvas, min(waits_s, default=None)

    def _turn_to(self, page: pages.Page, now_s: float) -> Canvas:
        """Returns all of the page that does not move."""
        if type(page) is not type(self._page) or _caption(page) != _caption(self._page):
            self._since_s = now_s
        self._page = page
        return _STILLS[type(page)](page)

    def _board(self, page: BoardPage, now_s: float) -> tuple[Canvas, list[float]]:
        heights, before = self._falling(page, now_s), self._page
        if heights and isinstance(before, BoardPage):
            # The words and the ending wait for the disc to land. The fall then has the bus to
            # itself, and a thought that is over in a moment does not flicker past.
            page = replace(
                before, grid=page.grid, last=page.last, marked=page.marked, hint=page.hint
            )
        canvas = self._turn_to(page, now_s)
        board.draw_grid(canvas, page, heights)
        waits_s = [_FRAME_S] if heights else []
        if page.thinking:
            beat, wait_s = beat_at(now_s - self._since_s, _THINKING_BEAT_S)
            board.draw_thinking(canvas, page, beat)
            waits_s.append(wait_s)
        return canvas, waits_s

    def _falling(self, page: BoardPage, now_s: float) -> dict[Cell, float]:
        """The row that each disc in the air has reached."""
        before = self._page
        # After a look at the turning point, the last disc merely comes back.
        watching = isinstance(before, BoardPage) and not before.turning
        if watching and page.last and not _holds(before, page.last):
            self._falls[page.last] = now_s
        rows = {it: _ENTRY_ROW - _GRAVITY * (now_s - t) ** 2 / 2 for it, t in self._falls.items()}
        heights = {cell: row for cell, row in rows.items() if row > cell[1] and _holds(page, cell)}
        self._falls = {cell: self._falls[cell] for cell in heights}
        return heights


def _caption(page: object) -> Message | None:
    """The words that may come in pieces."""
    if isinstance(page, pages.NoticePage | pages.MenuPage):
        return page.text
    return page.caption if isinstance(page, BoardPage) else None


def _holds(page: object, cell: Cell) -> bool:
    return isinstance(page, BoardPage) and len(page.grid[cell[0] - 1]) >= cell[1]
