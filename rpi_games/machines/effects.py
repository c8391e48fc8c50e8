"""All that a machine can ask for. Effects run in order, once the state behind them is saved."""

from dataclasses import dataclass
from typing import Any, Literal

from rpi_games.config.connect4 import Servo

Side = Literal["player", "machine"]
Result = Literal["player", "machine", "draw"]


@dataclass(frozen=True)
class Effect:
    pass


@dataclass(frozen=True)
class Wait(Effect):
    """Comes back as Elapsed. It replaces a running timer of the same name."""

    timer: str
    token: int
    seconds: float


@dataclass(frozen=True)
class Think(Effect):
    """Comes back as an Answer from the machine's brain. It cancels a search that is running."""

    token: int
    question: dict[str, Any]


@dataclass(frozen=True)
class StopThinking(Effect):
    pass


@dataclass(frozen=True)
class RecordGame(Effect):
    """Committed together with the state, so that a game is recorded exactly once."""

    position: str | None  # None where no legal order of moves fits the board
    first: Side
    result: Result | None  # None if it was given up
    level: str
    opponent: str
    amends: bool = False  # it takes the place of this machine's last record


@dataclass(frozen=True)
class Count(Effect):
    """Adds one to a statistic. It is written with the next save."""

    kind: Literal["input", "drop", "misdrop", "unproved"]
    part: str = ""  # the button, socket or `sensor-N`; for drops, the column aimed at


@dataclass(frozen=True)
class SwitchSelfTest(Effect):
    """The self-test takes the game's place, or hands back to it."""

    on: bool


@dataclass(frozen=True)
class MoveServo(Effect):
    """Comes back as ServoDone. The panel has the last word on safety, since it acts later."""

    servo: Servo
    pulse_us: int
    stuck_columns: tuple[int, ...] = ()  # sensors that may read covered without stopping it


@dataclass(frozen=True)
class Park(Effect):
    """Forgets waiting moves, closes the release and ends all pulses. No ServoDone follows."""


@dataclass(frozen=True)
class PlayTune(Effect):
    notes: tuple[tuple[int, float], ...]  # hertz (0 rests) and seconds; it replaces the last


@dataclass(frozen=True)
class ResetDisplay(Effect):
    """Sets the display up again and redraws it, which blanks it for a moment."""


@dataclass(frozen=True)
class Lamps:
    """What the lamps show until further notice: one frame, or several in a loop."""

    frames: tuple[tuple[str, ...], ...] = ((),)
    frame_s: float = 0.3
