"""What can be wrong with an expander in play."""

from rpi_games.core.faults import FaultKind

EXPANDER_SILENT = FaultKind(
    "expander-silent",
    "The expander {part} ({chip}, {place}) does not answer.",
    "Check its 3.3 V and ground, RESET to 3.3 V, its {wires} wires, and A2 A1 A0 tied to {straps}.",
)
