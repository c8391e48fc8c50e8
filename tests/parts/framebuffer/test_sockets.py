"""Two screens on one framebuffer, as a Pi 4 has them."""

import pytest

from rpi_games.hardware.pi import SystemFiles
from rpi_games.parts.framebuffer.sockets import Sockets

DSI, MONITOR = "800x480\n", "1920x1080\n1920x1080i\n1280x720\n720x480\n640x480\n"


@pytest.mark.parametrize(
    ("dsi", "whole"),
    [(DSI, (800, 480)), (DSI, (1920, 1080)), ("", (1920, 1080))],
    ids=["the monitor came later", "both were there at boot", "the first has gone"],
)
def test_a_monitor_does_not_shrink_the_picture(tmp_path, dsi, whole):
    class Files(SystemFiles):
        def read(self, path):
            return super().read(f"{tmp_path}{path}")

        def names(self, folder):
            return super().names(f"{tmp_path}{folder}")

    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/cmdline").write_text("console=tty1\n")
    for name, modes in (("DSI-1", dsi), ("HDMI-A-1", MONITOR)):
        socket = tmp_path / f"sys/class/graphics/fb0/device/drm/card1/card1-{name}"
        socket.mkdir(parents=True)
        (socket / "status").write_text("connected\n" if modes else "disconnected\n")
        (socket / "modes").write_text(modes)
    assert Sockets(Files(), "fb0").shown((800, 480), whole) == (800, 480)
