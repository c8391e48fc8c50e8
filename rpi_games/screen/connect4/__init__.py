"""The Connect 4 robot's touch screen."""

from rpi_games.screen.connect4.painter import Painter

PAINTER = Painter
