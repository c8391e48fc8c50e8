"""What a self-test can find, and the cure for each."""

from collections.abc import Iterator, Mapping

from rpi_games.core.faults import Fault, FaultKind

_PINS = "or their pins in the config"
_CURES = {
    "button": f"Swap their wires, {_PINS}.",
    "lamp": f"Swap their wires, {_PINS}.",
    "sensor": f"Swap their wires, {_PINS}.",
    "socket": "Swap their wires at the multiplexers.",
}
_SWAPPED = FaultKind("swapped", "{kind}s {part} are swapped.", "{cure}")
_MISWIRED = FaultKind(
    "miswired",
    "{kind} {part} is wired to the pin of {other}.",
    "Move its wire to its own pin; `rpi-games wiring` lists them.",
)
BRIDGED = FaultKind(
    "bridged",
    "{kind}s {part} answer together.",
    "Look for a solder bridge or a stray strand between their wires.",
)
DEAD = {
    "button": FaultKind(
        "button-dead",
        "Button {part} gave no signal.",
        "Check its wire to its pin, its other leg, and the switch itself with a meter.",
    ),
    "socket": FaultKind(
        "socket-dead",
        "Socket {part} felt no peg.",
        "A peg must part the tip spring from lug N. Check that no solder joins the two.",
    ),
    "sensor": FaultKind(
        "sensor-dead",
        "Sensor {part} saw nothing.",
        "Trim its collector to 0.5 V with the column clear, and check its wire to the Pi.",
    ),
}
BUTTON_STUCK = FaultKind(
    "button-stuck",
    "Button {part} stays down.",
    "Free it, or look for a short in its wires. If all do, change buttons-active in the config.",
)
LAMP_DEAD = FaultKind(
    "lamp-dead",
    "Lamp {part} does not light as it should.",
    "If dark, turn the LED round and check its resistor and wire. If another lights, look for "
    "swapped or bridged wires. If all the others do, change lamps-active in the config.",
)
SOCKET_FULL = FaultKind(
    "socket-stuck",
    "Socket {part} reads {reading} with no peg in it.",
    "Bend its switch until it closes, and check its three resistors.",
)
SOCKET_COLOUR = FaultKind(
    "socket-colour",
    "Socket {part} reads a {colour} peg as {reading}.",
    "Sand the metal peg, clean the socket, and check its resistors and the sleeve's ground.",
)
GAP_MISSED = FaultKind(
    "gap-missed",
    "With a gap at {part} the machine chose {choice}. It felt {pegs}.",
    "If the pegs stood elsewhere, check those sockets' wires.",
)
SENSOR_BLOCKED = FaultKind(
    "sensor-blocked",
    "Sensor {part} stays covered.",
    "Shade it from sunlight, then check its trimmer and wires.",
)
SENSORS_INVERTED = FaultKind(
    "sensors-inverted",
    "All seven sensors stay covered.",
    "Check their supply. If it is good, change active under [connect4.wiring.sensors].",
)
_CALIBRATE_TOUCH = "Calibrate the touch screen from the operator page."
TOUCH_ASTRAY = FaultKind("touch-astray", "The touch panel {how}.", _CALIBRATE_TOUCH)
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
STOPS_UNCONFIRMED = FaultKind(
    "end-stops-unconfirmed",
    "The servos may not move yet.",
    "Check their ranges, then set end-stops-confirmed = true under [connect4.robot].",
)
SERVOS_SWAPPED = FaultKind(
    "servos-swapped",
    "The servos' plugs are swapped.",
    "Switch their supply off. Plug the ramp into gpio{ramp} and the release into gpio{release}.",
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


def misplaced(kind: str, wired_as: Mapping[str, str]) -> Iterator[Fault]:
    """`wired_as` gives, for each part, the one whose pin it is on."""
    names = list(wired_as)
    for name, other in wired_as.items():
        if name == other:
            continue
        if wired_as.get(other) != name:
            yield _MISWIRED(name, kind=kind.capitalize(), other=other)
        elif names.index(name) < names.index(other):
            yield _SWAPPED(f"{name} and {other}", kind=kind.capitalize(), cure=_CURES[kind])
