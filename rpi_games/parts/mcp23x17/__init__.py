"""The MCP23S17 and MCP23017 expanders: sixteen more pins, on SPI or I²C."""
