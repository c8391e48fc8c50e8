"""What can be wrong with a strip in play. Only one with a sense wire can tell."""

from rpi_games.core.faults import FaultKind

STRIP_UNPOWERED = FaultKind(
    "strip-unpowered",
    "The LED strip {part} has no power at its far end.",
    "Check its supply and its plugs, then the sense wire from its far end to MISO.",
)
