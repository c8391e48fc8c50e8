"""The XPT2046, which reads a resistive touch panel."""
