"""What `doctor` finds wrong with the robot."""

from rpi_games.core.faults import FaultKind
from rpi_games.machines.connect4.faults import END_STOPS

END_STOPS_UNCHECKED = FaultKind(
    "end-stops-unchecked",
    END_STOPS.problem,
    "Check ramp-stops-us and release-stops-us against your servos, then set "
    "end-stops-confirmed = true under [connect4.robot].",
)
