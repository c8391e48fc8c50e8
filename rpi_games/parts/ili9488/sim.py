"""The simulated ILI9488."""

from typing import ClassVar

from rpi_games.parts.spi_screen.chip import DisplayChip


class Ili9488(DisplayChip):
    NAME, SIZE = "ILI9488", (480, 320)
    TUNING = bytes.fromhex("00 13 34 35 37 38 b0 b1 b4 b6 b7 c0 c1 c2 c5 e0 e1 e9 f7")
    PIXEL_BYTES: ClassVar = {6: 3}  # 16 bits work on its parallel bus alone
    max_hz = 20_000_000
