"""The Connect 4 robot. `machine.py` says how its parts fit together."""

from rpi_games.machines.connect4.brain import Connect4Brain
from rpi_games.machines.connect4.machine import Connect4

MACHINE = Connect4
BRAIN = Connect4Brain
