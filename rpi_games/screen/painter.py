"""What the service needs of whoever draws a machine's pages."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from PIL import Image

from rpi_games.screen.canvas import Canvas
from rpi_games.screen.placement import PAGE_SIZE, Size, placement
from rpi_games.screen.surface import Surface


class Painter(Protocol):
    @property
    def settling(self) -> bool:
        """Whether something is still on its way to rest, such as a falling disc."""

    def paint(self, page: Any, now_s: float) -> tuple[Image.Image, float | None]:
        """The picture, and the time until it changes by itself."""


class SharpPainter(ABC):
    """A painter that draws at the screen's own size. Any other has its picture enlarged."""

    def __init__(self) -> None:
        self._surface: Surface | None = None

    @abstractmethod
    def compose(self, page: Any, now_s: float) -> tuple[Canvas, float | None]:
        """What the page shows, and the time until that changes by itself."""

    def paint(
        self, page: Any, now_s: float, size: Size = PAGE_SIZE
    ) -> tuple[Image.Image, float | None]:
        canvas, again_s = self.compose(page, now_s)
        surface = self._surface
        if surface is None or (surface.size, surface.background) != (size, canvas.background):
            surface = self._surface = Surface(size, canvas.background)
        return surface.draw(canvas), again_s


def dark(size: Size) -> Image.Image:
    return Image.new("RGB", size)


def paint_at(
    painter: Painter, page: object, now_s: float, size: Size
) -> tuple[Image.Image, float | None]:
    if isinstance(painter, SharpPainter):
        return painter.paint(page, now_s, size)
    image, again_s = painter.paint(page, now_s)
    if image.size == size:
        return image, again_s
    scale, left, top = placement(size)
    width, height = (round(it * scale) for it in PAGE_SIZE)
    whole = dark(size)
    whole.paste(image.resize((width, height), Image.Resampling.BILINEAR), (left, top))
    return whole, again_s
