"""The invitation to play: the robot beside a small game that plays itself."""

from typing import NamedTuple

from rpi_games.games.connect4.position import Position
from rpi_games.machines.connect4.play.pages import AttractPage
from rpi_games.machines.connect4.screen import figures
from rpi_games.machines.connect4.screen.forms import backdrop
from rpi_games.machines.connect4.screen.grid import GridView
from rpi_games.screen import colours
from rpi_games.screen.beats import beat_at
from rpi_games.screen.canvas import Canvas
from rpi_games.screen.layout import Rect

_GAME = "43345525465"  # red wins on a diagonal, which shows a newcomer what to aim for
_MOVE_S = 1.6
_ROW_S = 0.07
_MOVES_OF_REST = 3


class _Stage(NamedTuple):
    title: Rect
    view: GridView
    robot_size: int
    robot_at: tuple[int, int]
    invitation: Rect


# Above no row of language keys, one row, and two.
_STAGES = (
    _Stage(Rect(6, 4, 314, 46), GridView(150, 50, 22), 112, (76, 117), Rect(12, 196, 308, 234)),
    _Stage(Rect(6, 2, 314, 42), GridView(158, 44, 18), 96, (88, 98), Rect(12, 162, 308, 196)),
    _Stage(Rect(6, 0, 314, 38), GridView(166, 39, 14), 80, (98, 81), Rect(12, 131, 308, 159)),
)


def _stage(page: AttractPage) -> _Stage:
    return _STAGES[len({button.rect.top for button in page.buttons})]


def surround(page: AttractPage) -> Canvas:
    canvas, stage = backdrop(page), _stage(page)
    canvas.write(stage.title, page.title, 30, colours.YELLOW, bold=True, centred=True)
    box = stage.invitation
    canvas.card(box, colours.GREEN, box.height // 2)
    canvas.write(box.inset(12, 1), page.text, 19, colours.NIGHT, bold=True, centred=True)
    return canvas


def draw_frame(canvas: Canvas, page: AttractPage, elapsed_s: float) -> float:
    """Returns the time until the picture next changes. A disc falls a whole row at a time, which
    keeps an idle cabinet to a few small updates a second."""
    stage = _stage(page)
    turn, turn_wait_s = beat_at(elapsed_s, _MOVE_S)
    fallen, row_wait_s = beat_at(elapsed_s - turn * _MOVE_S, _ROW_S)
    moves = turn % (len(_GAME) + _MOVES_OF_REST) + 1
    position = Position.parse(_GAME[:moves])
    column = int(_GAME[:moves][-1])
    row, reached = position.height(column), 6 - fallen
    falling = moves <= len(_GAME) and reached > row
    stage.view.draw(canvas, position.grid, heights={(column, row): reached} if falling else None)
    won = position.over and not falling
    if won:
        stage.view.draw_four(canvas, position.grid, position.line)
    face = "joy" if won else "blink" if falling and moves % 3 == 0 else "smile"
    canvas.stamp(figures.robot(stage.robot_size, face), stage.robot_at)
    return row_wait_s if falling else turn_wait_s
