"""What a machine's world needs from a simulated part that the config picks."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from PIL.Image import Image


class SimScreen(Protocol):
    @property
    def version(self) -> int:
        """Changes whenever the picture does."""

    def picture(self) -> "Image":
        """As an eye sees it."""

    def touch(self, x: float, y: float, hold_s: float) -> None:
        """At a point of the page, which is 320 by 240 on any screen."""

    def lift(self) -> None: ...


class SimPulses(Protocol):
    @property
    def pulse_us(self) -> float | None:
        """None while there are no pulses."""

    @property
    def step_us(self) -> float:
        """Between one pulse that it can make and the next."""

    @property
    def astray(self) -> bool:
        """Whether a fault makes its pulses other than the service asked for."""

    def watch(self, watcher: Callable[[], None]) -> None:
        """Calls it whenever `pulse_us` may have changed."""


class SimSound(Protocol):
    @property
    def hz(self) -> float:
        """What an ear hears; 0 for silence. It calls `env.changed` when that changes."""
