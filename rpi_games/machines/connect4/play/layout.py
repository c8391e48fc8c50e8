"""Where things are on the touch screen. The pages hit-test by it and the painter draws by it."""

from collections.abc import Sequence

from rpi_games.screen.layout import GAP, Button, Key, Rect, place
from rpi_games.screen.placement import PAGE_SIZE

WIDTH, HEIGHT = PAGE_SIZE
PITCH = 30  # of the board's cells

SCREEN = Rect(0, 0, WIDTH, HEIGHT)
HEADER = Rect(0, 0, WIDTH, 40)
CORNER = Rect(236, 2, 316, 38)  # the header's own button
GLOBE = Rect(270, 2, 316, 38)  # the language key, in a header
FOOTER = Rect(4, 188, 316, 236)
BOARD = Rect(4, 15, 218, 199)
SIDE = Rect(222, 3, 316, 199)
CAPTION = Rect(4, 202, 316, 238)
SETTINGS_AREA = Rect(98, 43, 316, 238)  # their buttons, to the right of their labels
_LANGUAGES_IN_A_ROW = 4


def cell_rect(column: int, row: int) -> Rect:
    """Both from 1, with row 1 at the bottom."""
    left, top = BOARD.left + 2 + PITCH * (column - 1), BOARD.top + 2 + PITCH * (6 - row)
    return Rect(left, top, left + PITCH, top + PITCH)


def column_rect(column: int) -> Rect:
    """A column together with its number above."""
    return cell_rect(column, 1)._replace(top=0)


def along_footer(keys: Sequence[Key]) -> tuple[Button, ...]:
    return place(keys, FOOTER.columns(len(keys))) if keys else ()


def down_side(keys: Sequence[Key]) -> tuple[Button, ...]:
    """From the bottom up, leaving the top of the side for whose turn it is."""
    if not keys:
        return ()
    pitch = {1: 56, 2: 50, 3: 44}.get(len(keys), 39)
    return place(keys, SIDE._replace(top=SIDE.bottom + GAP - pitch * len(keys)).rows(len(keys)))


def language_rows(keys: Sequence[Key]) -> tuple[Button, ...]:
    """Along the bottom of the attract page, in one row or two."""
    if len(keys) <= _LANGUAGES_IN_A_ROW:
        return place(keys, CAPTION.columns(len(keys)))
    rows, half = CAPTION._replace(top=164).rows(2), (len(keys) + 1) // 2
    return place(keys, [*rows[0].columns(half), *rows[1].columns(len(keys) - half)])
