"""gpiozero's pigpio factory, made safe against a daemon that is absent, stalled or gone."""

import atexit
import socket
import struct
from contextlib import suppress

from gpiozero.pins.pigpio import PiGPIOFactory

# pigpiod has no login, so it is never looked for anywhere else, whatever PIGPIO_ADDR says.
_LOOPBACK = ("127.0.0.1", "::1")  # with -l it listens on just one of the two
ANSWER_S = 1.0
_ASK_REVISION = struct.pack("<4I", 17, 0, 0, 0)


class LoopbackFactory(PiGPIOFactory):  # type: ignore[misc]
    def __init__(self, port: int) -> None:
        """Raises OSError if no daemon answers."""
        super().__init__(_find_daemon(port), port)
        self._client = self.connection
        self._client.sl.s.settimeout(ANSWER_S)
        atexit.unregister(self._client.stop)

    def close(self) -> None:
        with suppress(Exception):
            self.ticks()  # so that a stalled daemon costs one timeout, not one for each pin
            super().close()
        # The client's thread spins on a closed socket until it is stopped. The first call stops
        # it and may then fail on that socket; the second closes the other one.
        for _ in range(2):
            with suppress(OSError):
                self._client.stop()


def _find_daemon(port: int) -> str:
    """The client itself would wait for ever, and print a banner when it is refused."""
    problem: OSError = ConnectionError(f"no pigpiod on port {port}")
    for address in _LOOPBACK:
        try:
            with socket.create_connection((address, port), ANSWER_S) as probe:
                probe.sendall(_ASK_REVISION)
                if probe.recv(len(_ASK_REVISION))[:4] == _ASK_REVISION[:4]:
                    return address
        except TimeoutError:
            raise
        except OSError as error:
            problem = error
    raise problem
