"""The unit and the installer, as far as they can be judged without a running systemd."""

import re
import subprocess
import sys

import pytest

from installer import main, release
from installer.needs import Needs
from rpi_games.config.load import parse_config
from tests.rig import MACHINES
from tests.tools import need

UNIT = main.CHECKOUT / "systemd/rpi-games.service"
SCREEN_ALONE = (main.CHECKOUT / "examples/screen-alone.toml").read_text()


@pytest.fixture
def analyse(tmp_path):
    if sys.platform != "linux":
        pytest.skip("systemd is for Linux")

    def run(*arguments, text=None):
        # It wants the commands to exist.
        text = (text or UNIT.read_text()).replace("/usr/local/bin/rpi-games", "/bin/true")
        (tmp_path / UNIT.name).write_text(text)
        command = [need("systemd-analyze"), *arguments, tmp_path / UNIT.name]
        return subprocess.run(command, capture_output=True, text=True)

    return run


def test_systemd_understands_every_line(analyse):
    verify = ("verify", "--recursive-errors=no", "--man=no")
    simulated = UNIT.read_text() + UNIT.with_name("simulated.conf").read_text()
    assert analyse(*verify).returncode == 0
    assert analyse(*verify, text=simulated).returncode == 0
    assert analyse(*verify, text=simulated.replace("ProtectHome", "ProtectHouse")).returncode == 1


def test_it_is_hardened(analyse):
    report = analyse("security", "--offline=true").stdout
    assert float(re.search(r"Overall exposure level.*: ([\d.]+)", report)[1]) <= 2.5


def test_the_hardening_leaves_what_the_drivers_need():
    settings = [line for line in UNIT.read_text().splitlines() if not line.startswith("#")]
    assert {f"DeviceAllow=char-{it} rw" for it in ("gpiochip", "spi", "i2c")} <= set(settings)
    assert "WorkingDirectory=/run/rpi-games" in settings
    traps = "Private(Devices|Users|Network)|ProtectKernelTunables|ProcSubset|IPAddressDeny"
    assert [line for line in settings if re.match(traps, line)] == []


def drop_in(text):
    config = parse_config(text)
    needs = Needs([*config.machines], config.boot_lines(), sorted(config.device_classes()))
    return needs.drop_in(True).decode()


@pytest.mark.parametrize(
    ("text", "devices", "groups"),
    [
        ("[relay-moe]", {"char-spi"}, set()),
        ("[connect4]", {"char-gpiochip", "char-spi"}, set()),
        (
            '[connect4.wiring.servos]\ndriver = "pca9685"',
            {"char-gpiochip", "char-i2c", "char-spi"},
            set(),
        ),
        (SCREEN_ALONE, {"char-fb", "char-input", "/dev/tty9"}, {"video", "input"}),
        (
            SCREEN_ALONE.replace('tone = "none"', 'tone = "alsa"'),
            {"char-alsa", "char-fb", "char-input", "/dev/tty9"},
            {"audio", "video", "input"},
        ),
    ],
)
def test_it_opens_only_the_devices_that_the_config_needs(analyse, text, devices, groups):
    lines = drop_in(text)
    _, _, after_reset = lines.partition("DeviceAllow=\n")
    assert set(re.findall(r"DeviceAllow=(\S+) rw", after_reset)) == devices
    assert set(re.findall(r"SupplementaryGroups=(\S+)", lines)) == groups
    unit = UNIT.read_text() + lines
    assert analyse("verify", "--recursive-errors=no", "--man=no", text=unit).returncode == 0


def test_the_installer_knows_every_machine():
    assert main.parse(["all"]).machines == list(MACHINES)
    assert main.parse(["Connect4,dual-line"]).machines == ["dual-line", "connect4"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["conect4"], "Choose from dual-line"),
        (["--purge"], "goes with --uninstall"),
        (["--replace"], "goes with --config"),
        (["--uninstall", "connect4"], "To remove one"),
        (["--config", "mine.toml", "connect4"], "not both"),
    ],
)
def test_bad_usage_is_explained(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main.parse(arguments)
    assert message in capsys.readouterr().err


def test_without_root_it_asks_for_sudo(monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    assert main.main(["all"]) == 2
    assert "sudo" in capsys.readouterr().err


def test_a_release_is_rebuilt_for_new_source_but_not_for_leftovers(tmp_path):
    (tmp_path / "rpi_games").mkdir()
    (tmp_path / "rpi_games/a.py").write_text("1")
    first = release.fingerprint(tmp_path, simulated=False)
    (tmp_path / "rpi_games/_native.so").write_text("built")
    assert release.fingerprint(tmp_path, simulated=False) == first
    (tmp_path / "rpi_games/a.py").write_text("2")
    assert release.fingerprint(tmp_path, simulated=False) != first
