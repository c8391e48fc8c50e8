"""The simulated ST7789, with glass that shows all of its memory."""

from typing import ClassVar

from rpi_games.parts.spi_screen.chip import MX, DisplayChip


class St7789(DisplayChip):
    NAME, SIZE = "ST7789", (320, 240)
    TUNING = bytes.fromhex("00 13 26 34 35 37 38 b0 b2 b7 bb c0 c2 c3 c4 c5 c6 d0 e0 e1")
    PIXEL_BYTES: ClassVar = {5: 2, 6: 3}
    MIRRORED = MX
    max_hz = 62_500_000
