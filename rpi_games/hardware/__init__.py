"""The Pi's pins and buses, and what every machine's panel is made of."""
