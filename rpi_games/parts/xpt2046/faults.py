"""What can be wrong with the touch controller."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

TOUCH_ALL_ZEROS = FaultKind(
    "touch-silent",
    "The touch controller on {place} answers nothing but zeros.",
    "See that the screen is plugged in. Check T_CS, T_CLK, T_DIN and T_DO, and leave the "
    "display's SDO unconnected.",
)
TOUCH_ALL_ONES = FaultKind(
    "touch-silent",
    Message("touch-silent.ones", "The touch controller on {place} answers nothing but ones."),
    TOUCH_ALL_ZEROS.cure,
)
