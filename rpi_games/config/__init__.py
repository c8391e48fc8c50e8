"""The settings and the wiring, as a checked model. The wiring is written down here only."""
