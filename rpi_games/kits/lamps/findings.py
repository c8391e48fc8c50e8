"""What `doctor` finds wrong with a panel of lamps and buttons."""

from rpi_games.core.faults import FaultKind

BUTTON_CLOSED = FaultKind(
    "button-closed",
    "The button {part} on {place} reads as pressed.",
    "If nobody is pressing it, look for a short or a normally closed contact; or change the "
    "polarity in the config.",
)
