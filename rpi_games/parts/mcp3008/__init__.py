"""The MCP3008, an ADC with eight channels."""
