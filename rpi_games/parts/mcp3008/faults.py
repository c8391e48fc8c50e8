"""The cure for a silent MCP3008. Whoever reads through it says what is lost."""

from rpi_games.core.messages import Message

CHECK_WIRES = Message(
    "adc-silent.cure",
    "Check VDD and VREF to 3.3 V, both grounds, and its CS, CLK, DIN and DOUT wires.",
)
