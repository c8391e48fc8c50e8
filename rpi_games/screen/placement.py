"""Where a page lies on a screen of any size.

Pages, keys and touches have 320 x 240 coordinates. A page keeps its shape, is as large as the
screen allows and lies in the middle. Its background goes on to the edges, so no border shows.
"""

from typing import NamedTuple

Size = tuple[int, int]

PAGE_SIZE = (320, 240)


class Placement(NamedTuple):
    """Points are not rounded: the middle of the pixel (x, y) is (x + 0.5, y + 0.5)."""

    scale: float  # the screen's pixels for each of the page's
    left: int
    top: int

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        """A point in the margin lies outside the page."""
        return (x - self.left) / self.scale, (y - self.top) / self.scale


def placement(screen: Size) -> Placement:
    (width, height), (page_width, page_height) = screen, PAGE_SIZE
    scale = min(width / page_width, height / page_height)
    left, top = width - round(page_width * scale), height - round(page_height * scale)
    return Placement(scale, left // 2, top // 2)
