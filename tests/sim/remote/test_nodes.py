"""Device nodes of a cabinet in another process."""

import pytest
from PIL import Image

from rpi_games.config.load import parse_config
from rpi_games.parts.evdev.driver import KernelTouch
from rpi_games.parts.framebuffer.driver import KernelScreen
from tests.parts.framebuffer.cabinets import config
from tests.process import until
from tests.sim.served import served_cabinet


def test_a_picture_longer_than_a_line_a_touch_and_an_errno_cross_the_socket(service, tmp_path):
    text = config(simulated='size = "320x240"\ndepth = 32')
    (tmp_path / "cabinet.toml").write_text(text)
    wiring = parse_config(text).machines["connect4"].wiring.display
    path, image = service.socket.with_name("cabinet.sock"), Image.effect_noise((320, 240), 80)
    with served_cabinet(path, "--config", tmp_path / "cabinet.toml") as cabinet:
        screen = KernelScreen(cabinet.host, wiring)
        touch = KernelTouch(cabinet.host, "", screen, upside_down=False)
        screen.check()
        touch.check()
        screen.show(image.convert("RGB"))
        assert cabinet.screenshot().tobytes() == image.convert("RGB").tobytes()
        cabinet.hand("touch", x=10, y=10)
        until(touch.read)
        with pytest.raises(FileNotFoundError):
            cabinet.host.open_device("/dev/fb1")
