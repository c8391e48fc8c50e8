"""Asks questions of a person at a terminal, or of a pipe."""

import io
import sys
from typing import cast

from rpi_games.kits.terminal.lines import numbered_lines
from rpi_games.kits.terminal.text import printable


class Prompts:
    def __init__(self) -> None:
        self.live = bool(sys.stdin and sys.stdin.isatty())
        stdin = cast(io.BufferedIOBase, sys.stdin.buffer) if sys.stdin else io.BytesIO()
        self._stdin = stdin
        self._piped = numbered_lines(iter(stdin.read1, b""))

    def ask(self, prompt: str) -> str:
        """The answer in lower case. Raises EOFError when there are no more."""
        print(printable([prompt]), end="", flush=True)
        if self.live:
            if not (typed := self._stdin.readline()):
                raise EOFError
            return typed.decode(errors="replace").strip().lower()
        if (line := next(self._piped, None)) is None:
            raise EOFError
        # Nobody typed it, so echo it: the output then reads as the game would have looked.
        print(printable(["".join(filter(str.isprintable, line.text))]))
        return line.text.lower()
