"""The board page, with its endings, and the page that corrects the board."""

from collections.abc import Mapping

from rpi_games.core.messages import Message
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play.game import Cell
from rpi_games.machines.connect4.play.layout import BOARD, CAPTION, SIDE, column_rect
from rpi_games.machines.connect4.play.pages import BoardPage, CorrectionPage, Page
from rpi_games.machines.connect4.screen import figures
from rpi_games.machines.connect4.screen.forms import backdrop
from rpi_games.machines.connect4.screen.grid import FULL_SIZE
from rpi_games.screen import colours, sprites
from rpi_games.screen.canvas import Canvas, legible
from rpi_games.screen.colours import CARD, WHITE, mix
from rpi_games.screen.layout import GAP, Rect
from rpi_games.screen.sketch import Sprite

_ENDING_CARDS = {
    "win": mix(CARD, colours.GREEN, 0.4),
    "loss": mix(CARD, colours.BLUE, 0.6),
    "draw": colours.KEY,
}
_CAPTION_WORDS = CAPTION._replace(left=CAPTION.left + 39, right=CAPTION.right - 4).inset(0, 1)
_CONFETTI = (colours.YELLOW, colours.PINK, colours.SKY, WHITE)


def surround(page: BoardPage) -> Canvas:
    """The keys, whose turn it is, and the caption."""
    canvas, box = backdrop(page), _status_box(page)
    if len(page.languages) <= 1:
        canvas.card(CAPTION, _ENDING_CARDS.get(page.ending or "", CARD))
        _caption(canvas, page.caption, page.tone)
    canvas.card(box, _ENDING_CARDS.get(page.ending or "", CARD))
    if box.height >= 56:
        _tall_status(canvas, page, box)
    else:
        _short_status(canvas, page, box)
    return canvas


def draw_grid(canvas: Canvas, page: BoardPage, heights: Mapping[Cell, float]) -> None:
    """The marks on a disc wait until it has landed."""
    _column_heads(canvas, page)
    FULL_SIZE.draw(canvas, page.grid, page.marked, heights)
    if page.four and not heights:
        FULL_SIZE.draw_four(canvas, page.grid, page.four)
    elif page.last and page.last not in heights and not page.turning:
        canvas.stamp(sprites.ring(30, WHITE, 3), FULL_SIZE.centre(*page.last))
    if page.turning:
        x, y = FULL_SIZE.centre(*page.turning)
        canvas.stamp(sprites.ring(32, colours.SKY, 3), (x, y))
        canvas.stamp(
            sprites.icon(18, "question"), (x + (10 if page.turning[0] < 7 else -10), y - 9)
        )
    if page.marked and (at := _landing(page, page.marked)):
        canvas.stamp(figures.ghost(26, page.turn or "r"), at)
    if page.hint and (at := _landing(page, page.hint)):
        canvas.stamp(sprites.icon(14 if page.hint == page.marked else 20, "good"), at)


def draw_thinking(canvas: Canvas, page: BoardPage, beat: int) -> None:
    box = _status_box(page)
    middle, y = box.centre[0], box.bottom - 9
    if box.height < 56:
        middle, y = (middle, y + 3) if _crowded(page, box) else (middle + 13, y)
    for n in range(3):
        lit = n == beat % 3
        dot = sprites.ring(6, colours.YELLOW if lit else colours.KEY, 3)
        canvas.stamp(dot, (middle + 11 * (n - 1), y))


def correction(page: CorrectionPage) -> Canvas:
    canvas = backdrop(page)
    canvas.card(CAPTION)
    _caption(canvas, page.caption, "info")
    canvas.write(
        _status_box(page), messages.FIX_THE_BOARD, 19, colours.SKY, bold=True, centred=True
    )
    draw_grid(canvas, BoardPage(grid=page.grid), {})
    return canvas


