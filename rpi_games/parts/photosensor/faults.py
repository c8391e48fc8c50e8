"""What can be wrong with photosensors on an ADC."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.parts.mcp3008.faults import CHECK_WIRES

ADC_SILENT = FaultKind(
    "adc-silent",
    Message(
        "sensors.adc-silent", "The MCP3008 on {place}, which reads the sensors, does not answer."
    ),
    CHECK_WIRES,
)
_RESTARTS = Message(
    "sampler-ended.cure",
    "It is started again by itself. If this keeps happening, see whether the Pi is out of memory.",
)
SAMPLER_ENDED = FaultKind(
    "sampler-ended", "The process that reads the photosensors has ended: {reason}.", _RESTARTS
)
SAMPLER_KILLED = FaultKind(
    "sampler-ended",
    Message("sampler.killed", "The process that reads the photosensors has ended: it was killed."),
    _RESTARTS,
)
SAMPLER_STALLED = FaultKind(
    "sampler-ended",
    Message(
        "sampler.stalled",
        "The process that reads the photosensors has ended: it no longer answers.",
    ),
    _RESTARTS,
)
