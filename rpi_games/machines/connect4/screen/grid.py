"""The blue grid and its discs, at any size."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from PIL.Image import Image

from rpi_games.machines.connect4.play.game import Cell, Grid
from rpi_games.machines.connect4.play.layout import BOARD, PITCH
from rpi_games.machines.connect4.screen import figures
from rpi_games.screen import colours
from rpi_games.screen.sketch import CLEAR, Sketch, stamp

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
        image: Image,
        grid: Grid,
        lit_column: int | None = None,
        heights: Mapping[Cell, float] | None = None,
    ) -> None:
        """`heights` gives the row that each falling disc has reached. It passes behind the grid."""
        for column, stack in enumerate(grid, 1):
            for row, colour in enumerate(stack, 1):
                at = self.centre(column, (heights or {}).get((column, row), row))
                stamp(image, figures.disc(colour, self.disc_size), at)
        plate = _plate(self.pitch, self.disc_size, lit_column)
        image.paste(plate, (self.left, self.top), plate)

    def draw_four(self, image: Image, grid: Grid, four: tuple[Cell, ...]) -> None:
        """A white band behind the four discs."""
        (x0, y0), (x1, y1) = self.centre(*min(four)), self.centre(*max(four))
        stamp(image, _band(x1 - x0, y1 - y0, self.pitch + 2), ((x0 + x1) // 2, (y0 + y1) // 2))
        for column, row in four:
            sprite = figures.disc(grid[column - 1][row - 1], self.disc_size)
            stamp(image, sprite, self.centre(column, row))


FULL_SIZE = GridView(BOARD.left, BOARD.top, PITCH)


@cache
def _plate(pitch: int, hole: int, lit_column: int | None) -> Image:
    if lit_column is not None:
        plate = _plate(pitch, hole, None).copy()
        plate.alpha_composite(_lit_strip(pitch, hole), (_RIM + pitch * (lit_column - 1), _RIM))
        return plate
    width, height = 7 * pitch + 2 * _RIM, 6 * pitch + 2 * _RIM
    sketch = Sketch(width, height)
    sketch.box((0, 0, width, height), pitch / 3, colours.BLUE)
    for column in range(7):
        for row in range(6):
            x, y = _RIM + pitch * (column + 0.5), _RIM + pitch * (row + 0.5)
            sketch.circle((x, y - pitch / 40), hole / 2 + 0.3, colours.DEEP_BLUE)
            sketch.circle((x, y), hole / 2 - 0.3, CLEAR)
    return sketch.finish()


def _lit_strip(pitch: int, hole: int) -> Image:
    sketch = Sketch(pitch, 6 * pitch)
    sketch.box((0, 0, pitch, 6 * pitch), pitch / 3, colours.BRIGHT_BLUE)
    for row in range(6):
        sketch.circle((pitch / 2, pitch * (row + 0.5)), hole / 2 - 0.3, CLEAR)
    return sketch.finish()


@cache
def _band(across: int, down: int, width: int) -> Image:
    sketch, edge = Sketch(across + width, abs(down) + width), width / 2
    start = edge + max(0, -down)
    sketch.line([(edge, start), (edge + across, start + down)], width, colours.WHITE)
    return sketch.finish()
