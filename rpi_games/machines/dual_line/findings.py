"""What `doctor` finds wrong with the multiplexers and the sockets."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

LINE_STAYS_LOW = FaultKind(
    "multiplexer-line-stuck",
    "The multiplexers' line {part} stays low.",
    "Check the wire from {place} to pin {pin} of each 74HC4051.",
)
LINE_STAYS_HIGH = FaultKind(
    "multiplexer-line-stuck",
    Message("multiplexer-line-stuck.high", "The multiplexers' line {part} stays high."),
    LINE_STAYS_LOW.cure,
)
LINES_SWAPPED = FaultKind(
    "multiplexer-lines-swapped",
    "The multiplexers' lines {first} and {second} are swapped.",
    "Wire {first_place} to pin {first_pin} and {second_place} to pin {second_pin} of each "
    "74HC4051, or swap the two in `multiplexer` under [dual-line.wiring].",
)
MULTIPLEXER_REFERENCE = FaultKind(
    "multiplexer-reference",
    "Inputs Y1 to Y7 of multiplexer 3 read {counts}, which no single address line explains.",
    "Ground its Y1, Y3 and Y6, and leave Y2, Y4, Y5 and Y7 open. Then check its supply, E and VEE "
    "to ground, S0 to S2, and its wire to CH3 of the MCP3008 with the 10 kΩ to 3.3 V.",
)
MULTIPLEXER_OPEN = FaultKind(
    "multiplexer-dead",
    "All eight sockets of multiplexer {part}, {first} to {last}, read as broken.",
    "Check its supply, E and VEE to ground, its wire to CH{part} of the MCP3008, and that "
    "channel's 10 kΩ to 3.3 V.",
)
MULTIPLEXER_GROUNDED = FaultKind(
    "multiplexer-dead",
    Message(
        "multiplexer-dead.shorted",
        "All eight sockets of multiplexer {part}, {first} to {last}, read as shorted.",
    ),
    MULTIPLEXER_OPEN.cure,
)
MULTIPLEXER_BETWEEN = FaultKind(
    "multiplexer-dead",
    Message(
        "multiplexer-dead.unsure",
        "All eight sockets of multiplexer {part}, {first} to {last}, read as unsure.",
    ),
    MULTIPLEXER_OPEN.cure,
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
