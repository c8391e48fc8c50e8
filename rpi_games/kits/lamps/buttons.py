"""Turns raw contacts into presses and holds, and notices a button that is stuck."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rpi_games.kits.lamps.debounce import Debouncer
from rpi_games.kits.lamps.events import Contact

# Just over one poll at 100 Hz, so that two polls have agreed.
STEADY_S = 0.012
STUCK_S = 20.0

Holds = Mapping[str, tuple[float, ...]]  # the buttons that have holds, and after how long


@dataclass(frozen=True)
class Gesture:
    button: str
    kind: Literal["press", "hold", "down-at-start"]
    held_s: float = 0.0


@dataclass
class _Down:
    since_s: float
    passed_s: float = 0.0  # the last mark that it was held past
    press_on_release: bool = False
    ignored: bool = False


@dataclass
class Buttons:
    contacts: Debouncer = field(default_factory=lambda: Debouncer(STEADY_S))
    down: dict[str, _Down] = field(default_factory=dict)

    def note(self, contact: Contact) -> None:
        self.contacts.note(contact.button, "closed" if contact.closed else "open", contact.at_s)

    def gestures(self, now_s: float, holds: Holds) -> Iterator[Gesture]:
        """A button with a hold is pressed on its release, unless the hold was `used`."""
        for button, before, at_s in self.contacts.settle(now_s):
            yield from self._holds(at_s, holds)
            if self.contacts.steady[button] == "open":
                if (down := self.down.pop(button, None)) and down.press_on_release:
                    yield Gesture(button, "press")
            elif before is None:
                self.down[button] = _Down(at_s, ignored=True)
                yield Gesture(button, "down-at-start")
            else:
                self.down[button] = _Down(at_s, press_on_release=button in holds)
                if button not in holds:
                    yield Gesture(button, "press")
        yield from self._holds(now_s, holds)

    def used(self, button: str) -> None:
        self.down[button].press_on_release = False

    def ignore_those_down(self) -> None:
        for down in self.down.values():
            down.press_on_release, down.ignored = False, True

    def due_s(self, holds: Holds) -> float | None:
        times = [
            down.since_s + mark_s
            for button, down in self.down.items()
            for mark_s in self._marks_ahead(button, holds)
        ]
        return min(filter(None, [*times, self.contacts.due_s]), default=None)

    @property
    def stuck(self) -> list[str]:
        return [button for button, down in self.down.items() if down.passed_s >= STUCK_S]

    def _marks_ahead(self, button: str, holds: Holds) -> list[float]:
        if button in self.contacts.unsettled:  # it may have been let go
            return []
        marks = (*holds.get(button, ()), STUCK_S)
        return [mark_s for mark_s in marks if mark_s > self.down[button].passed_s]

    def _holds(self, now_s: float, holds: Holds) -> Iterator[Gesture]:
        for button, down in self.down.items():
            for mark_s in self._marks_ahead(button, holds):
                if down.since_s + mark_s <= now_s + 1e-6:
                    down.passed_s = mark_s
                    if mark_s == STUCK_S:
                        down.press_on_release = False
                    elif not down.ignored:
                        yield Gesture(button, "hold", mark_s)
