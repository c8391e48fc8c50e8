"""Standard input, for commands whose questions may be answered at the cabinet instead."""

import os
import select
import sys


class Keyboard:
    """Reads lines without waiting for them."""

    def __init__(self) -> None:
        self._typed = b""
        self._open = True

    @property
    def ended(self) -> bool:
        return not self._open and not self._typed

    def line(self, wait_s: float) -> str:
        """The next line in lower case. If none is in hand: nothing, after listening for one."""
        if self.ended or (self._open and b"\n" not in self._typed):
            self._listen(wait_s)
            return ""
        line, _, self._typed = self._typed.partition(b"\n")
        return line.decode(errors="replace").strip().lower()

    def entered(self) -> bool:
        """Whether Enter has been pressed, once or more, since the last look."""
        self._listen(0)
        typed, self._typed = self._typed, b""
        return b"\n" in typed

    def _listen(self, wait_s: float) -> None:
        try:
            if select.select([sys.stdin] if self._open else [], [], [], wait_s)[0]:
                more = os.read(sys.stdin.fileno(), 4096)
                self._open, self._typed = bool(more), self._typed[-1024:] + more
        except OSError:  # as under nohup
            self._open = False
