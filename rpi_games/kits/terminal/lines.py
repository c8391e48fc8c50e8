"""Reads a file or standard input line by line, for commands that answer each line as it comes."""

import codecs
import io
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from rpi_games.core.textfile import encoding_of
from rpi_games.errors import BadInput, Failure

MAX_LINE_CHARACTERS = 1000
_BLOCK_BYTES = 1 << 16
_LINE_END = re.compile(r"\r\n|\r|\n")
_BAR_AFTER_S = 1.0
_BAR_EVERY_S = 0.1
_BAR_WIDTH = 30


@dataclass(frozen=True)
class InputLine:
    """A line that is not blank, numbered from 1."""

    number: int
    _text: str
    _overlong: bool = False

    @property
    def text(self) -> str:
        """The line without the space around it. Raises BadInput if it was too long to keep."""
        if self._overlong:
            raise BadInput(
                f"it is over {MAX_LINE_CHARACTERS} characters. Give one position a line."
            )
        return self._text


def answer_lines(path: Path | None, answer: Callable[[str], str], refusal: str | None = "") -> bool:
    """Prints the answer to each line of a file, or of standard input for None or `-`.

    Where `answer` raises BadInput, that goes to stderr with the line's number, `refusal` (unless
    None) goes to stdout, and the rest go on. Returns whether every line was good.
    """
    good = True
    with ExitStack() as stack:
        file = stack.enter_context(_open(path)) if path and str(path) != "-" else _standard_input()
        bar = stack.enter_context(closing(_ProgressBar(file)))
        for line in numbered_lines(_blocks(file)):
            try:
                bar.print(answer(line.text))
            except BadInput as error:
                good = False
                bar.erase()
                print(f"rpi-games: line {line.number}: {error}", file=sys.stderr)
                if refusal is not None:
                    bar.print(refusal)
            bar.update(line.number)
    return good


def numbered_lines(blocks: Iterable[bytes]) -> Iterator[InputLine]:
    """Yields each line as soon as its end has arrived, and never holds more than one block."""
    number, pending, after_return = 0, "", False
    for text in _decode(blocks):
        *ends, rest = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for end in ends:
            number += 1
            whole, pending = pending + end, ""
            overlong = len(whole) > MAX_LINE_CHARACTERS
            # Files that were joined with `cat` have a byte-order mark at each seam.
            if (stripped := whole.lstrip("\ufeff").strip()) or overlong:
                yield InputLine(number, "" if overlong else stripped, overlong)
        pending = (pending + rest)[: MAX_LINE_CHARACTERS + 1]


def _decode(blocks: Iterable[bytes]) -> Iterator[str]:
    """The text in pieces that are never empty, with a newline added at the end."""
    blocks, start = iter(blocks), b""
    for block in blocks:
        start += block
        # A typed line may be shorter than the four bytes that tell any encoding.
        if len(start) >= 4 or (len(start) >= 2 and start.isascii()):
            break
    decoder = codecs.getincrementaldecoder(encoding_of(start))(errors="replace")
    yield from filter(None, [decoder.decode(start)])
    yield from filter(None, map(decoder.decode, blocks))
    yield decoder.decode(b"", final=True) + "\n"


def _standard_input() -> io.BufferedIOBase:
    if sys.stdin.isatty():
        print("Type one position a line, and Ctrl-D to end.", file=sys.stderr)
    return cast(io.BufferedIOBase, sys.stdin.buffer)


def _open(path: Path) -> io.BufferedIOBase:
    try:
        return path.open("rb")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Check the path and its permissions.") from None


def _blocks(file: io.BufferedIOBase) -> Iterator[bytes]:
    try:
        while block := file.read1(_BLOCK_BYTES):
            yield block
    except OSError as error:
        raise BadInput(f"cannot read the input: {error.strerror}. Check the file.") from None


def _write(answer: str) -> None:
    try:
        print(answer, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        # Python would try the same write again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Failure(f"cannot write the answers: {error.strerror}. Send them elsewhere.") from None


class _ProgressBar:
    """One line on a terminal's stderr, once a file has taken a while. Answers scroll above it."""

    def __init__(self, file: io.BufferedIOBase) -> None:
        self._total = _count_lines(file) if sys.stderr.isatty() else 0
        self._began_s = time.monotonic()
        self._due_s = self._began_s + _BAR_AFTER_S
        self._text, self._shown = "", False
        self._shares_screen = sys.stdout.isatty()

    def print(self, answer: str) -> None:
        if self._shares_screen:
            self.erase()
        _write(answer)

    def update(self, done: int) -> None:
        if self._total and (now_s := time.monotonic()) >= self._due_s:
            self._due_s = now_s + _BAR_EVERY_S
            share = min(done / self._total, 1)
            minutes, seconds = divmod(round((now_s - self._began_s) * (1 / share - 1)), 60)
            bar = ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            self._text = f"[{bar}] {done}/{self._total} lines, {minutes}:{seconds:02} left"
            self._shown = False
        if self._text and not self._shown:
            print(f"\r{self._text}\x1b[K", end="", file=sys.stderr, flush=True)
            self._shown = True

    def erase(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._shown = False

    close = erase


def _count_lines(file: io.BufferedIOBase) -> int:
    """The lines ahead in a regular file. A pipe has no known length, and so no bar."""
    if not file.seekable() or not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        return 0
    start = file.tell()
    total = sum(block.count(b"\n") for block in _blocks(file))
    file.seek(start)
    return total
