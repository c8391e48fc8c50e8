"""The three ways in which a device tells of a finger or a hand. It sends only what has changed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from rpi_games.parts.evdev import node as codes
from rpi_games.parts.evdev.node import ABS, KEY, REL, SYN, InputNode

Shares = tuple[float, float]  # of the panel's width and height

_MOST_SLOTS = 64
_NO_FINGER = -1


class TouchPanel(ABC):
    def __init__(self, node: InputNode, axes: tuple[int, int], is_aligned: bool) -> None:
        self.node = node
        self.is_aligned = is_aligned  # with the picture, by its maker
        self._ranges = [node.axis(code)[1:] for code in axes]
        self._ask_state()

    def readings(self) -> Iterator[Shares | None]:
        """Where the finger is, at each report since the last call."""
        for kind, code, value in self.node.events():
            if kind != SYN:
                self._note(kind, code, value)
            elif code == codes.SYN_REPORT:
                yield self._shares()
            elif code == codes.SYN_DROPPED:
                # The rest are changes to a state that we never saw, and older than the answer.
                self._ask_state()
                yield self._shares()
                return

    def _shares(self) -> Shares | None:
        if (finger := self._finger()) is None:
            return None
        across, down = (
            (value - low + 0.5) / (max(high - low, 0) + 1)
            for value, (low, high) in zip(finger, self._ranges, strict=True)
        )
        return across, down

    @abstractmethod
    def _ask_state(self) -> None: ...

    @abstractmethod
    def _note(self, kind: int, code: int, value: int) -> None: ...

    @abstractmethod
    def _finger(self) -> tuple[int, int] | None: ...


class SingleTouch(TouchPanel):
    def __init__(self, node: InputNode, button: int) -> None:
        self._button = button
        # A resistive panel's controller measures pressure, and knows nothing of the picture.
        direct = node.has_property(codes.PROP_DIRECT) and not node.has(ABS, codes.PRESSURE)
        super().__init__(node, (codes.X, codes.Y), direct or node.has(ABS, codes.SLOT_X))

    def _ask_state(self) -> None:
        self._values = {(ABS, axis): self.node.axis(axis)[0] for axis in (codes.X, codes.Y)}
        self._values[KEY, self._button] = self.node.is_down(self._button)

    def _note(self, kind: int, code: int, value: int) -> None:
        self._values[kind, code] = value

    def _finger(self) -> tuple[int, int] | None:
        values = self._values
        return (values[ABS, codes.X], values[ABS, codes.Y]) if values[KEY, self._button] else None


class MultiTouch(TouchPanel):
    """Follows one finger until it lifts. Any that lands meanwhile never counts."""

    def __init__(self, node: InputNode) -> None:
        self._slots = min(node.axis(codes.SLOT)[2] + 1, _MOST_SLOTS)
        self._followed: tuple[int, int] | None = None  # a slot and its tracking id
        self._seen: set[tuple[int, int]] = set()
        super().__init__(node, (codes.SLOT_X, codes.SLOT_Y), is_aligned=True)

    def _ask_state(self) -> None:
        self._slot = self.node.axis(codes.SLOT)[0]
        self._values = {
            code: self.node.slot_values(code, self._slots)
            for code in (codes.TRACKING_ID, codes.SLOT_X, codes.SLOT_Y)
        }

    def _note(self, kind: int, code: int, value: int) -> None:
        if kind == ABS and code == codes.SLOT:
            self._slot = value
        elif kind == ABS and code in self._values and self._slot < self._slots:
            self._values[code][self._slot] = value

    def _finger(self) -> tuple[int, int] | None:
        down = {it for it in enumerate(self._values[codes.TRACKING_ID]) if it[1] != _NO_FINGER}
        if self._followed is None:
            self._followed = min(down - self._seen, default=None)
        elif self._followed not in down:
            self._followed = None
        self._seen = down
        if self._followed is None:
            return None
        slot = self._followed[0]
        return self._values[codes.SLOT_X][slot], self._values[codes.SLOT_Y][slot]


class Motion(NamedTuple):
    right: int
    down: int
    pressed: bool


class Mouse:
    def __init__(self, node: InputNode) -> None:
        self.node = node
        self.pressed = False

    def motions(self) -> Iterator[Motion]:
        """One for each report since the last call."""
        moved, dropped = [0, 0], False
        for kind, code, value in self.node.events():
            if kind == REL and code in (codes.X, codes.Y):
                moved[code] += value
            elif kind == KEY and code == codes.BTN_LEFT:
                self.pressed = bool(value)
            elif kind == SYN and code == codes.SYN_REPORT:
                yield Motion(moved[0], moved[1], self.pressed)
                moved = [0, 0]
            elif kind == SYN and code == codes.SYN_DROPPED:
                dropped = True
        if dropped:  # lost motion does no harm, but a lost release would hold the button for ever
            self.pressed = self.node.is_down(codes.BTN_LEFT)
            yield Motion(0, 0, self.pressed)


def source_of(node: InputNode) -> TouchPanel | Mouse | None:
    """By what it can report. INPUT_PROP_DIRECT is not asked for, since ads7846 lacks it."""
    if node.has(REL, codes.X, codes.Y) and node.has(KEY, codes.BTN_LEFT):
        return Mouse(node)
    if node.has_property(codes.PROP_POINTER):  # a touch pad or a tablet, which lies on no picture
        return None
    if node.has(ABS, codes.SLOT, codes.SLOT_X, codes.SLOT_Y, codes.TRACKING_ID):
        return MultiTouch(node)
    for button in (codes.BTN_TOUCH, codes.BTN_LEFT):
        if node.has(ABS, codes.X, codes.Y) and node.has(KEY, button):
            return SingleTouch(node, button)
    return None
