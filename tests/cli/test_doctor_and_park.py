"""`doctor` and `park`, through a running service and without one."""

import json

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.core import paths
from rpi_games.core.effects import Lamps
from rpi_games.hardware import pi
from rpi_games.machines.connect4.events import MoveServo
from tests.hardware.bench import Bench
from tests.process import until

CONFIG = "[relay-moe]\n[connect4.robot]\nend-stops-confirmed = true\n"


def test_they_reach_a_running_cabinet_through_its_socket(service):
    service.start()
    until(lambda: all(it["ok"] for it in service.ask("doctor")))
    assert "Nothing wrong" in service.ok("doctor")
    assert service.ok("park") == "Parked.\n"
    service.sim("fault", name="dual-line.multiplexer-swapped", on=True)
    service.sim("fault", name="pi.pwm-denied", on=True)
    done = service.run("doctor", "--json")
    codes = [it["code"] for it in json.loads(done.stdout) if not it["ok"]]
    assert (done.returncode, codes) == (1, ["multiplexer-lines-swapped", "no-permission"])
    done = service.run("park")
    assert (done.returncode, done.stdout) == (1, "")
    assert "usermod -aG gpio" in done.stderr


@pytest.fixture
def run(tmp_path, monkeypatch):
    """With no service running."""
    monkeypatch.setenv("RPI_GAMES_SOCKET", str(tmp_path / "none"))
    (tmp_path / "config.toml").write_text(CONFIG)
    options = ["--config", str(tmp_path / "config.toml"), "--state-dir", str(tmp_path)]
    return lambda *words: CliRunner().invoke(main, [*words, *options], catch_exceptions=False)


@pytest.fixture
def crashed(monkeypatch):
    """A Pi whose service has died with a lamp lit and the release open."""
    bench = Bench(CONFIG)
    bench.panels["relay-moe"].show(Lamps((("draw",),)))
    bench.panels["connect4"].act(MoveServo("release", 2570))
    bench.wait(2)
    bench.crash()
    monkeypatch.setattr(pi, "open_host", lambda: bench.host)
    return bench


def test_doctor_examines_a_stopped_cabinet_and_prints_the_cure(run, crashed):
    assert run("doctor").exit_code == 0
    crashed.fault("relay-moe.expander-address")
    done = run("doctor")
    assert done.exit_code == 1
    assert "[expander-address]" in done.stdout
    assert "Tie its pins A2, A1, A0 to ground, 3.3 V, ground." in done.stdout
    assert crashed.pulses() == (None, 2570), "it leaves the servos alone"


def test_park_works_from_the_last_good_config_when_the_config_is_broken(run, crashed, tmp_path):
    (tmp_path / "config.toml").write_text("[conect4]")
    done = run("park")
    assert (done.exit_code, "connect4" in done.stderr) == (2, True)
    (tmp_path / paths.LAST_GOOD_CONFIG).write_text(CONFIG)
    assert run("park").exit_code == 0
    assert (crashed.pulses(), crashed.lit()) == ((None, None), set())
    assert not crashed.cabinet.scene()["release_open"]
    findings = json.loads(run("doctor", "--json").stdout)
    assert [it["code"] for it in findings if not it["ok"]] == ["config-broken"]


@pytest.mark.parametrize("command", ["doctor", "park"])
def test_with_neither_a_service_nor_a_pi_they_say_so(run, command, monkeypatch):
    monkeypatch.setattr(pi, "model", lambda files: None)
    done = run(command)
    assert done.exit_code == 1
    assert "no service is running, and this computer is no Raspberry Pi" in done.stderr
