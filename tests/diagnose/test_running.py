"""State that lies in RAM, a supply that dips, and what only the running service knows."""

import json
import tempfile
from pathlib import Path

import pytest

from rpi_games.diagnose.storage import in_ram
from tests.process import Service, until

STATE = Path("/var/lib/rpi-games")
CARD = "22 1 179:2 / / rw,noatime shared:1 - ext4 /dev/mmcblk0p2 rw"
KIOSK = (
    "25 1 0:22 / / rw shared:1 - overlay overlayroot rw,lowerdir=/media/root-ro,"
    "upperdir=/media/root-rw/overlay,workdir=/media/root-rw/overlay-workdir/_"
)
CONTAINER = "9 8 0:52 / / rw - overlay overlay rw,lowerdir=/l,upperdir=/var/lib/docker/o/diff"


@pytest.mark.parametrize(
    ("mounts", "cure"),
    [
        ([CARD, "30 22 0:25 / /var/lib/rpi rw - tmpfs tmpfs rw"], None),
        ([CONTAINER], None),
        ([KIOSK, "31 25 179:3 / /var/lib/rpi-games rw - ext4 /dev/mmcblk0p3 rw"], None),
        ([KIOSK], "disable_overlayfs"),
        ([CARD, KIOSK], "disable_overlayfs"),
        (
            [KIOSK, "32 25 0:30 / /var rw - overlay /media/root-ro/var upperdir=/media/root-rw/o"],
            "disable_overlayfs",
        ),
        ([CARD, "30 22 0:25 / /var/lib rw - tmpfs tmpfs rw"], "/etc/fstab"),
    ],
)
def test_the_nearest_mount_decides(mounts, cure):
    fault = in_ram(STATE, "\n".join(mounts))
    assert cure in str(fault.cure) if cure else fault is None


def test_a_mount_point_with_a_space():
    assert in_ram(Path("/my games/x"), CARD + "\n30 22 0:25 / /my\\040games rw - tmpfs tmpfs rw")


@pytest.mark.skipif(not Path("/dev/shm").is_dir(), reason="only Linux has it")
def test_a_service_with_its_state_in_ram_is_not_healthy():
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, Service(Path(folder)) as service:
        service.start(config="[relay-moe]")
        assert [it["code"] for it in service.ask("status")["faults"]] == ["state-in-ram"]
        found = json.loads(service.run("doctor", "--json").stdout)
        assert [it["code"] for it in found if not it["ok"]] == ["state-in-ram"]


def test_a_short_dip_is_remembered_until_it_is_acknowledged(service):
    def doctor():
        found = json.loads(service.run("doctor", "--json").stdout)
        return [it["message"] for it in found if not it["ok"]]

    service.start(config="[relay-moe]")
    service.sim("fault", name="pi.voltage-dip")
    until(lambda: (pi := service.ask("status")["pi"])["under_voltage_dips"] > pi["under_voltage"])
    [told] = doctor()
    assert "has dipped" in told
    assert "under-voltage earlier" in service.run("status").stdout
    service.run("acknowledge")
    assert doctor() == []


def test_doctor_tells_once_what_play_has_found(service):
    service.start(config="[dual-line]")
    service.sim("fault", name="dual-line.wire-LG-broken")
    service.sim("fault", name="dual-line.button-blue-go-chatter")
    until(lambda: len(service.ask("status")["faults"]) == 2)
    parts = [it["part"] for it in service.ask("doctor") if not it["ok"]]
    assert parts == ["LG", "blue-go"]
