"""What is said of the hopper's sensor, by `doctor` and on the self-test's screen."""

from rpi_games.core.messages import Message

PART = "hopper-sensor"

NO_DISC = Message("hopper-sensor.no-disc", "The hopper's sensor on {place} sees no disc.")
FILL_OR_AIM = Message(
    "hopper-sensor.fill-or-aim",
    "Fill the hopper. If it is full, check the receiver's plug, and that the beam meets the "
    "middle of a disc.",
)
NOT_THERE = Message(
    "hopper-sensor.not-there", "The hopper's sensor on {place} sees a disc that is not there."
)
