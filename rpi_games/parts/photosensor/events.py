"""What the photosensors report."""

from dataclasses import dataclass

from rpi_games.core.events import Event


@dataclass(frozen=True)
class Beam(Event):
    tag = "beam"
    column: int
    covered: bool
