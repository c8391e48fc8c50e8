"""The XPT2046 touch controller."""

from collections.abc import Sequence

from rpi_games.hardware.buses import Frame, SpiDevice
from rpi_games.hardware.faults import ChipSilent
from rpi_games.hardware.roles import TouchKind
from rpi_games.parts.xpt2046.faults import TOUCH_ALL_ONES, TOUCH_ALL_ZEROS

Point = tuple[int, int]

_X, _Y, _Z1, _Z2 = 0xD0, 0x90, 0xB0, 0xC0
_KEEP_ON = 0x01
_FULL_SCALE = 4095
_PRESSED = 300
_STEADY_COUNTS = 120  # samples further apart come from a finger that is landing or lifting
_JITTER_COUNTS = 12  # about a pixel
_RAIL_POLLS = 5


def _burst(*commands: int) -> Frame:
    """Each command overlaps the last byte of the answer before it. The last one powers down."""
    *early, last = commands
    return (*(byte for command in early for byte in (command | _KEEP_ON, 0)), last, 0, 0)


_PRESSURE = _burst(_Z1, _Z2)
_POSITION = _burst(*[_X] * 4, *[_Y] * 4, _Z1, _Z2)


def _value(high: int, low: int) -> int:
    return (high << 8 | low) >> 3 & 0xFFF


def _values(reply: Sequence[int]) -> list[int]:
    return list(map(_value, reply[1::2], reply[2::2]))


def _pressed(z1: int, z2: int) -> bool:
    return z1 + _FULL_SCALE - z2 >= _PRESSED


class TouchController:
    kind: TouchKind = "resistive"

    def __init__(self, device: SpiDevice) -> None:
        self._device = device
        self._point: Point | None = None
        self._rail_polls = 0
        self._untouched: Sequence[int] = ()  # the last reply that meant no finger

    def check(self) -> None:
        """A MISO stuck at either level works out as a hard press in a corner."""
        values = set(_values(self._device.transfer(_POSITION)))
        if values in ({0}, {_FULL_SCALE}):
            kind = TOUCH_ALL_ONES if _FULL_SCALE in values else TOUCH_ALL_ZEROS
            raise ChipSilent(kind("touch", place=self._device.select))

    def read(self) -> Point | None:
        """Where the finger is. A doubtful sample leaves the last answer standing."""
        reply = self._device.transfer(_PRESSURE)
        if reply == self._untouched or not _pressed(*_values(reply)):
            self._untouched, self._point, self._rail_polls = reply, None, 0
            return None
        values = _values(self._device.transfer(_POSITION))
        # The first sample of each axis is taken before the panel has settled.
        (x_low, x, x_high), (y_low, y, y_high) = sorted(values[1:4]), sorted(values[5:8])
        if not (0 < x < _FULL_SCALE and 0 < y < _FULL_SCALE):
            self._rail_polls += 1
            if self._rail_polls >= _RAIL_POLLS:
                self._point = None
                self.check()
        elif _pressed(*values[8:]) and max(x_high - x_low, y_high - y_low) <= _STEADY_COUNTS:
            last, self._rail_polls = self._point, 0
            if last is None or max(abs(x - last[0]), abs(y - last[1])) > _JITTER_COUNTS:
                self._point = (x, y)
        return self._point

    def close(self) -> None:
        """Its select stays open with the cabinet's other buses."""
