"""What only `doctor` looks for. It also reports the faults of the hardware layer."""

from rpi_games.core.faults import FaultKind

UNDER_VOLTAGE = FaultKind(
    "under-voltage",
    "The Pi's supply has fallen below 4.63 V, {when}.",
    "Use the official power supply with a short cable, and give the servos a supply of their own.",
)
TOO_HOT = FaultKind(
    "too-hot",
    "The Pi is at {temperature_c:.0f} °C and slows itself down.",
    "Give the cabinet vents, or the Pi a heat sink or a fan.",
)
LIBRARY_OLD = FaultKind(
    "library-old",
    "{part} {found} is too old: {reason}.",
    "Run the installer again, or `pip install '{part}>={needed}'` in the virtual environment.",
)
OVERLAY_MISSING = FaultKind(
    "overlay-missing",
    "{path} does not give this Pi `{line}`: {reason}.",
    "Put that line under [all], in place of any like it, and reboot.",
)
REBOOT_NEEDED = FaultKind(
    "reboot-needed",
    "{path} has `{line}`, but the kernel has not acted on it.",
    "Reboot. If that does not help, `sudo vclog --msg` says why the line was refused.",
)
AUDIO_ON = FaultKind(
    "audio-on",
    "Analogue audio is on. It uses the same PWM block as the servos, and makes them twitch.",
    "Change `dtparam=audio=on` to `dtparam=audio=off` in {path}, and reboot.",
)
PIN_CONFLICT = FaultKind(
    "pin-conflict",
    "`{line}` in {path} takes {part}, which the cabinet needs for {user}.",
    "Remove that line and reboot, or move the wire to another pin in the config.",
)
PIGPIO_EXPOSED = FaultKind(
    "pigpio-exposed",
    "pigpiod lets anybody on the network drive the pins, through port {port}.",
    "Start it with -l. `systemctl cat pigpiod` shows its command line, and any public.conf.",
)
BUS_SILENT = FaultKind(
    "bus-silent",
    "No chip on {part} answers, so a wire that they share is at fault: most likely {likely}.",
    "Check {wires}, then the chips' 3.3 V and ground.",
)
EXPANDER_ADDRESS = FaultKind(
    "expander-address",
    "The expander {part} is silent at address {wanted}, but a chip answers at {found}.",
    "Tie its pins A2, A1, A0 to {straps}.",
)
EXPANDER_BROWN_OUT = FaultKind(
    "expander-brown-out",
    "The expander {part} has lost its settings {times} since the service started.",
    "Tie its RESET to 3.3 V, put 100 nF across its supply, and check its 3.3 V and ground wires.",
)
MULTIPLEXER_STUCK = FaultKind(
    "multiplexer-line-stuck",
    "The multiplexers' line {part} stays {level}.",
    "Check the wire from {place} to pin {pin} of each 74HC4051.",
)
MULTIPLEXER_SWAPPED = FaultKind(
    "multiplexer-lines-swapped",
    "The multiplexers' lines {part} are swapped.",
    "Wire {wires} of each 74HC4051, or swap the two in `multiplexer` under [dual-line.wiring].",
)
MULTIPLEXER_REFERENCE = FaultKind(
    "multiplexer-reference",
    "Inputs Y1 to Y7 of multiplexer 3 read {counts}, which no single address line explains.",
    "Ground its Y1, Y3 and Y6, and leave Y2, Y4, Y5 and Y7 open. Then check its supply, E and VEE "
    "to ground, S0 to S2, and its wire to CH3 of the MCP3008 with the 10 kΩ to 3.3 V.",
)
MULTIPLEXER_DEAD = FaultKind(
    "multiplexer-dead",
    "All eight sockets of multiplexer {part}, {first} to {last}, read as {reading}.",
    "Check its supply, E and VEE to ground, its wire to CH{part} of the MCP3008, and that "
    "channel's 10 kΩ to 3.3 V.",
)
SOCKET_OPEN = FaultKind(
    "socket-open",
    "Socket {part} reads {count}, as if its wire were broken.",
    "Check the wire to input Y{input} of multiplexer {multiplexer}, and the socket's ground.",
)
SOCKET_GROUNDED = FaultKind(
    "socket-grounded",
    "Socket {part} reads {count}, as if its wire touched ground.",
    "Check the wire to input Y{input} of multiplexer {multiplexer}, and the socket's 2.2 kΩ.",
)
SOCKET_BETWEEN = FaultKind(
    "socket-between",
    "Socket {part} reads {count}, which is neither empty, red nor blue.",
    "Push its peg home or take it out. If there is none, check the socket's three resistors.",
)
BUTTON_CLOSED = FaultKind(
    "button-closed",
    "The button {part} on {place} reads as pressed.",
    "If nobody is pressing it, look for a short or a normally closed contact; or change the "
    "polarity in the config.",
)
SENSOR_COVERED = FaultKind(
    "sensor-covered",
    "The sensor of column {part} on {place} reads as covered.",
    "Clear the column and shade it from sunlight. Then check its plug, and turn its trimmer "
    "until the collector is at 0.5 V.",
)
SENSORS_INVERTED = FaultKind(
    "sensors-inverted",
    "All seven sensors read as covered.",
    "Check their supply and ground. If the outputs go {other} for a disc, set "
    'active = "{other}" under [connect4.wiring.sensors].',
)
END_STOPS_OPEN = FaultKind(
    "end-stops-unchecked",
    "The servos' end stops are not confirmed, so neither will move.",
    "Check ramp-stops-us and release-stops-us against your servos, then set "
    "end-stops-confirmed = true under [connect4.robot].",
)
