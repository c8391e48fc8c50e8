"""For commands that set a machine to work, and must hand it back however they end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def any_end_is_ctrl_c() -> Iterator[None]:
    """`kill`, `timeout` and a dropped SSH connection raise KeyboardInterrupt. `nohup` holds.

    So does SIGINT, although a shell starts a script's background jobs deaf to it.
    """
    ends = (it for it in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(it) == signal.SIG_DFL)
    before = {it: signal.signal(it, signal.default_int_handler) for it in (signal.SIGINT, *ends)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
