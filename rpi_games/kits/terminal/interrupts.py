"""For commands that set a machine to work, and must hand it back however they end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def any_end_is_ctrl_c() -> Iterator[None]:
    """`kill`, `timeout` and a dropped SSH connection raise KeyboardInterrupt. `nohup` holds."""
    numbers = [
        number
        for number in (signal.SIGTERM, signal.SIGHUP)
        if signal.getsignal(number) == signal.SIG_DFL
    ]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
