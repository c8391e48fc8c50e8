"""A display's frame memory, kept as the landscape picture that MV alone draws upright."""

from array import array

from PIL import Image

from rpi_games.parts.spi_screen.chip import MV, MX, MY, Window

# Six bits of each colour reach the glass.
_SIX_BITS = [value & 0xFC | value >> 6 for value in range(256)] * 3


class FrameMemory:
    def __init__(self, size: tuple[int, int]) -> None:
        # Real memory powers up full of noise. A grey that no page uses gives it away as well.
        self._image = Image.new("RGB", size, (119, 119, 119))

    def write(self, window: Window, madctl: int, pixel_bytes: int, data: bytes) -> None:
        """Fills the window from its start, as far as `data` goes."""
        column, page, columns, _ = window
        pages, rest = divmod(len(data) // pixel_bytes, columns)
        split = pages * columns * pixel_bytes
        if pages:
            self._paste(_decode((columns, pages), pixel_bytes, data[:split]), column, page, madctl)
        if rest:
            tail = data[split : split + rest * pixel_bytes]
            self._paste(_decode((rest, 1), pixel_bytes, tail), column, page + pages, madctl)

    def _paste(self, block: Image.Image, x: int, y: int, madctl: int) -> None:
        width, height = self._image.size
        if not madctl & MV:
            block, x, y = block.transpose(Image.Transpose.TRANSPOSE), y, x
        if madctl & MY:
            block, x = block.transpose(Image.Transpose.FLIP_LEFT_RIGHT), width - x - block.width
        if madctl & MX:
            block, y = block.transpose(Image.Transpose.FLIP_TOP_BOTTOM), height - y - block.height
        self._image.paste(block, (x, y))

    def picture(self) -> Image.Image:
        return self._image.point(_SIX_BITS)


def _decode(size: tuple[int, int], pixel_bytes: int, data: bytes) -> Image.Image:
    if pixel_bytes == 3:
        return Image.frombytes("RGB", size, data)
    # RGB565 comes high byte first, and Pillow reads it low byte first.
    words = array("H", data)
    words.byteswap()
    return Image.frombytes("RGB", size, words.tobytes(), "raw", "BGR;16")
