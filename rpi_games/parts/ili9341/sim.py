"""The simulated ILI9341."""

from typing import ClassVar

from rpi_games.parts.spi_screen.chip import DisplayChip


class Ili9341(DisplayChip):
    NAME, SIZE = "ILI9341", (320, 240)
    TUNING = bytes.fromhex(
        "00 13 26 37 38 b1 b4 b6 b7 c0 c1 c5 c7 cb cf e0 e1 e8 ea ed ef f2 f6 f7"
    )
    PIXEL_BYTES: ClassVar = {5: 2, 6: 3}
    max_hz = 10_000_000
