"""What `doctor` finds wrong with the robot."""

from rpi_games.core.faults import FaultKind

END_STOPS_UNCHECKED = FaultKind(
    "end-stops-unchecked",
    "The servos' end stops are not confirmed, so neither will move.",
    "Check ramp-stops-us and release-stops-us against your servos, then set "
    "end-stops-confirmed = true under [connect4.robot].",
)
