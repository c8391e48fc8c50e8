"""Pins through pigpiod on this Pi, which may stop and start again at any time."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from rpi_games.config.keys import tables_of
from rpi_games.config.load import all_machines, parse_config
from rpi_games.core.messages import Message, listed_with_and
from rpi_games.hardware.board import has_rp1, model
from rpi_games.hardware.faults import LIBRARY_MISSING, PIGPIO_DOWN, PIGPIO_UNSUPPORTED, PartDown
from rpi_games.hardware.gpio import Pins
from rpi_games.hardware.host import Host

# Longer than a round of checks, so that every part notices the loss and sets itself up again.
_RECONNECT_S = 1.0
_RECONNECT_STALLED_S = 10.0  # since each try holds up the loop

_T = TypeVar("_T")


@cache
def _driver_tables() -> Message:
    """Where a config can choose pigpio to drive something."""
    return listed_with_and(
        f"[{table.name}]"
        for table in tables_of(parse_config(all_machines(), lenient=True))
        if any(key.name == "driver" and "pigpio" in key.accepts for key in table.keys)
    )


class PigpioPins(Pins):
    def __init__(self, host: Host, port: int, time: Callable[[], float]) -> None:
        super().__init__(host)
        self._port = port
        self._time = time
        self._next_try_s = float("-inf")

    def _make_factory(self) -> Any:
        if has_rp1(self._host.files):
            board = model(self._host.files)
            raise PartDown(PIGPIO_UNSUPPORTED("pigpio", model=board, tables=_driver_tables()))
        if self._time() < self._next_try_s:
            raise self._lost()
        try:
            return self._host.pigpio_factory(self._port)
        except ImportError as error:
            raise PartDown(LIBRARY_MISSING("pigpio", reason=error)) from error
        except OSError as error:
            self._hold_off(error)
            raise self._lost() from error

    def call(self, number: int, command: Callable[[Any], _T]) -> _T:
        """Runs a command for one pin on the daemon's client."""
        factory = self.open()
        try:
            return command(factory.connection)
        except Exception as error:
            raise self._down(number, error) from error

    def _down(self, number: int | None, error: Exception) -> PartDown:
        if self._factory is not None:
            # After a timeout, the late answer would be taken for that of the next command.
            if not isinstance(error, TimeoutError):
                with suppress(Exception):
                    self._factory.ticks()
                    return super()._down(number, error)
            self._hold_off(error)
            self.close()
        return self._lost()

    def _hold_off(self, error: Exception) -> None:
        stalled = isinstance(error, TimeoutError)
        self._next_try_s = self._time() + (_RECONNECT_STALLED_S if stalled else _RECONNECT_S)

    def _lost(self) -> PartDown:
        return PartDown(PIGPIO_DOWN("pigpio", port=self._port))
