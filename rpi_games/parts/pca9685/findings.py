"""What only `doctor` finds wrong with the servo board."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

BOARD_ADDRESS = FaultKind(
    "servo-board-address",
    "The servo board is silent at address {wanted}, but a PCA9685 answers at {found}.",
    "Set address = {found} beside its driver in the config, or change the board's jumpers.",
)
BOARD_BROWN_OUT = FaultKind(
    "servo-board-brown-out",
    Message(
        "servo-board-brown-out.problem",
        "The servo board has lost its settings once since the service started.",
        "The servo board has lost its settings {count} times since the service started.",
    ),
    "Feed its VCC from the Pi's 3.3 V and its V+ from the servos' own supply, check its ground "
    "wire, and see that no other program resets it.",
)
OSCILLATOR_OFF = FaultKind(
    "servo-board-oscillator",
    "The servo board's oscillator runs at {found} MHz, so a pulse of 2000 µs lasts {lasts_us}.",
    "Set oscillator-mhz = {found} beside its driver in the config, and restart the service. Then "
    "check the end stops and calibrate the ramp again.",
)
PROBE_SILENT = FaultKind(
    "servo-board-probe",
    "No steady pulses from the servo board's channel {channel} reach gpio{pin}.",
    "Join that channel's PWM pin to gpio{pin}, and leave OE open. Once the oscillator is known, "
    "take probe-pin out of the config.",
)
