"""What a person at a keyboard meets."""

import os
import pty
import subprocess

from tests.process import COMMAND, until


def test_watching_keeps_a_fault_on_a_small_screen(service):
    service.start()
    service.sim("fault", name="dual-line.wire-KH-broken", on=True)
    until(lambda: service.ask("status")["faults"])
    screen, terminal = pty.openpty()
    environment = service.environment | {"LINES": "24", "COLUMNS": "80"}
    with subprocess.Popen([COMMAND, "status", "--watch"], env=environment, stdout=terminal) as it:
        shown = b""
        while shown.count(b"\x1b[H") < 2:
            shown += os.read(screen, 4096)
        it.kill()
    os.close(screen)
    os.close(terminal)
    frame = shown.split(b"\x1b[H")[1]
    assert frame.count(b"\n") < 24
    assert b"1 fault" in frame and b"Cure:" in frame and b"Relay Moe" in frame


def test_a_slip_of_the_keys_is_answered_in_our_own_spelling(service):
    done = service.run("analyze")
    assert (done.returncode, "Did you mean analyse?" in done.stderr) == (2, True)
    service.start(config="[relay-moe]")
    assert "idle-s: '-3' will not do" in service.run("set", "relay-moe.idle-s", "-3").stderr


def test_calibrates_last_words_start_on_a_clean_line(service):
    service.start(config="[connect4]")
    screen, terminal = pty.openpty()
    streams = {"stdin": subprocess.DEVNULL, "stderr": terminal}
    with subprocess.Popen([COMMAND, "calibrate"], env=service.environment, **streams) as it:
        shown = b""
        while b"of at most" not in shown:
            shown += os.read(screen, 4096)
        it.terminate()
        while b"stopped" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"\r\x1b[Krpi-games: stopped" in shown


def test_the_help_cuts_no_summary_short(service):
    listing = service.ok("--help").partition("Run the cabinet:")[2]
    assert "calibrate" in listing and "..." not in listing
