"""The unit as a Pi gets it: lgpio and spidev inside the hardening, the shim below them."""

import json

import pytest

from installer.main import CHECKOUT
from tests.system.conftest import shim  # noqa: F401
from tests.systemd.container import wait_for
from tests.systemd.wired import DROP_INS, wired

CONFIG = (
    "[dual-line]\n[relay-moe]\n[connect4.robot]\nend-stops-confirmed = true\ncalibrated = true\n"
)
STOCK = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n"
INSTALL = "cd rpi-games && sudo systemd/install --config ../mine.toml"


@pytest.fixture(scope="module")
def config_txt(debian):
    debian.path("/home/maker/mine.toml").write_text(CONFIG)
    path = debian.path("/boot/firmware/config.txt")
    path.parent.mkdir()
    path.write_text(STOCK)
    return path


@pytest.fixture(scope="module")
def cabinet(debian, shim, tmp_path_factory):  # noqa: F811
    with wired(debian, shim, tmp_path_factory.mktemp("cabinet"), CONFIG) as pi:
        # Time to look at what ExecStopPost left.
        debian.path(f"{DROP_INS}/slow.conf").write_text("[Service]\nRestartSec=1h\n")
        yield pi


def faults(debian):
    status = json.loads(debian.run("rpi-games status --json", "maker", status=None))
    assert status["simulated"] is False
    return [fault["code"] for fault in status["faults"]]


def test_a_service_that_cannot_start_leaves_config_txt_as_it_was(debian, config_txt):
    assert "no Raspberry Pi" in debian.run(f"{INSTALL} --yes", "maker", status=1)
    assert config_txt.read_text() == STOCK
    assert not debian.path("/etc/systemd/system/rpi-games.service").exists()


def test_it_is_ready_before_the_overlays_are_and_asks_for_a_reboot(debian, config_txt, cabinet):
    cabinet.hand("fault", name="pi.spi1-overlay-missing", on=True)
    assert "NOT changed" in debian.run(INSTALL, "maker")
    assert config_txt.read_text() == STOCK
    said = debian.run(f"{INSTALL} --yes", "maker")
    assert "+dtoverlay=spi1-2cs,cs0_pin=5,cs1_pin=6" in said
    assert "reboot is needed" in said
    assert "reboot is needed" in debian.run(INSTALL, "maker")
    assert faults(debian)

    debian.cut_power()
    cabinet.hand("fault", name="pi.spi1-overlay-missing", on=False)
    debian.boot()
    assert faults(debian) == []
    assert "reboot" not in debian.run(INSTALL, "maker")


def test_it_plays_and_is_parked_after_a_kill(debian, cabinet):
    cabinet.press("relay-moe.5", hold_s=2)  # other containers may starve this one
    cabinet.wait_for(lambda: "green-5" in cabinet.lamps("relay-moe"))
    cabinet.hand("drop", column=4)
    cabinet.wait_for(lambda: cabinet.scene()["ramp_us"])
    debian.run("systemctl kill --signal KILL rpi-games")
    wait_for(lambda: debian.unit("SubState") == "auto-restart", "ExecStopPost")
    scene = cabinet.scene()
    assert (scene["lamps"], scene["ramp_us"], scene["release_us"]) == ([], None, None)
    assert cabinet.kernel.mistakes == []


def devices(debian):
    allowed = debian.run("systemctl show --value --property DeviceAllow rpi-games")
    return {line.split()[0] for line in allowed.splitlines()} - {"char-rtc"}  # ProtectClock's


def test_the_unit_follows_the_config(debian):
    assert devices(debian) == {"char-gpiochip", "char-spi"}
    alone = (CHECKOUT / "examples/screen-alone.toml").read_text()
    debian.path("/home/maker/mine.toml").write_text(f'{alone}[backups]\nfolder = "/media/backups"')
    debian.run(f"{INSTALL} --replace", "maker")
    assert devices(debian) - {"/dev/tty9"} == {"char-fb", "char-input"}
    groups = debian.run(f"grep Groups /proc/{debian.unit('MainPID')}/status").split()
    assert set(debian.run("getent group video input | cut -d: -f3").split()) <= set(groups)


def test_a_stick_that_comes_later_gets_the_backup(debian):
    """The container has no USB, so a tmpfs is mounted where the stick would be."""
    stick = r"'dev-disk-by\x2dlabel-BACKUPS.device'"
    assert "media-backups.mount" in debian.run(f"systemctl show --property Wants {stick}")
    debian.run("systemd-analyze verify --recursive-errors=no media-backups.mount")
    # Without the stick's device, its unit would unmount the stand-in.
    debian.run("rm /etc/systemd/system/media-backups.mount && systemctl daemon-reload")
    debian.run("mount --mkdir -t tmpfs -o uid=rpi-games,gid=rpi-games,mode=770 x /media/backups")
    wait_for(lambda: ".zip" in debian.run("ls /media/backups"), "a backup", every_s=1)


def test_uninstalling_restores_config_txt(debian, config_txt):
    assert config_txt.read_text() != STOCK
    assert "reboot is needed" in debian.run("sudo /opt/rpi-games/install --uninstall -y", "maker")
    assert config_txt.read_text() == STOCK
    assert debian.run("find /etc/systemd -name '*-backups*' -o -name '*devices.conf'") == ""
