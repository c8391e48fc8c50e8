import signal
import subprocess
from functools import partial

import pytest

from tests.process import COMMAND, until


@pytest.fixture
def selftest(service):
    """Starts `rpi-games selftest`, to be typed at."""
    started = []

    def start(*arguments, sigint=signal.SIG_DFL):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [COMMAND, "selftest", *map(str, arguments)]
        options = {"text": True, "preexec_fn": partial(signal.signal, signal.SIGINT, sigint)}
        started.append(subprocess.Popen(command, env=service.environment, **options, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def read_until(process, words):
    while words not in (line := process.stderr.readline()):
        assert line, f"it never said {words!r}"


def answer(process, step, word):
    """Typing ahead would race the steps that end by themselves."""
    read_until(process, step)
    print(word, file=process.stdin, flush=True)


def own_cabinet(service, config):
    path = service.folder / "config.toml"
    path.write_text(config)
    return "--sim", "--config", path, "--state-dir", service.state_dir


def test_it_follows_the_running_service_and_names_the_mistake(service, selftest):
    service.start(config="[relay-moe]")
    service.sim("fault", name="relay-moe.buttons-swapped", on=True)
    process = selftest("relay-moe")
    read_until(process, "Press 1 to 9")
    service.sim("hold", button="relay-moe.1")
    read_until(process, "[down: 2]")
    service.sim("release", button="relay-moe.1")
    for button in (*"23456789", "machine-first", "next-game"):
        service.sim("press", button=f"relay-moe.{button}")
    read_until(process, "Lamp 1 of 21")
    report, notes = process.communicate("what\ns\n", timeout=60)
    assert process.returncode == 1
    assert "Buttons 1 and 2 are swapped.\n    Swap their wires" in report
    assert "Not checked: Lamps." in report
    assert "Type dark, next, s or q." in notes
    assert service.ask("status")["machines"]["relay-moe"]["prompt"] is None

    assert "no connect4" in service.run("selftest", "connect4").stderr
    assert service.run("selftest", "--sim").returncode == 2


def test_without_a_service_it_runs_the_cabinet_itself(service, selftest):
    process = selftest(*own_cabinet(service, "[relay-moe]\n[connect4]"))
    for step in ("2/3 Buttons", "3/3 Lamps", "1/7 Touch"):
        answer(process, step, "s")
    for step, word in (("2/7 Picture", "yes"), ("3/7 Sound", "y"), ("5/7 Sensors", "q")):
        answer(process, step, word)
    report, _ = process.communicate(timeout=60)
    assert process.returncode == 0
    assert "Relay Moe: nothing found wrong" in report
    assert "Connect 4: nothing found wrong\n  Not checked: Touch, Sensors" in report
    assert not service.socket.exists()


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("sigint", [signal.SIG_DFL, signal.SIG_IGN], ids=["typed", "script"])
def test_ctrl_c_keeps_the_findings_and_hands_back(service, selftest, running, sigint):
    """A shell starts a script's background jobs with SIGINT ignored."""
    if running:
        service.start(config="[connect4]")
    process = selftest(*() if running else own_cabinet(service, "[connect4]"), sigint=sigint)
    answer(process, "1/7 Touch", "dead")
    read_until(process, "Picture")
    process.send_signal(signal.SIGINT)
    report, notes = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "felt no touch" in report and "Picture and all after it" in report
    assert "Traceback" not in notes
    if running:
        until(lambda: "self_test" not in service.ask("status")["machines"]["connect4"])


def test_without_a_pi_it_says_so(service):
    done = service.run("selftest")
    assert done.returncode != 0
    assert "--sim" in done.stderr


def test_with_nobody_there_it_checks_what_it_can(service, selftest):
    service.start(config="[dual-line]\n[relay-moe]")
    service.sim("fault", name="dual-line.wire-KH-broken", on=True)
    process = selftest()
    report, notes = process.communicate("", timeout=100)
    assert process.returncode == 1
    assert "socket KH is broken" in report
    assert "Relay Moe: nothing found wrong\n  Not checked: Buttons, Lamps." in report
    assert "nobody is here" in notes
