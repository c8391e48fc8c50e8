"""What the Connect 4 robot can find wrong with itself."""

from rpi_games.core.faults import FaultKind

JAM = FaultKind(
    "connect4.jam",
    "The robot released a disc for column {column}, but none fell.",
    "Fill the hopper or free the stuck disc, then tap the screen. Or drop its disc by hand.",
)
SENSOR_BLOCKED = FaultKind(
    "connect4.sensor-blocked",
    "The sensor of column {column} ({part}) stays covered.",
    "Look for sunlight, a stuck disc or a broken wire. Meanwhile the column is played by touch.",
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
