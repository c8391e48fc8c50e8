"""Faults that the two lamp machines find by themselves."""

from rpi_games.faults import FaultKind

BUTTON_STUCK = FaultKind(
    "button-stuck",
    "Button {part} has been down for too long.",
    "Free it, or look for a short in its wires. The other buttons still work.",
)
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
