"""What a touch panel reports."""

from dataclasses import dataclass

from rpi_games.core.events import Event

RESISTIVE = "resistive"  # the kind that knows nothing of the picture until it is calibrated


@dataclass(frozen=True)
class Touch(Event):
    tag = "touch"
    raw: tuple[int, int] | None  # the panel's X and Y, filtered; None when the finger lifts
    kind: str = RESISTIVE
