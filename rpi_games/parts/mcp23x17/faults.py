"""What can be wrong with an expander in play."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

# Translators: where a chip answers, as in "i2c1 address 0x20". It fills {place}.
AT_ADDRESS = Message("expander.at-address", "{bus} address {address}")

EXPANDER_SILENT = FaultKind(
    "expander-silent",
    "The expander {part} ({chip}, {place}) does not answer.",
    "Check its 3.3 V and ground, RESET to 3.3 V, its {wires} wires, and A2 A1 A0 tied to {straps}.",
)
