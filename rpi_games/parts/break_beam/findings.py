"""What `doctor` finds wrong with the break-beams."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.parts.break_beam.faults import ALL_BROKEN, NO_LIGHT
from rpi_games.parts.photosensor.findings import NOT_PULLED_UP, SENSOR_COVERED, SENSORS_ACTIVE_LOW

BEAM_BROKEN = FaultKind("sensor-covered", SENSOR_COVERED.problem, NO_LIGHT)
BEAMS_BROKEN = FaultKind("sensors-inverted", SENSORS_ACTIVE_LOW.problem, ALL_BROKEN)
NO_RESISTORS = FaultKind(
    "sensors-not-pulled-up",
    NOT_PULLED_UP.problem,
    Message(
        "break-beam.no-resistors",
        "Check their plug. If the receivers have no resistors, set resistors = false under "
        "[{table}].",
    ),
)
