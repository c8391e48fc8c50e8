"""What `doctor` finds of the hopper's sensor."""

from rpi_games.core.faults import FaultKind
from rpi_games.parts.hopper_sensor.faults import FILL_OR_AIM, NO_DISC

SEES_NO_DISC = FaultKind("hopper-sensor-clear", NO_DISC, FILL_OR_AIM)
