"""What can happen to any machine. A machine or a kit adds events of its own.

Inputs arrive raw, bounces and all, so that a recording of them replays the debouncing too. When
a panel starts it reports every input once, and after that only changes.
"""

from dataclasses import dataclass
from typing import ClassVar

from rpi_games.core.faults import Fault


@dataclass(frozen=True)
class Event:
    tag: ClassVar[str]  # its name in a recording, which therefore never changes
    at_s: float  # when it happened, on the monotonic clock; it may be handled later


@dataclass(frozen=True)
class Boot(Event):
    """Always the first event."""

    tag = "boot"
    power_on: bool  # False when only this machine starts again, as after its self-test


@dataclass(frozen=True)
class Restored(Event):
    """Follows Boot once a backup has displaced its game, for a machine that has it in EVENTS.

    One that cannot see its whole board must not take the restored game for what lies there.
    """

    tag = "restored"
    displaced: object  # what it had saved until then, as JSON


@dataclass(frozen=True)
class PartsChecked(Event):
    """Everything that is now wrong with the machine's chips and buses."""

    tag = "parts-checked"
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Elapsed(Event):
    tag = "elapsed"
    timer: str
    token: int


@dataclass(frozen=True)
class SettingChanged(Event):
    tag = "setting-changed"
    key: str
    value: str
    from_afar: bool = False  # as in NewGame


@dataclass(frozen=True, kw_only=True)
class Answer(Event):
    """A brain returns a subclass, and the service fills in these two."""

    at_s: float = 0.0
    token: int = 0


@dataclass(frozen=True)
class Command(Event):
    """From the operator, who names a subclass by its tag."""


@dataclass(frozen=True)
class NewGame(Command):
    tag = "new"
    # From the staff page. Nobody need be standing there, so nothing may move for it.
    from_afar: bool = False
