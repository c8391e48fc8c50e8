"""The installed command with nobody at a terminal, and with its streams in odd states."""

import os
import signal
import subprocess
import sys

import pytest

from tests.process import COMMAND, until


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


@pytest.mark.parametrize(
    ("command", "number", "inherited", "key"),
    [
        ("calibrate", signal.SIGTERM, signal.SIG_DFL, "task"),
        ("calibrate", signal.SIGINT, signal.SIG_IGN, "task"),
        ("selftest", signal.SIGHUP, signal.SIG_DFL, "self_test"),
    ],
)
def test_a_command_that_is_cut_off_hands_the_robot_back(service, command, number, inherited, key):
    service.start(config="[connect4]")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [COMMAND, command],
        env=service.environment,
        preexec_fn=lambda: signal.signal(number, inherited),
        **pipes,
    ) as process:
        until(lambda: "1/7" in (line := process.stderr.readline().decode()) or "disc" in line)
        assert service.ask("status")["machines"]["connect4"][key]
        process.send_signal(number)
        process.wait(60)
    assert not service.ask("status")["machines"]["connect4"].get(key)


@pytest.mark.parametrize("command", ["backup", "report"])
def test_a_file_that_cannot_even_be_looked_at_gets_one_line(service, command):
    service.start(config="[relay-moe]")
    done = service.run(command, "x" * 300)  # unlike a closed folder, this stops root too
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "too long" in done.stderr


def test_set_and_doctor_own_up_when_nothing_can_be_saved(service):
    service.state_dir.write_text("a file is in the way")
    service.start(config="[relay-moe]")
    assert "a restart may undo this" in service.run("set", "relay-moe.level", "B").stderr
    done = service.run("doctor")
    assert (done.returncode, "[save-failed]" in done.stdout) == (1, True)
