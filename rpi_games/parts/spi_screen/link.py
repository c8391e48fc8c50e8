"""Commands and pixels on their way to a display chip. It needs Pillow, which is slow to import."""

import struct
from collections.abc import Callable, Sequence

from PIL.Image import Image, Transpose

from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.gpio import Pins
from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.parts.spi_screen.rectangles import changed_boxes

_INVERT_ON, _DISPLAY_ON, _COLUMNS, _PAGES, _PIXELS = 0x21, 0x29, 0x2A, 0x2B, 0x2C
_RESET_HOLD_S = 0.01
_RESET_RELEASE_S = 0.15  # the chips need 120 ms before Sleep Out


class Link:
    """With `command` and `data`, it is also what luma calls a serial interface."""

    def __init__(
        self, wiring: ModuleWiring, device: SpiDevice, pins: Pins, sleep: Callable[[float], None]
    ) -> None:
        self.sleep = sleep
        self._wiring = wiring
        self._device = device
        self._pins = pins
        self._shown: Image | None = None

    def command(self, command: int, *data: int) -> None:
        self._pins.write(self._wiring.dc, False)
        self._device.write(bytes([command]))
        if data:
            self.data(data)

    def data(self, data: bytes | Sequence[int]) -> None:
        self._pins.write(self._wiring.dc, True)
        self._device.write(bytes(data))

    def reset(self) -> None:
        self._pins.write(self._wiring.reset, False)
        self.sleep(_RESET_HOLD_S)
        self._pins.write(self._wiring.reset, True)
        self.sleep(_RESET_RELEASE_S)

    def switch_on(self, first: Image) -> None:
        """The picture goes first, so that nobody sees the noise in the chip's memory."""
        if self._wiring.invert:
            self.command(_INVERT_ON)
        self.show(first)
        self.command(_DISPLAY_ON)

    def show(self, image: Image) -> None:
        width, height = self._wiring.PIXELS
        for left, top, right, bottom in changed_boxes(self._shown, image):
            piece = image.crop((left, top, right, bottom))
            if self._wiring.rotation:
                piece = piece.transpose(Transpose.ROTATE_180)
                left, top = width - right, height - bottom
            self.command(_COLUMNS, *struct.pack(">HH", left, left + piece.width - 1))
            self.command(_PAGES, *struct.pack(">HH", top, top + piece.height - 1))
            self.command(_PIXELS)
            self.data(piece.tobytes())
        self._shown = image.copy()
