"""`doctor`'s check on the touch controller."""

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import ChipCheck
from rpi_games.hardware.buses import SpiDevice
from rpi_games.parts.xpt2046.driver import TouchController

_ANSWERS = Message("touch.answers", "The touch controller ({place}) answers.")


def touch_check(device: SpiDevice) -> ChipCheck:
    answers = _ANSWERS(place=device.select)
    return ChipCheck(f"spi{device.select.bus}", "touch", answers, TouchController(device).check)
