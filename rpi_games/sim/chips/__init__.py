"""The chips, byte by byte, and stricter than the real ones."""
