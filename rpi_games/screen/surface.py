"""Turns one canvas after another into pixels, drawing only where they differ."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from PIL import Image

from rpi_games.screen.canvas import BLEED, Canvas, Mark, pixels
from rpi_games.screen.colours import Colour
from rpi_games.screen.layout import Rect
from rpi_games.screen.placement import PAGE_SIZE, Placement, Size, placement

_PAGE = Rect(0, 0, *PAGE_SIZE)


class Surface:
    def __init__(self, size: Size, background: Colour) -> None:
        self.size, self.background = size, background
        self._place = placement(size)
        self._image = Image.new("RGB", size, background)
        self._marks: Sequence[Mark] = ()
        self._token = object()  # stands for the last picture

    def draw(self, canvas: Canvas) -> Image.Image:
        """A picture of its own, which a display may keep to compare the next one with."""
        changed, self._marks = _changed(self._marks, canvas.marks), canvas.marks
        # A letter, or a sprite that lies between pixels, may reach just beyond its rectangle.
        areas = _merged(mark.rect.inset(-BLEED, -BLEED) for mark in changed)
        boxes = [self._redraw(it) for it in areas]
        picture, before, self._token = self._image.copy(), self._token, object()
        picture.info.update(token=self._token, changed=(before, boxes))
        return picture

    def _redraw(self, area: Rect) -> Rect:
        box, reach = pixels(area.within(_PAGE), self._place), area.inset(-BLEED, -BLEED)
        patch = Image.new("RGB", (box.width, box.height), self.background)
        scale, left, top = self._place
        place = Placement(scale, left - box.left, top - box.top)
        for mark in self._marks:
            if reach.meets(mark.rect):
                mark.draw(patch, place)
        self._image.paste(patch, box)
        return box


def changes(old: Image.Image, new: Image.Image) -> list[Rect] | None:
    """Boxes outside which the two are alike, if one was drawn straight after the other."""
    before, boxes = new.info.get("changed", (None, None))
    return boxes if before is old.info.get("token") else None


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> list[Mark]:
    """Those that came or went, and those that now lie in another order."""
    both = set(old) & set(new)
    were, are = ([it for it in marks if it in both] for marks in (old, new))
    moved = [it for pair in zip_longest(were, are) if pair[0] != pair[1] for it in pair if it]
    return [it for it in (*old, *new) if it not in both] + moved


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    apart: list[Rect] = []
    for rect in rects:
        while met := next(filter(rect.meets, apart), None):
            apart.remove(met)
            rect = rect.joined(met)
        apart.append(rect)
    return apart
