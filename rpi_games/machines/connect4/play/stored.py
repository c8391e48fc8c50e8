from rpi_games.machines.connect4.play.saved import Saved

__all__ = ["Saved"]
