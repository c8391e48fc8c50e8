"""Relay Moe's panel is nothing but lamps and buttons."""

from rpi_games.hardware.lamp_panel import LampPanel

PANEL = LampPanel
