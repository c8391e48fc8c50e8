"""The rpi-games command."""
