"""A strip's whole picture, sent as one SPI transfer at each change and at each check."""

from collections.abc import Callable
from typing import NamedTuple

from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.ports import ColourPort
from rpi_games.parts.strips.faults import STRIP_UNPOWERED
from rpi_games.parts.strips.layout import Layout

# Every Pi divides its own clock down to 6.25 MHz for this. A byte is then one bit of a WS2812:
# high for 0.32 µs is a nought, and for 0.8 µs a one.
_WS2812_HZ = 6_400_000
_PULSES = bytes.maketrans(b"01", b"\xc0\xf8")
# 300 µs of low end a frame. They begin it too, since MOSI may rest high; and they make even the
# shortest frame long enough for DMA, without which the Pi pauses between bytes.
_WS2812_REST = bytes(240)


def _ws2812_frame(levels: bytes) -> bytes:
    bits = f"{int.from_bytes(levels):0{8 * len(levels)}b}".encode()
    return _WS2812_REST + bits.translate(_PULSES) + _WS2812_REST


def _apa102_frame(levels: bytes) -> bytes:
    # The five bits of brightness stay full, since they dim with a flicker that the eye catches.
    leds = [b"\xff" + levels[at : at + 3] for at in range(0, len(levels), 3)]
    # Each LED delays the data by half a clock, and an SK9822 waits for four zero bytes more.
    return bytes(4) + b"".join(leds) + bytes(4 + -(-len(leds) // 16))


class _Kind(NamedTuple):
    hz: int
    order: str
    frame: Callable[[bytes], bytes]


_KINDS = {
    "ws2812": _Kind(_WS2812_HZ, "grb", _ws2812_frame),
    "apa102": _Kind(2_000_000, "bgr", _apa102_frame),
}


class Strip(ColourPort):
    """Two machines may share one."""

    def __init__(self, hardware: Hardware, name: str) -> None:
        layout = Layout.of(hardware.config, name)
        table, kind = layout.table, _KINDS[layout.table.chip]
        self._name, self._leds, self._senses = name, layout.leds, table.sense
        self._device = hardware.spi(table.select, kind.hz)
        self._encode = kind.frame
        order = kind.order if table.order == "usual" else table.order
        self._places = ["bgr".index(letter) for letter in order]
        # Rounded up, so that no colour drops out of a dim lamp.
        self._dimmed = bytes(-(-level * table.brightness // 100) for level in range(256))
        self._colours = 0
        self._frame = self._framed()

    def check(self) -> None:
        """A strip cannot say what it shows, so it is told again: it may have been plugged back."""
        self._device.write(self._frame)
        if self._senses and not self._device.transfer((0,))[0]:
            raise PartDown(STRIP_UNPOWERED(self._name))

    def read(self) -> int:
        return 0

    def write(self, mask: int, bits: int) -> None:
        colours = self._colours & ~mask | bits & mask
        if colours != self._colours:
            self._colours = colours
            self._frame = self._framed()
            self._device.write(self._frame)

    def _framed(self) -> bytes:
        bgr = self._colours.to_bytes(3 * self._leds, "little").translate(self._dimmed)
        levels = bytearray(len(bgr))
        for sent, place in enumerate(self._places):
            levels[sent::3] = bgr[place::3]
        return self._encode(bytes(levels))
