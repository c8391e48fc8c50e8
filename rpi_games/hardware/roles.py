"""What a machine needs from a part that the config picks. Any method may raise PartDown."""

from typing import Literal, Protocol

from rpi_games.hardware.panel import Display

Notes = tuple[tuple[int, float], ...]  # hertz, or 0 for a rest, and seconds
NO_STOPS = (1, 10_000)
TouchKind = Literal["resistive", "capacitive", "mouse"]  # only the first needs calibrating


class Screen(Display, Protocol):
    def check(self) -> None:
        """Makes it ready. On the event loop, so it never waits for a picture under way."""

    def close(self) -> None: ...


class TouchReader(Protocol):
    kind: TouchKind  # of what is plugged in now

    def check(self) -> None: ...

    def read(self) -> tuple[int, int] | None:
        """Where the finger is, in the raw counts that the touch calibration maps."""

    def close(self) -> None: ...


class Pulses(Protocol):
    """One servo's signal."""

    def prepare(self) -> None:
        """Makes it ready for `send`, without starting or changing a pulse."""

    def pulse_us(self) -> int:
        """What is being sent, by whichever process started it; 0 for nothing."""

    def send(self, pulse_us: int, stops_us: tuple[int, int] = NO_STOPS) -> None:
        """0 ends the pulses after the one under way. No rounding may take it past a stop."""

    def switch_off(self) -> None:
        """Comes a period after `send(0)`, so that no pulse is cut short."""


class Tones(Protocol):
    def check(self) -> None: ...

    def play(self, notes: Notes, volume: int = 100) -> None:
        """In place of whatever is playing. It leaves any failure for the next check to raise."""

    def close(self) -> None: ...