def _landing(page: BoardPage, column: int) -> tuple[int, int] | None:
    row = len(page.grid[column - 1]) + 1
    return FULL_SIZE.centre(column, row) if row <= 6 else None


def _column_heads(canvas: Canvas, page: BoardPage) -> None:
    for column in range(1, 8):
        box = column_rect(column)._replace(top=1, bottom=BOARD.top)
        if column == page.marked:
            canvas.stamp(sprites.arrow(14, WHITE), box.centre)
        elif column == page.hint:
            canvas.stamp(sprites.arrow(14, colours.GREEN), box.centre)
        elif column in page.stuck:
            canvas.stamp(sprites.icon(12, "warning"), (box.left + 21, box.centre[1] - 1))
            number = box._replace(right=box.left + 16)
            canvas.write(number, str(column), 12, colours.ORANGE, bold=True, centred=True)
        else:
            canvas.write(box, str(column), 12, colours.SOFT, centred=True)


def _caption(canvas: Canvas, text: Message, tone: str) -> None:
    if text:
        sprite = figures.robot(28) if tone == "taunt" else sprites.icon(22, tone)
        canvas.stamp(sprite, (CAPTION.left + 19, CAPTION.centre[1]))
        ink = colours.TONES[tone] if tone in ("warning", "fault") else WHITE
        canvas.write(_CAPTION_WORDS, text, 15, ink, least=13)


def _status_box(page: Page) -> Rect:
    top_button = min((button.rect.top for button in page.buttons), default=SIDE.bottom + GAP)
    return SIDE._replace(bottom=top_button - GAP)


def _short_words(page: BoardPage, box: Rect, emblem: bool) -> Rect:
    left, dots = (28, 12) if emblem else (3, 9)
    return Rect(box.left + left, box.top + 1, box.right - 3, box.bottom - 1 - dots * page.thinking)


def _crowded(page: BoardPage, box: Rect) -> bool:
    """Whether the words need the emblem's room."""
    return not legible(_short_words(page, box, emblem=True), page.status)


def _short_status(canvas: Canvas, page: BoardPage, box: Rect) -> None:
    sprite = None if _crowded(page, box) else _emblem(page, 22)
    if sprite:
        canvas.stamp(sprite, (box.left + 15, box.centre[1]))
    canvas.write(_short_words(page, box, bool(sprite)), page.status, 15, bold=True, centred=True)


def _tall_status(canvas: Canvas, page: BoardPage, box: Rect) -> None:
    if page.ending == "win":
        _confetti(canvas, box)
    words_height = 22 if box.height < 80 else 36
    if not legible(Rect(3, 0, box.width - 3, words_height), page.status):
        words_height = max(words_height, 30)
    room = box.height - words_height - (12 if page.thinking else 0)
    size = min(56, room - 8) // 2 * 2
    top = box.top + (room - size) // 2 + 1
    if sprite := _emblem(page, size):
        canvas.stamp(sprite, (box.centre[0], top + size // 2))
    words = Rect(box.left + 3, top + size, box.right - 3, top + size + words_height)
    canvas.write(words, page.status, 18 if page.ending else 16, bold=True, centred=True)


def _emblem(page: BoardPage, size: int) -> Sprite | None:
    if page.ending == "win":
        return figures.trophy(size)
    if page.ending:
        return figures.robot(size, "joy" if page.ending == "loss" else "level")
    if page.turning:
        return sprites.icon(min(size, 40), "question")
    return figures.disc(min(size, 40), page.turn) if page.turn else None


def _confetti(canvas: Canvas, box: Rect) -> None:
    spots = ((9, 10), (17, 24), (7, 33), (-10, 9), (-17, 27), (-7, 21), (20, 6), (-8, 35))
    for n, (x, y) in enumerate(spots):
        at = (box.left + x if x > 0 else box.right + x), box.top + y
        canvas.stamp(sprites.ring(4, _CONFETTI[n % 4], 2), at)
