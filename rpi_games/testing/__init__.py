"""For testing a machine: a cabinet on a virtual clock, and the checks that every machine passes."""

from rpi_games.testing.conformance import Conformance
from rpi_games.testing.rig import Rig

__all__ = ["Conformance", "Rig"]
