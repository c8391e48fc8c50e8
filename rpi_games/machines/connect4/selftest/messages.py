"""What the robot's self-test says."""

from rpi_games.core.messages import Message

STEP_COUNT = Message("connect4.test.step-count", "{number} of {total}")
SKIP = Message("connect4.test.skip", "Skip")
COVERED = Message("connect4.test.covered", "sensors covered: {sensors}")
NONE_COVERED = Message("connect4.test.none-covered", "sensors covered: none")
TOUCHED = Message("connect4.test.touched", "touch: raw {raw}, pixel {pixel}")
UNTOUCHED = Message("connect4.test.untouched", "touch: none")

TOUCH = Message("connect4.test.touch", "Touch")
TOUCH_CROSS = Message("connect4.test.touch-cross", "Touch cross {number} of {total} on the screen.")
AT_CROSS = Message(
    "connect4.test.at-cross",
    "{number} of {total}\nTo leave the self-test, hold a finger on the screen.",
)
NO_CROSS = Message("connect4.test.no-cross", "I see no cross")
NO_TOUCH = Message("connect4.test.no-touch", "My touch does nothing")

PICTURE = Message("connect4.test.picture", "Picture")
IS_PICTURE_RIGHT = Message(
    "connect4.test.is-picture-right",
    "Is the picture upright, its text light on dark, and each bar the colour that it names?",
)
RED_IS_BLUE = Message("connect4.test.red-is-blue", "Red is blue")
NEGATIVE = Message("connect4.test.negative", "Dark on light")
UPSIDE_DOWN = Message("connect4.test.upside-down", "Upside down")

HEARD = Message("connect4.test.heard", "The robot has just played a tune. Did you hear it?")
AGAIN = Message("connect4.test.again", "Again")

SENSORS_AT_REST = Message("connect4.test.sensors-at-rest", "Sensors at rest")
KEEP_AWAY = Message("connect4.test.away", "Keep hands and discs away from the top of the grid.")
SENSORS = Message("connect4.test.sensors", "Sensors")
DIP_DISC = Message(
    "connect4.test.dip-disc", "Dip a disc into the top of each column in turn, from left to right."
)
SENSOR_FAULT = Message("connect4.test.sensor-fault", "fault")
SENSOR_DISC = Message("connect4.test.sensor-disc", "disc")
SENSOR_SEEN = Message("connect4.test.sensor-seen", "seen")
SENSOR_CLEAR = Message("connect4.test.sensor-clear", "clear")

REFUSED = Message("connect4.test.refused", "It did not start, since a sensor was covered.")
WILL_TILT = Message("connect4.test.tilt", "The ramp will tilt to column 7 and back. Stand clear.")
MOVE_IT = Message("connect4.test.move-it", "Move it")
WATCH_RAMP = Message("connect4.test.watch-ramp", "Watch the ramp.")
WHAT_MOVED = Message("connect4.test.what-moved", "What moved?")
MOVED = {
    "ramp": Message("connect4.test.ramp-moved", "The ramp"),
    "release": Message("connect4.test.release-moved", "The release"),
    "nothing": Message("connect4.test.nothing-moved", "Nothing"),
}

WILL_DROP = Message(
    "connect4.test.will-drop",
    "The robot will drop one disc into column {column}. "
    "Leave room for it, and take it out afterwards.",
)
DROP_IT = Message("connect4.test.drop-it", "Drop it")
WATCH_DISC = Message("connect4.test.watch-disc", "Watch the disc.")

PASSED = Message("connect4.test.passed", "Self-test passed")
ENDED = Message("connect4.test.ended", "Self-test ended")
TO_MEND = Message("connect4.test.to-mend", "To mend: {number} of {total}")
NEXT = Message("connect4.test.next", "Next")
