"""The parts of the Connect 4 robot."""
