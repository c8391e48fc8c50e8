"""What passes between the robot and its servos and speaker."""

from dataclasses import dataclass, field

from rpi_games.core.effects import Effect
from rpi_games.core.events import Event
from rpi_games.machines.connect4.config import Servo


@dataclass(frozen=True)
class ServoDone(Event):
    """The answer to each MoveServo, once it has settled."""

    tag = "servo-done"
    servo: Servo
    pulse_us: int
    moved: bool  # False if a safety rule or a fault kept it from starting


@dataclass(frozen=True)
class MoveServo(Effect):
    """Comes back as ServoDone. The panel has the last word on safety, since it acts later."""

    tag = "move-servo"
    servo: Servo
    pulse_us: int
    stuck_columns: tuple[int, ...] = ()  # sensors that may read covered without stopping it


@dataclass(frozen=True)
class PlayTune(Effect):
    tag = "play-tune"
    notes: tuple[tuple[int, float], ...]  # hertz (0 rests) and seconds; it replaces the last
    volume: int = field(default=100, repr=False)
