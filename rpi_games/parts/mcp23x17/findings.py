"""What only `doctor` finds wrong with an expander."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

EXPANDER_ADDRESS = FaultKind(
    "expander-address",
    "The expander {part} is silent at address {wanted}, but a chip answers at {found}.",
    "Tie its pins A2, A1, A0 to {straps}.",
)
EXPANDER_BROWN_OUT = FaultKind(
    "expander-brown-out",
    Message(
        "expander-brown-out.problem",
        "The expander {part} has lost its settings once since the service started.",
        "The expander {part} has lost its settings {count} times since the service started.",
    ),
    "Tie its RESET to 3.3 V, put 100 nF across its supply, and check its 3.3 V and ground wires.",
)
