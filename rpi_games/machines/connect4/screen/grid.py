"""The blue grid and its discs, at any size."""

from collections.abc import Mapping
from dataclasses import dataclass

from rpi_games.machines.connect4.play.game import Cell, Grid
from rpi_games.machines.connect4.play.layout import BOARD, PITCH
from rpi_games.machines.connect4.screen import figures
from rpi_games.screen import colours
from rpi_games.screen.canvas import Canvas
from rpi_games.screen.sketch import CLEAR, Sketch, Sprite

_RIM = 2


@dataclass(frozen=True)
class GridView:
    left: int
    top: int
    pitch: int

    @property
    def disc_size(self) -> int:
        return self.pitch - (4 if self.pitch > 20 else 2)

    def centre(self, column: int, row: float) -> tuple[int, int]:
        x, y = self.pitch * (column - 0.5), self.pitch * (6.5 - row)
        return self.left + _RIM + round(x), self.top + _RIM + round(y)

    def draw(
        self,
        canvas: Canvas,
        grid: Grid,
        lit_column: int | None = None,
        heights: Mapping[Cell, float] | None = None,
    ) -> None:
        """`heights` gives the row that each falling disc has reached. It passes behind the grid."""
        for column, stack in enumerate(grid, 1):
            for row, colour in enumerate(stack, 1):
                at = self.centre(column, (heights or {}).get((column, row), row))
                canvas.stamp(figures.disc(self.disc_size, colour), at)
        for column in range(1, 8):
            self._draw_plate(canvas, column)
        if lit_column is not None:
            strip = Sprite(self.pitch, 6 * self.pitch, _lit_strip, (self.pitch, self.disc_size))
            canvas.put(strip, self._left_of(lit_column), self.top + _RIM)

    def draw_four(self, canvas: Canvas, grid: Grid, four: tuple[Cell, ...]) -> None:
        """A white band behind the four discs."""
        (x0, y0), (x1, y1) = self.centre(*min(four)), self.centre(*max(four))
        canvas.stamp(_band(x1 - x0, y1 - y0, self.pitch + 2), ((x0 + x1) // 2, (y0 + y1) // 2))
        for column, row in four:
            sprite = figures.disc(self.disc_size, grid[column - 1][row - 1])
            canvas.stamp(sprite, self.centre(column, row))

    def _left_of(self, column: int) -> int:
        return self.left + _RIM + self.pitch * (column - 1)

    def _draw_plate(self, canvas: Canvas, column: int) -> None:
        """A column at a time: five are alike, and a large screen's whole plate is slow to draw."""
        before, after = _RIM * (column == 1), _RIM * (column == 7)
        size = before + self.pitch + after, 6 * self.pitch + 2 * _RIM
        strip = Sprite(*size, _plate, (self.pitch, self.disc_size, before, after))
        canvas.put(strip, self._left_of(column) - before, self.top)


FULL_SIZE = GridView(BOARD.left, BOARD.top, PITCH)


def _plate(sketch: Sketch, pitch: int, hole: int, before: int, after: int) -> None:
    """`before` and `after` are its rims. Without one, it runs on into the next column."""
    left, right = 0 if before else -pitch, before + pitch + (after or pitch)
    sketch.box((left, 0, right, 6 * pitch + 2 * _RIM), pitch / 3, colours.BLUE)
    for row in range(6):
        x, y = before + pitch / 2, _RIM + pitch * (row + 0.5)
        sketch.circle((x, y - pitch / 40), hole / 2 + 0.3, colours.DEEP_BLUE)
        sketch.circle((x, y), hole / 2 - 0.3, CLEAR)


def _lit_strip(sketch: Sketch, pitch: int, hole: int) -> None:
    sketch.box((0, 0, pitch, 6 * pitch), pitch / 3, colours.BRIGHT_BLUE)
    for row in range(6):
        sketch.circle((pitch / 2, pitch * (row + 0.5)), hole / 2 - 0.3, CLEAR)


def _band(across: int, down: int, width: int) -> Sprite:
    edge = width / 2
    start = edge + max(0, -down)
    ends = (edge, start), (edge + across, start + down)
    return Sprite(across + width, abs(down) + width, Sketch.line, (ends, width, colours.WHITE))
