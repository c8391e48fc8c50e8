"""What `doctor` finds wrong with the break-beams."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.parts.photosensor.findings import NOT_PULLED_UP, SENSOR_COVERED, SENSORS_ACTIVE_LOW

NO_LIGHT = Message(
    "break-beam.no-light",
    "Look for a stuck disc, or dust on the lenses. Then check the plugs of the emitter and the "
    "receiver, and that they face each other.",
)
NO_SHADOW = Message(
    "break-beam.no-shadow",
    "Check the receiver's plug, and shade it from sunlight. Many plastic discs let infrared "
    "through: try a piece of card.",
)
ALL_BROKEN = Message(
    "break-beam.all-broken",
    "Check the beams' supply. If it is good, change active under [{table}].",
)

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
