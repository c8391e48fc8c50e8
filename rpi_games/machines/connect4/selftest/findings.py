"""What the self-test can find of the robot, and the cure for each."""

from dataclasses import replace

from rpi_games.core.faults import Fault, FaultKind
from rpi_games.core.messages import Message
from rpi_games.kits.selftest.findings import FIND_BRIDGE, MOVE_WIRE, SWAP_WIRES, InputKind
from rpi_games.parts.break_beam.faults import ALL_BROKEN, NO_LIGHT, NO_SHADOW
from rpi_games.parts.hopper_sensor import faults as hopper

SENSOR_DEAD = FaultKind(
    "sensor-dead",
    Message("sensor.dead", "Sensor {names} saw nothing.", "Sensors {names} saw nothing."),
    "Trim its collector to 0.5 V with the column clear, and check its wire to the Pi.",
)
SENSORS_BRIDGED = FaultKind(
    "bridged",
    Message("sensor.bridged", "Sensors {first} and {second} answer together."),
    FIND_BRIDGE,
)
SENSORS_SWAPPED = FaultKind(
    "swapped", Message("sensor.swapped", "Sensors {first} and {second} are swapped."), SWAP_WIRES
)
SENSOR_MISWIRED = FaultKind(
    "miswired",
    Message("sensor.miswired", "Sensor {part} is wired to the pin of {other}."),
    MOVE_WIRE,
)
SENSOR = InputKind("sensor", SENSOR_DEAD, SENSORS_BRIDGED, SENSORS_SWAPPED, SENSOR_MISWIRED)
SENSOR_BLOCKED = FaultKind(
    "sensor-blocked",
    "Sensor {part} stays covered.",
    "Shade it from sunlight, then check its trimmer and wires.",
)
SENSORS_INVERTED = FaultKind(
    "sensors-inverted",
    Message("sensor.all-covered", "All seven sensors stay covered."),
    Message(
        "sensor.all-covered.cure",
        "Check their supply. If it is good, change active under [connect4.wiring.sensors].",
    ),
)
_HOW_ASTRAY = {
    "swapped": Message("touch-astray.swapped", "The touch panel has its X and Y swapped."),
    "turned": Message("touch-astray.turned", "The touch panel is turned upside down."),
    "mirrored": Message("touch-astray.mirrored", "The touch panel is mirrored left to right."),
    "flipped": Message("touch-astray.flipped", "The touch panel is mirrored top to bottom."),
    "off": Message("touch-astray.off", "The touch panel is out of true."),
}
TOUCH_ASTRAY = {
    how: FaultKind("touch-astray", problem, "Calibrate the touch screen from the operator page.")
    for how, problem in _HOW_ASTRAY.items()
}
TOUCH_ERRATIC = FaultKind(
    "touch-erratic",
    "The four touches do not fit the four crosses.",
    "Try again with a stylus. If it lasts, see that the case does not press on the glass.",
)
TOUCH_DEAD = FaultKind(
    "touch-dead",
    "The screen felt no touch.",
    "Check the T_ wires, and the thin ribbon from the glass to the module.",
)
SCREEN_BLANK = FaultKind(
    "screen-blank",
    "The screen shows no proper picture.",
    "Check its supply, LED, CS, DC and RESET wires. If it is garbled, lower clock-mhz.",
)
COLOURS_SWAPPED = FaultKind(
    "colours-swapped",
    "The screen swaps red and blue.",
    'Set colour-order = "{order}" under [connect4.wiring.display].',
)
NEGATIVE = FaultKind(
    "screen-negative",
    "The screen shows a negative.",
    "Set invert = {invert} under [connect4.wiring.display].",
)
UPSIDE_DOWN = FaultKind(
    "screen-upside-down",
    "The picture is upside down.",
    "Set rotation = {rotation} under [connect4.wiring.display].",
)
NO_SOUND = FaultKind(
    "no-sound",
    "No tune was heard.",
    "Turn up the volume control; check the amplifier's 5 V, the speaker and the wire from {part}.",
)
NO_SOUND_FROM_CARD = FaultKind(
    "no-sound",
    NO_SOUND.problem,
    Message(
        "no-sound.from-card",
        "Turn up the speaker, connect4.volume and the card's level in `alsamixer`. "
        "`rpi-games doctor` says which card plays.",
    ),
)
STOPS_UNCONFIRMED = FaultKind(
    "end-stops-unconfirmed",
    "The servos may not move yet.",
    "Check their ranges, then set end-stops-confirmed = true under [connect4.robot].",
)
SERVOS_SWAPPED = FaultKind(
    "servos-swapped",
    "The servos' plugs are swapped.",
    "Switch their supply off. Plug the ramp into {ramp} and the release into {release}.",
)
SERVO_STILL = FaultKind(
    "servo-still",
    "The ramp's servo did not move.",
    "Check the servo supply's switch and fuse, its ground to the Pi, and the wire from {part}.",
)
NO_DISC = FaultKind(
    "no-disc",
    "No disc was seen after the release opened.",
    "Fill the hopper and clear any jam. If the release stood still, check its wire from {part}.",
)
MISSED = FaultKind(
    "disc-astray",
    "A disc aimed at column {part} fell into column {column}.",
    "Run `rpi-games calibrate`, or calibrate from the operator page.",
)
HOPPER_CLEAR = FaultKind("hopper-sensor-clear", hopper.NO_DISC, hopper.FILL_OR_AIM)
HOPPER_COVERED = FaultKind("hopper-sensor-covered", hopper.NOT_THERE, NO_LIGHT)

_FOR_BEAMS = {
    SENSOR_DEAD.code: NO_SHADOW,
    SENSOR_BLOCKED.code: NO_LIGHT,
    SENSORS_INVERTED.code: ALL_BROKEN(table="connect4.wiring.sensors"),
}


def of_beams(finding: Fault) -> Fault:
    """A break-beam has no trimmer, and sunlight blinds it the other way round."""
    return replace(finding, cure=_FOR_BEAMS.get(finding.code, finding.cure))
