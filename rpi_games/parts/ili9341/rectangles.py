"""The cheapest rectangles that cover what changed between two frames."""

from collections.abc import Iterator

from PIL import Image, ImageChops

Box = tuple[int, int, int, int]

# Setting a window takes six transfers, which is about as long as sending this many pixels.
_WINDOW_PIXELS = 120
_SMALLEST_SPLIT_PIXELS = 4 * _WINDOW_PIXELS


def _cost(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1]) + _WINDOW_PIXELS


def _cover(difference: Image.Image, area: Box) -> list[Box]:
    """Trims the area to what changed, and halves it wherever the halves trim to less."""
    inner = difference.crop(area).getbbox()
    if inner is None:
        return []
    left, top = area[0] + inner[0], area[1] + inner[1]
    right, bottom = area[0] + inner[2], area[1] + inner[3]
    box = (left, top, right, bottom)
    if _cost(box) <= _SMALLEST_SPLIT_PIXELS:
        return [box]
    if right - left > bottom - top:
        middle = (left + right) // 2
        halves = (left, top, middle, bottom), (middle, top, right, bottom)
    else:
        middle = (top + bottom) // 2
        halves = (left, top, right, middle), (left, middle, right, bottom)
    parts = [part for half in halves for part in _cover(difference, half)]
    return parts if sum(map(_cost, parts)) < _cost(box) else [box]


class ChangedRectangles:
    """A framebuffer for luma, whose own cuts the screen along a fixed grid."""

    def __init__(self) -> None:
        self._shown: Image.Image | None = None

    def redraw(self, image: Image.Image) -> Iterator[tuple[Image.Image, Box]]:
        boxes = [(0, 0, *image.size)]
        if self._shown is not None:
            boxes = _cover(ImageChops.difference(self._shown, image), boxes[0])
        for box in boxes:
            yield image.crop(box), box
        if boxes:
            self._shown = image.copy()
