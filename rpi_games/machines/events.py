"""All that can happen to a machine.

Inputs arrive raw, bounces and all, so that a recording of them replays the debouncing too. When
a panel starts it reports every input once, and after that only changes.
"""

from dataclasses import dataclass, field
from typing import Any

from rpi_games.config.connect4 import Servo
from rpi_games.config.dual_line import Reading
from rpi_games.faults import Fault


@dataclass(frozen=True)
class Event:
    at_s: float  # when it happened, on the monotonic clock; it may be handled later


@dataclass(frozen=True)
class Boot(Event):
    """Always the first event."""

    power_on: bool  # False when only this machine starts again, as after its self-test


@dataclass(frozen=True)
class Contact(Event):
    button: str
    closed: bool


@dataclass(frozen=True)
class Scan(Event):
    readings: dict[str, Reading]  # by socket


@dataclass(frozen=True)
class Beam(Event):
    column: int
    covered: bool


@dataclass(frozen=True)
class Touch(Event):
    raw: tuple[int, int] | None  # the XPT2046's X and Y, filtered; None when the finger lifts


@dataclass(frozen=True)
class ServoDone(Event):
    """The answer to each MoveServo, once it has settled."""

    servo: Servo
    pulse_us: int
    moved: bool  # False if a safety rule or a fault kept it from starting


@dataclass(frozen=True)
class PartsChecked(Event):
    """Everything that is now wrong with the machine's chips and buses."""

    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Elapsed(Event):
    timer: str
    token: int


@dataclass(frozen=True)
class Answer(Event):
    token: int
    answer: dict[str, Any]


@dataclass(frozen=True)
class Command(Event):
    """From the operator, as `new` or `calibrate`."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class SettingChanged(Event):
    key: str
    value: str
