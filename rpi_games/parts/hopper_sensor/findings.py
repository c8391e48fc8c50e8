"""What `doctor` and the self-test find of the hopper's sensor."""

from rpi_games.core.faults import FaultKind
from rpi_games.parts.break_beam.findings import NO_LIGHT

PART = "hopper-sensor"

SEES_NO_DISC = FaultKind(
    "hopper-sensor-clear",
    "The hopper's sensor on {place} sees no disc.",
    "Fill the hopper. If it is full, check the receiver's plug, and that the beam meets the "
    "middle of a disc.",
)
STAYS_COVERED = FaultKind(
    "hopper-sensor-covered",
    "The hopper's sensor on {place} sees a disc that is not there.",
    NO_LIGHT,
)
