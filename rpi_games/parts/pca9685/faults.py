"""What can be wrong with the servo board in play."""

from rpi_games.core.faults import FaultKind

BOARD_SILENT = FaultKind(
    "servo-board-silent",
    "The servo board (PCA9685 at {address}) does not answer.",
    "Check its VCC, GND, SDA and SCL wires, and its address jumpers.",
)
BOARD_RESET = FaultKind(
    "servo-board-reset",
    "The servo board (PCA9685 at {address}) has lost its settings.",
    "It is set up again by itself. If this recurs, check its VCC and GND wires.",
)
BOARD_TAKEN = FaultKind(
    "servo-board-taken",
    "Another program has set up the servo board (PCA9685 at {address}) in a way unfit for servos.",
    "Have that program use 50 Hz, or stop it and switch the cabinet off and on.",
)
