"""What Dual Line can find wrong with its sockets in play."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.parts.mcp3008.faults import CHECK_WIRES

WIRE_BROKEN = FaultKind(
    "socket-wire-broken",
    "The wire to socket {part} is broken.",
    "Check it from the multiplexer to the socket's 2.2 kΩ resistor, and the sleeve's ground.",
)
WIRE_SHORTED = FaultKind(
    "socket-wire-shorted",
    "The wire to socket {part} is shorted to ground.",
    "Look for bare wire or a solder bridge between the multiplexer and the socket.",
)
SOCKET_STUCK = FaultKind(
    "socket-stuck",
    "Socket {part} stays full although the board was cleared.",
    "Take its peg out. If it has none, bend the socket's switch until it closes.",
)
MULTIPLEXER_PATTERN = FaultKind(
    "multiplexer-pattern",
    "The multiplexers do not show their reference pattern, so the sockets cannot be trusted.",
    "Check the wires S0, S1 and S2 and the fourth 74HC4051. `rpi-games doctor` names the wire.",
)
ADC_SILENT = FaultKind(
    "adc-silent",
    Message(
        "sockets.adc-silent", "The MCP3008 on {place}, which reads the sockets, does not answer."
    ),
    CHECK_WIRES,
)
