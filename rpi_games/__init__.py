"""Three classic game machines as one Raspberry Pi cabinet."""

__version__ = "0.2.0"
