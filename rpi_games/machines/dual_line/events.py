"""What Dual Line's sockets report."""

from dataclasses import dataclass

from rpi_games.core.events import Event
from rpi_games.machines.dual_line.config import Reading


@dataclass(frozen=True)
class Scan(Event):
    tag = "scan"
    readings: dict[str, Reading]  # by socket
