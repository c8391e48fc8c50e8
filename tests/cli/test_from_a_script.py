"""The installed command with nobody at a terminal, and with its streams in odd states."""

import os

import pytest


@pytest.mark.parametrize("command", ["backup", "report"])
def test_only_an_ordinary_file_is_replaced(service, command):
    service.start(config="[relay-moe]")
    os.mkfifo(pipe := service.folder / "pipe")
    done = service.run(command, pipe)
    assert (done.returncode, pipe.is_fifo()) == (1, True)
    assert "not an ordinary file" in done.stderr
