"""What the service sees of one machine's hardware."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from rpi_games.core.effects import Effect, Lamps
from rpi_games.core.events import Event
from rpi_games.core.faults import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

    from rpi_games.hardware.cabinet import Hardware

Emit = Callable[[Event], None]


class Display(Protocol):
    def show(self, image: "Image") -> None:
        """Blocks while it sends what changed, so it is called on the drawing thread only."""

    def reset(self) -> None:
        """The next picture sets the chip up again and is sent whole. On the drawing thread too."""


class Panel(ABC):
    """Runs on the event loop and never blocks it, apart from `close`.

    Missing or failing hardware raises nothing: it is reported as PartsChecked, and tried again
    until it answers.
    """

    display: Display | None = None
    has_servos = False
    polled_s = 0.0  # when its inputs were last looked at, with or without success

    @abstractmethod
    def start(self) -> None:
        """Reports the faults and every input, then each change."""

    def show(self, lamps: Lamps) -> None:
        """For panels with lamps."""

    def act(self, effect: Effect) -> None:
        """For panels with servos or sound."""

    @property
    def busy(self) -> bool:
        """Whether a servo is on its way."""
        return False

    def parking_faults(self) -> list[Fault]:
        """Whatever keeps the effect Park from reaching its servos."""
        return []

    @classmethod
    def park_now(cls, hardware: "Hardware", machine: str) -> None:
        """For when no service runs: whatever must happen before the pulses end and lamps go out.

        It may block, and raise PartDown.
        """

    @abstractmethod
    def close(self) -> None:
        """Parks the servos, puts out the lamps and frees the pins. A new panel may follow."""
