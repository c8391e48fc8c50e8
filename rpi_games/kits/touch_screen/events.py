"""What a touch panel reports."""

from dataclasses import dataclass

from rpi_games.core.events import Event


@dataclass(frozen=True)
class Touch(Event):
    tag = "touch"
    raw: tuple[int, int] | None  # the XPT2046's X and Y, filtered; None when the finger lifts
