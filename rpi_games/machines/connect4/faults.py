"""What the Connect 4 robot can find wrong with itself."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

JAM = FaultKind(
    "connect4.jam",
    "The robot released a disc for column {column}, but saw none fall.",
    "If no servo moved, check the servo supply's switch and fuse. If the disc is in the grid, tap "
    "It is in. Otherwise fill the hopper or free the stuck disc, then tap the screen. Or drop its "
    "disc by hand.",
)
SENSOR_BLOCKED = FaultKind(
    "connect4.sensor-blocked",
    "The sensor of column {column} ({part}) stays covered.",
    "Look for sunlight, a stuck disc or a broken wire. Meanwhile the column is played by touch.",
)
SENSOR_DEAD = FaultKind(
    "connect4.sensor-dead",
    "The sensor of column {column} ({part}, on {place}) did not see a disc fall.",
    "Check its plug, its aim and its trimmer. The column is played by touch until the sensor sees "
    "something again.",
)
BEAM_BLOCKED = FaultKind(
    "connect4.sensor-blocked",
    SENSOR_BLOCKED.problem,
    Message(
        "connect4.beam-blocked.cure",
        "Look for a stuck disc, dust on the lenses, or a loose plug at either end of the beam. "
        "Meanwhile the column is played by touch.",
    ),
)
BEAM_DEAD = FaultKind(
    "connect4.sensor-dead",
    SENSOR_DEAD.problem,
    Message(
        "connect4.beam-dead.cure",
        "Check the receiver's plug, and shade it from sunlight. The column is played by touch "
        "until the sensor sees something again.",
    ),
)
HOPPER_LOW = FaultKind(
    "connect4.hopper-low",
    "The robot is running out of discs.",
    "Put the yellow discs back in the hopper after this game. If it is full, check the plug of "
    "its sensor.",
)
SENSOR_NOISY = FaultKind(
    "connect4.sensor-noisy",
    "The wire of column {column}'s sensor ({part}, on {place}) picks up spikes. They are ignored.",
    "Check its plug and its ground. Keep it away from the servos' wires and supply, and twist it "
    "with its ground wire.",
)
END_STOPS = FaultKind(
    "connect4.end-stops-unconfirmed",
    "The servos' end stops are not confirmed, so neither will move.",
    "Check ramp-stops-us and release-stops-us under [connect4.robot] in the config, set "
    "end-stops-confirmed = true and restart.",
)
NOT_CALIBRATED = FaultKind(
    "connect4.not-calibrated",
    "The ramp is not calibrated, so discs may fall into the wrong column.",
    "Tap Calibrate on the screen, or run: rpi-games calibrate",
)
BOOK = FaultKind(
    "connect4.book",
    "{problem}",
    "Until then the robot plays by search, and its early moves may be imperfect.",
)
TAUNTS_UNREADABLE = FaultKind(
    "taunts-unreadable",
    "The built-in taunts stand in for yours. {reason}",
    "Then restart the service.",
)
