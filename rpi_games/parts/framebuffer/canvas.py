"""Writes what has changed of a picture to a framebuffer, with the mouse's pointer on top."""

from collections.abc import Iterator
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from rpi_games.parts.framebuffer.config import FramebufferWiring
from rpi_games.parts.framebuffer.node import Framebuffer
from rpi_games.screen.placement import placement
from rpi_games.screen.surface import changes

Box = tuple[int, int, int, int]
Point = tuple[int, int]

_BANDS = 6  # each is trimmed by itself, so that a disc and a heading do not send all between them
_CLOCKWISE = {
    90: Image.Transpose.ROTATE_270,
    180: Image.Transpose.ROTATE_180,
    270: Image.Transpose.ROTATE_90,
}
# RGB565 is RRRRRGGG GGGBBBBB, with the low byte first.
_RED_HIGH = bytes(level & 0xF8 for level in range(256))
_GREEN_HIGH = bytes(level >> 5 for level in range(256))
_GREEN_LOW = bytes(level << 3 & 0xE0 for level in range(256))
_BLUE_LOW = bytes(level >> 3 for level in range(256))
# In the page's pixels, from the tip.
_ARROW = ((0, 0), (0, 13), (3.2, 10.2), (5.4, 15), (7.6, 14), (5.5, 9.4), (9.6, 9.4))
_ARROW_SIZE = (11, 16)
_SMOOTHING = 4


class Canvas:
    def __init__(self, screen: Framebuffer, wiring: FramebufferWiring, first: Image.Image) -> None:
        self._screen = screen
        self._wiring = wiring
        self._shown = first
        self._is_dark = first.getbbox() is None  # as it is after hours, with no pointer either
        self._arrow = _arrow(placement(first.size).scale)
        self.pointer: Point | None = None

    def show(self, image: Image.Image) -> None:
        """It keeps the image, so nobody may draw on that afterwards."""
        old, self._shown = self._shown, image
        redrawn = changes(old, image)
        self._is_dark = redrawn is None and image.getbbox() is None
        for box in [(0, 0, *image.size)] if redrawn is None else redrawn:
            for band in self._bands(box):
                if inner := ImageChops.difference(old.crop(band), image.crop(band)).getbbox():
                    left, top = band[:2]
                    self._send((left + inner[0], top + inner[1], left + inner[2], top + inner[3]))

    def send_all(self) -> None:
        for band in self._bands((0, 0, *self._shown.size)):
            self._send(band)

    def move_pointer(self, to: Point | None) -> None:
        before, self.pointer = self.pointer, to
        width, height = self._shown.size
        for x, y in filter(None, (before, to)):
            self._send(
                (x, y, min(x + self._arrow.width, width), min(y + self._arrow.height, height))
            )

    def _bands(self, box: Box) -> Iterator[Box]:
        left, top, right, bottom = box
        rows = self._shown.height // _BANDS
        return ((left, y, right, min(y + rows, bottom)) for y in range(top, bottom, rows))

    def _send(self, box: Box) -> None:
        piece, mode = self._shown.crop(box), self._screen.mode
        if self.pointer and not self._is_dark:
            piece.paste(
                self._arrow, (self.pointer[0] - box[0], self.pointer[1] - box[1]), self._arrow
            )
        if self._wiring.invert:
            piece = ImageChops.invert(piece)
        if self._wiring.rotation:
            piece = piece.transpose(_CLOCKWISE[self._wiring.rotation])
        left, top = (at * mode.zoom for at in self._corner(box))
        data = pack(piece, mode.bits, mode.blue_is_high != (self._wiring.colour_order == "bgr"))
        if mode.zoom > 1:
            data = _enlarged(data, piece.size, mode.bits, mode.zoom)
        rows = piece.height * mode.zoom
        row_bytes = len(data) // rows
        start = top * mode.stride_bytes + left * mode.bits // 8
        if row_bytes == mode.stride_bytes:
            self._screen.write_at(start, data)
            return
        for row in range(rows):
            self._screen.write_at(
                start + row * mode.stride_bytes, data[row * row_bytes : (row + 1) * row_bytes]
            )

    def _corner(self, box: Box) -> Point:
        """The top left of a box once it is turned."""
        (left, top, right, bottom), (width, height) = box, self._shown.size
        return {
            0: (left, top),
            90: (height - bottom, left),
            180: (width - right, height - bottom),
            270: (top, width - right),
        }[self._wiring.rotation]


def pack(image: Image.Image, bits: int, blue_is_high: bool) -> bytes:
    if bits == 32:  # opaque, for the drivers that take the fourth byte as alpha
        return image.convert("RGBA").tobytes("raw", "RGBA" if blue_is_high else "BGRA")
    # Pillow has no packer for RGB565, and its `point` takes longer to start than this to finish.
    red, green, blue = (image.tobytes("raw", band) for band in ("BGR" if blue_is_high else "RGB"))
    pixels = bytearray(2 * len(red))
    pixels[0::2] = _joined(green.translate(_GREEN_LOW), blue.translate(_BLUE_LOW))
    pixels[1::2] = _joined(red.translate(_RED_HIGH), green.translate(_GREEN_HIGH))
    return bytes(pixels)


def _enlarged(data: bytes, size: Point, bits: int, zoom: int) -> bytes:
    """After packing, which is the slower of the two."""
    pixels = Image.frombytes("RGBA" if bits == 32 else "LA", size, data)
    return pixels.resize((size[0] * zoom, size[1] * zoom), Image.Resampling.NEAREST).tobytes()


def _joined(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) | int.from_bytes(second)).to_bytes(len(first))


@cache
def _arrow(scale: float) -> Image.Image:
    """White with a black rim, so that it shows on every colour."""
    size = [round(it * scale) * _SMOOTHING for it in _ARROW_SIZE]
    arrow, unit = Image.new("RGBA", (size[0], size[1])), scale * _SMOOTHING
    corners = [(x * unit, y * unit) for x, y in _ARROW]
    ImageDraw.Draw(arrow).polygon(corners, "white", "black", width=round(0.7 * unit))
    return arrow.reduce(_SMOOTHING)
