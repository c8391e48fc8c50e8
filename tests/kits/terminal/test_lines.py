import io
import os
import pty
import sys

import pytest

from rpi_games.errors import BadInput
from rpi_games.kits.terminal import lines
from tests.core.test_textfile import AS_SAVED


class Pipe(io.RawIOBase):
    """Its bytes arrive a few at a time."""

    def __init__(self, data, size):
        self.data, self.size = io.BytesIO(data), size

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[: self.size])


@pytest.mark.parametrize(("mark", "encoding"), AS_SAVED)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [1, 3, 1000])
def test_lines_are_the_same_however_they_are_saved_or_arrive(mark, encoding, end, size):
    data = mark + end.join(["4453", "", " é ", "\ufeff7"]).encode(encoding)
    found = lines.numbered_lines(io.BufferedReader(Pipe(data, size)))
    assert [(line.number, line.text) for line in found] == [(1, "4453"), (3, "é"), (4, "7")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_shortest_line_is_given_without_waiting_for_more(encoding):
    pipe = Pipe("4\n3\n".encode(encoding), 1)
    assert next(lines.numbered_lines(io.BufferedReader(pipe))).text == "4"
    assert pipe.data.tell() == len("4\n".encode(encoding))


@pytest.mark.parametrize("length", [1001, 1002, 2002, 200_000])
def test_an_overlong_line_spoils_only_itself(length):
    data = b"a" * 1000 + b"\n" + b"b" * length + b"\nc"
    longest, overlong, last = lines.numbered_lines(io.BytesIO(data))
    assert (longest.text, last.number, last.text) == ("a" * 1000, 3, "c")
    with pytest.raises(BadInput, match="over 1000"):
        overlong.text  # noqa: B018


def test_a_terminal_gets_a_progress_bar_which_is_erased(tmp_path, monkeypatch, capsys):
    (tmp_path / "games").write_text("a\nb\nc\nd\n")
    screen, terminal = pty.openpty()
    monkeypatch.setattr(lines, "_BAR_AFTER_S", 0)
    monkeypatch.setattr(os, "environ", {"TERM": "xterm", "COLUMNS": "80"})
    with open(terminal, "w") as stderr, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stderr)
        assert lines.answer_lines(tmp_path / "games", str.upper)
        print("end", end="", file=stderr, flush=True)
        shown = b""
        while not shown.endswith(b"end"):
            shown += os.read(screen, 4096)
    os.close(screen)
    before_the_bar = shown.partition(b"1/4 lines")[0]
    assert before_the_bar.rindex(b"\x1b[?25h") > before_the_bar.rindex(b"\x1b[?25l"), "a cursor"
    assert b"4/4 lines" in shown and shown.endswith(b"\x1b[2Kend")
    assert capsys.readouterr().out == "A\nB\nC\nD\n"
