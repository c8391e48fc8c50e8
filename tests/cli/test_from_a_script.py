"""The installed command with nobody at a terminal, and with its streams in odd states."""

import os
import subprocess
import sys

import pytest

from tests.process import COMMAND


@pytest.mark.parametrize("command", ["backup", "report"])
def test_only_an_ordinary_file_is_replaced(service, command):
    service.start(config="[relay-moe]")
    os.mkfifo(pipe := service.folder / "pipe")
    done = service.run(command, pipe)
    assert (done.returncode, pipe.is_fifo()) == (1, True)
    assert "not an ordinary file" in done.stderr


def in_a_shell(service, line):
    command = ["sh", "-c", f'"$0" {line}', COMMAND]
    return subprocess.run(command, env=service.environment, capture_output=True, timeout=120)


def test_a_closed_stream_is_empty_or_unheard(service):
    service.start()
    for line in ("status >&-", "games 2>&-", "calibrate --jog <&-", "analyse relay-moe <&-"):
        done = in_a_shell(service, line)
        assert (line, done.returncode, done.stdout, done.stderr) == (line, 0, b"", b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line(service):
    done = in_a_shell(service, "analyse relay-moe 5 >/dev/full")
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"No space left" in done.stderr
