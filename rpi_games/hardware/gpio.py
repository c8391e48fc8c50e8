"""The header's pins, through a gpiozero factory that is chosen and never guessed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from rpi_games.config.tables import Line
from rpi_games.hardware.board import header_chip
from rpi_games.hardware.buses import device_down
from rpi_games.hardware.faults import LIBRARY_MISSING, PIN_UNAVAILABLE, PartDown
from rpi_games.hardware.host import Host

Pull = Literal["up", "down"]
Listener = Callable[[Any, int], object]  # the factory's ticks, and the new level


class _Callback:
    """Stays on its pin for good, since gpiozero can raise while a callback is being taken off.

    One exception on the library's thread would end every input of the process.
    """

    listener: Listener | None = None

    def __call__(self, ticks: Any, level: int) -> None:
        with suppress(Exception):
            if listener := self.listener:
                listener(ticks, level)


class Pins:
    """Each library raises errors of its own. They all leave here as PartDown."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._factory: Any = None
        self._pins: dict[int, Any] = {}
        self._callbacks: dict[int, _Callback] = {}

    @property
    def is_open(self) -> bool:
        return self._factory is not None

    def open(self) -> Any:
        if self._factory is None:
            self._factory = self._make_factory()
        return self._factory

    def _make_factory(self) -> Any:
        try:
            return self._host.pin_factory(header_chip(self._host.gpiochips()))
        except ImportError as error:
            raise PartDown(LIBRARY_MISSING("lgpio", reason=error)) from error
        except OSError as error:
            raise device_down(error, "gpio", "/dev/gpiochip*", "gpio") from error

    def claim_input(self, number: int, pull: Pull) -> None:
        # GPIO 2 and 3 have a resistor on the board, and gpiozero refuses any other pull.
        self._claim(number, lambda pin: pin.input_with_pull(pin.info.pull or pull))

    def floats(self, number: int) -> bool:
        """Whether a pulled-down input follows a pull up. Its watcher must be set again."""
        self._pins.pop(number)
        self.claim_input(number, "up")
        followed = self.read(number)
        self._pins.pop(number)
        self.claim_input(number, "down")
        return followed and not self.read(number)

    def claim_output(self, number: int, high: bool) -> None:
        self._claim(number, lambda pin: pin.output_with_state(high))

    def _claim(self, number: int, set_up: Callable[[Any], None]) -> None:
        if number not in self._pins:
            factory = self.open()
            try:
                pin = factory.pin(number)
                # Setting a pin up again ends its edge detection, unknown to gpiozero.
                pin.when_changed = None
                self._callbacks.pop(number, None)
                set_up(pin)
            except Exception as error:
                raise self._down(number, error) from error
            self._pins[number] = pin

    def read(self, number: int) -> bool:
        try:
            return bool(self._pins[number].state)
        except Exception as error:
            raise self._down(number, error) from error

    def write(self, number: int, high: bool) -> None:
        try:
            self._pins[number].state = high
        except Exception as error:
            raise self._down(number, error) from error

    def oscillate(self, number: int, hertz: int, duty: float = 0.5) -> None:
        """A square wave made in software, which dies with the process. 0 ends it, pin low.

        One with no duty keeps the pin low, and the library's thread awake.
        """
        try:
            pin = self._pins[number]
            pin.frequency = hertz or None
            pin.state = duty if hertz else 0
        except Exception as error:
            raise self._down(number, error) from error

    def watch(self, number: int, listener: Listener) -> None:
        """The listener is called on the library's thread at both edges, with no debouncing."""
        if number not in self._callbacks:
            callback = _Callback()
            try:
                self._pins[number].when_changed = callback
            except Exception as error:
                raise self._down(number, error) from error
            self._callbacks[number] = callback  # gpiozero holds it only weakly
        self._callbacks[number].listener = listener

    def unwatch(self, number: int) -> None:
        if callback := self._callbacks.get(number):
            callback.listener = None

    def seconds_between(self, earlier: Any, later: Any = None) -> float:
        """Between two ticks, or from one until now."""
        factory = self.open()
        try:
            return float(factory.ticks_diff(factory.ticks() if later is None else later, earlier))
        except Exception as error:
            raise self._down(None, error) from error

    def _down(self, number: int | None, error: Exception) -> PartDown:
        self._pins.pop(number or 0, None)
        reason = str(error).strip("'") or type(error).__name__
        return PartDown(PIN_UNAVAILABLE(f"gpio{number or ''}", reason=reason))

    def close(self) -> None:
        factory, self._factory = self._factory, None
        for number in list(self._callbacks):
            self.unwatch(number)
        if factory is not None:
            with suppress(Exception):
                factory.close()
        self._pins = {}
        self._callbacks = {}


class HeaderPort:
    """A panel's lamps and buttons on the header. Bit n is GPIO n, and 1 is lit or pressed."""

    def __init__(self, pins: Pins, outputs: list[Line], inputs: list[Line]) -> None:
        self._pins = pins
        self._outputs = {line.pin: line.active == "low" for line in outputs}
        self._inputs = {line.pin: line.active == "low" for line in inputs}
        self._latch = 0

    def check(self) -> None:
        for number, inverted in self._inputs.items():
            self._pins.claim_input(number, "up" if inverted else "down")
        for number, inverted in self._outputs.items():
            high = bool(self._latch >> number & 1) != inverted
            self._pins.claim_output(number, high)
            self._pins.write(number, high)

    def read(self) -> int:
        read = self._pins.read
        return sum((read(number) != low) << number for number, low in self._inputs.items())

    def write(self, mask: int, bits: int) -> None:
        changed = (self._latch ^ bits) & mask
        self._latch ^= changed
        for number, inverted in self._outputs.items():
            if changed >> number & 1:
                self._pins.write(number, bool(bits >> number & 1) != inverted)
