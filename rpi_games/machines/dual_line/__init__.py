"""Dual Line at the cabinet: 25 sockets, ten LEDs that point at one, two win LEDs and BLUE GO."""

from rpi_games.machines.dual_line.brain import DualLineBrain as BRAIN
from rpi_games.machines.dual_line.machine import DualLine as MACHINE

__all__ = ["BRAIN", "MACHINE"]
