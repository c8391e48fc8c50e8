"""What can be wrong with a touch screen or a mouse that the kernel drives."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

TOUCH_MISSING = FaultKind(
    "touch-missing",
    "No touch screen or mouse is connected.",
    "Plug it in. The touch of an HDMI screen has a USB cable of its own; that of an SPI screen "
    "needs its overlay in /boot/firmware/config.txt.",
)
NO_SUCH_INPUT = FaultKind(
    "touch-missing",
    Message("touch-missing.name", "The input {name} is not connected (found: {found})."),
    TOUCH_MISSING.cure,
)
