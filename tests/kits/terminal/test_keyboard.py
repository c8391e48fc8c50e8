import os
import sys

import pytest

from rpi_games.kits.terminal.keyboard import Keyboard


@pytest.fixture
def keys(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "wb", buffering=0) as keys:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield keys


def heard(keyboard):
    return [line for _ in range(9) if (line := keyboard.line(0))]


def test_a_line_counts_once_it_has_ended_or_the_input_has(keys):
    keyboard = Keyboard()
    keys.write(b" Yes\r\nno\nda")
    assert (heard(keyboard), keyboard.ended) == (["yes", "no"], False)
    keys.write(b"rk")
    keys.close()
    assert (heard(keyboard), keyboard.ended) == (["dark"], True)


def test_enter_counts_once_and_the_end_of_the_input_is_no_enter(keys):
    keyboard = Keyboard()
    keys.write(b"\n\n\n")
    assert [keyboard.entered(), keyboard.entered()] == [True, False]
    keys.close()
    assert [keyboard.entered(), keyboard.ended] == [False, True]


def test_input_that_cannot_be_read_has_ended(monkeypatch):
    with open(os.devnull, "w") as as_under_nohup:
        monkeypatch.setattr(sys, "stdin", as_under_nohup)
        keyboard = Keyboard()
        assert (heard(keyboard), keyboard.ended) == ([], True)
