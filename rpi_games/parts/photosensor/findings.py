"""What `doctor` finds wrong with the photosensors."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

SENSOR_COVERED = FaultKind(
    "sensor-covered",
    "The sensor of column {part} on {place} reads as covered.",
    "Clear the column and shade it from sunlight. Then check its plug, and turn its trimmer "
    "until the collector is at 0.5 V.",
)
ADC_SENSOR_COVERED = FaultKind(
    "sensor-covered",
    Message(
        "sensor-covered.on-adc",
        "The sensor of column {part} on CH{channel} of {place} reads as covered.",
    ),
    SENSOR_COVERED.cure,
)
SENSORS_ACTIVE_LOW = FaultKind(
    "sensors-inverted",
    "All seven sensors read as covered.",
    'Check their supply and ground. If the outputs go low for a disc, set active = "low" under '
    "[{table}].",
)
SENSORS_ACTIVE_HIGH = FaultKind(
    "sensors-inverted",
    SENSORS_ACTIVE_LOW.problem,
    Message(
        "sensors-inverted.high",
        'Check their supply and ground. If the outputs go high for a disc, set active = "high" '
        "under [{table}].",
    ),
)
NOT_PULLED_UP = FaultKind(
    "sensors-not-pulled-up",
    "The sensors read as covered only because nothing pulls their wires up.",
    'If they are break-beams, set kind = "break-beam" under [{table}]. Otherwise check their plug.',
)
