"""Asks questions of a person at a terminal, or of a pipe."""

import sys

from rpi_games.kits.terminal.lines import numbered_lines
from rpi_games.kits.terminal.text import printable


class Prompts:
    def __init__(self) -> None:
        self.live = sys.stdin.isatty()
        self._piped = numbered_lines(sys.stdin.buffer)

    def ask(self, prompt: str) -> str:
        """The answer in lower case. Raises EOFError when there are no more."""
        print(printable([prompt]), end="", flush=True)
        if self.live:
            if not (typed := sys.stdin.buffer.readline()):
                raise EOFError
            return typed.decode(errors="replace").strip().lower()
        if (line := next(self._piped, None)) is None:
            raise EOFError
        # Nobody typed it, so echo it: the output then reads as the game would have looked.
        print(printable(["".join(filter(str.isprintable, line.text))]))
        return line.text.lower()
