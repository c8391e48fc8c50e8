"""The cheapest rectangles that cover what changed between two frames."""

from PIL import Image, ImageChops

from rpi_games.screen.surface import changes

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


def changed_boxes(shown: Image.Image | None, image: Image.Image) -> list[Box]:
    whole = (0, 0, *image.size)
    if shown is None:
        return [whole]
    redrawn = changes(shown, image)
    if redrawn == []:
        return []
    # All together, so that neighbours can share a window.
    lefts, tops, rights, bottoms = zip(*redrawn, strict=True) if redrawn else zip(whole)
    area = x, y, _, _ = min(lefts), min(tops), max(rights), max(bottoms)
    difference = ImageChops.difference(shown.crop(area), image.crop(area))
    boxes = _cover(difference, (0, 0, *difference.size))
    return [(x + left, y + top, x + right, y + bottom) for left, top, right, bottom in boxes]
