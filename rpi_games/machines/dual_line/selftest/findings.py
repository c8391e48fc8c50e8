"""What the self-test can find of Dual Line's sockets, and the cure for each."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.games.dual_line.position import BLUE, RED
from rpi_games.kits.selftest.findings import FIND_BRIDGE, MOVE_WIRE, InputKind

SOCKET_DEAD = FaultKind(
    "socket-dead",
    Message("socket.dead", "Socket {names} felt no peg.", "Sockets {names} felt no peg."),
    "A peg must part the tip spring from lug N. Check that no solder joins the two.",
)
SOCKETS_BRIDGED = FaultKind(
    "bridged",
    Message("socket.bridged", "Sockets {first} and {second} answer together."),
    FIND_BRIDGE,
)
SOCKETS_SWAPPED = FaultKind(
    "swapped",
    Message("socket.swapped", "Sockets {first} and {second} are swapped."),
    Message("socket.swapped.cure", "Swap their wires at the multiplexers."),
)
SOCKET_MISWIRED = FaultKind(
    "miswired",
    Message("socket.miswired", "Socket {part} is wired to the pin of {other}."),
    MOVE_WIRE,
)
SOCKET = InputKind("socket", SOCKET_DEAD, SOCKETS_BRIDGED, SOCKETS_SWAPPED, SOCKET_MISWIRED)

SOCKET_FULL = FaultKind(
    "socket-stuck",
    Message("socket.full", "Socket {part} reads {reading} with no peg in it."),
    Message("socket.full.cure", "Bend its switch until it closes, and check its three resistors."),
)
_CLEAN = "Sand the metal peg, clean the socket, and check its resistors and the sleeve's ground."
_MISREADS = {
    RED: Message("socket.misreads-red", "Socket {part} reads a red peg as {reading}."),
    BLUE: Message("socket.misreads-blue", "Socket {part} reads a blue peg as {reading}."),
}
SOCKET_COLOUR = {peg: FaultKind("socket-colour", it, _CLEAN) for peg, it in _MISREADS.items()}

_CHECK_WIRES = "If the pegs stood elsewhere, check those sockets' wires."
GAP_MISSED = FaultKind(
    "gap-missed", "With a gap at {part} the machine chose {choice}. It felt {pegs}.", _CHECK_WIRES
)
GAP_NO_CHOICE = FaultKind(
    "gap-missed",
    Message("gap.no-choice", "With a gap at {part} the machine chose nothing. It felt {pegs}."),
    _CHECK_WIRES,
)
GAP_NO_PEGS = FaultKind(
    "gap-missed",
    Message("gap.no-pegs", "With a gap at {part} the machine chose {choice}. It felt no pegs."),
    _CHECK_WIRES,
)
