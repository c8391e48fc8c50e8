"""What the hopper's sensor reports."""

from dataclasses import dataclass

from rpi_games.core.events import Event

SETTLE_S = 2.9  # longer than a queue takes to move up by one disc


@dataclass(frozen=True)
class HopperLevel(Event):
    """At the start, and then whenever the other reading has lasted for SETTLE_S."""

    tag = "hopper-level"
    low: bool
