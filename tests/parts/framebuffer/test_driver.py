"""The driver on a simulated framebuffer, and luma.core's driver on the same."""

import atexit
import io
import random

import pytest
from luma.core import device as luma
from PIL import Image, ImageChops

from rpi_games.config.load import parse_config
from rpi_games.core.clock import VirtualClock
from rpi_games.hardware.faults import PartDown
from rpi_games.parts.framebuffer import sim
from rpi_games.parts.framebuffer.driver import KernelScreen
from rpi_games.sim.cabinet import SimCabinet
from rpi_games.sim.environment import Violation
from tests.parts.framebuffer.cabinets import config, worst_difference


class Desk:
    def __init__(self, display="", size="320x240", depth=32):
        cabinet = parse_config(config(display, f'size = "{size}"\ndepth = {depth}'))
        clock = VirtualClock()
        self.sim = SimCabinet(cabinet, clock, 1, clock.sleep)
        self.glass = self.sim.worlds["connect4"].screen
        self.screen = KernelScreen(self.sim.host, cabinet.machines["connect4"].wiring.display)

    def show(self, image):
        self.screen.check()
        self.screen.show(image)
        return self.glass.whole_picture()


def noise(size, seed=1):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))


class _File(io.RawIOBase):
    def __init__(self, device):
        self._device, self._offset = device, 0

    def seek(self, offset):
        self._offset = offset

    def write(self, data):
        self._device.write_at(self._offset, data)


@pytest.mark.filterwarnings("ignore:.*getdata")
@pytest.mark.parametrize("depth", [16, 32])
def test_luma_writes_the_same_bytes_and_the_simulator_shows_them(monkeypatch, depth):
    """luma knows no stride, so the rows here have no padding."""
    ours, theirs, image = Desk(depth=depth), Desk(depth=depth), noise((320, 240))
    host = theirs.sim.host

    def open_on_the_pi(path, mode):
        return _File(host.open_device(path)) if "w" in mode else io.StringIO(host.files.read(path))

    monkeypatch.setattr(luma, "open", open_on_the_pi, raising=False)
    monkeypatch.setattr(atexit, "register", lambda _: None)
    luma.linux_framebuffer("/dev/fb0", bgr=depth == 32).display(image)
    assert worst_difference(theirs.glass.framebuffer.picture(), image) <= (7 if depth == 16 else 0)
    ours.show(image)
    assert ours.glass.framebuffer.memory == theirs.glass.framebuffer.memory


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_any_changes_reach_padded_rows_in_any_rotation(rotation):
    desk, chance = Desk(f"rotation = {rotation}", size="333x321"), random.Random(rotation)
    desk.screen.check()
    image = noise(desk.screen.size)
    for seed in range(8):
        assert worst_difference(desk.show(image), image) == 0
        image = image.copy()
        for _ in range(3):
            patch = noise((chance.randint(1, 90), chance.randint(1, 90)), seed)
            image.paste(patch, (chance.randrange(-20, 330), chance.randrange(-20, 330)))


@pytest.mark.parametrize(
    ("size", "depth", "rotation", "painted"),
    [
        ("1920x1200", 32, 0, (1920, 1200)),
        ("2560x1440", 32, 90, (720, 1280)),
        ("3840x2160", 16, 0, (1920, 1080)),
    ],
)
def test_the_largest_screens_show_each_pixel_twice_each_way(size, depth, rotation, painted):
    desk = Desk(f"rotation = {rotation}", size, depth)
    desk.screen.check()
    assert desk.screen.size == painted
    image = Image.new("RGB", painted, "blue")
    desk.screen.show(image)
    image = image.copy()
    image.paste(noise((40, 30)), (painted[0] - 40, 101))
    seen = desk.show(image)
    assert worst_difference(seen, image.resize(seen.size, Image.Resampling.NEAREST)) <= 7


def test_90_is_clockwise():
    desk, image = Desk("rotation = 90", size="240x320"), Image.new("RGB", (320, 240))
    image.putpixel((0, 0), (255, 255, 255))
    desk.show(image)
    assert desk.glass.framebuffer.picture().getbbox() == (239, 0, 240, 1)


def test_only_what_has_changed_is_written():
    desk, image = Desk(), noise((320, 240))
    desk.show(image)
    before, image = desk.glass.framebuffer.bytes_written, image.copy()
    for corner in ((0, 0), (319, 239)):
        image.putpixel(corner, (1, 2, 3))
    desk.show(image)
    desk.show(image.copy())
    assert desk.glass.framebuffer.bytes_written - before == 2 * 4


def test_the_pointers_tip_is_at_the_point_and_it_leaves_no_trace():
    desk, grey = Desk("rotation = 270", size="480x800"), Image.new("RGB", (800, 480), "grey")
    desk.show(noise((800, 480)))
    for point in ((319.5, 239.5), (0.5, 0.5), (100, 50)):
        desk.screen.point_at(point)
    assert ImageChops.difference(desk.show(grey), grey).getbbox()[:2] == (280, 100)
    desk.screen.point_at(None)
    assert worst_difference(desk.glass.whole_picture(), grey) == 0


def test_a_dark_screen_has_no_pointer():
    desk = Desk()
    desk.show(Image.new("RGB", (320, 240), "grey"))
    desk.screen.point_at((100, 50))
    assert desk.show(Image.new("RGB", (320, 240))).getbbox() is None


def test_a_picture_for_the_screen_before_is_not_written():
    desk = Desk(size="800x480")
    desk.show(noise((320, 240)))
    assert desk.glass.framebuffer.bytes_written == 0


def test_an_spi_panel_that_cannot_blank_is_found_beside_an_empty_hdmi_socket():
    desk, image = Desk(), noise((480, 320))
    for fault in ("screen-unplugged", "second-screen"):
        desk.sim.hand("fault", name=f"connect4.{fault}", on=True)
    desk.show(image)
    desk.screen.check()
    assert worst_difference(desk.glass.second.picture(), image) <= 7


def test_a_screen_that_goes_during_a_picture_fails_the_next_check():
    desk = Desk()
    desk.screen.check()
    desk.sim.hand("fault", name="connect4.screen-exchanged", on=True)
    desk.screen.show(noise((320, 240)))
    with pytest.raises(PartDown, match="No screen"):
        desk.screen.check()
    desk.screen.check()
    assert desk.screen.size == (1366, 768)


def test_another_layout_is_a_fault_and_blue_in_the_high_bits_is_not(monkeypatch):
    monkeypatch.setitem(sim._COLOURS, 16, (10, 5, 0, 5, 5, 0, 0, 5, 0))
    with pytest.raises(PartDown, match="16 bits a pixel in a layout other than"):
        Desk(depth=16).screen.check()
    monkeypatch.setitem(sim._COLOURS, 16, (0, 5, 0, 5, 6, 0, 11, 5, 0))
    desk = Desk(depth=16)
    desk.show(Image.new("RGB", (320, 240), "red"))
    assert desk.glass.framebuffer.memory[:2] == b"\x1f\0"


def test_the_simulator_refuses_a_write_past_the_end_and_a_change_of_mode():
    device = Desk().sim.host.open_device("/dev/fb0")
    with pytest.raises(Violation, match="outside"):
        device.write_at(320 * 240 * 4 - 1, b"ab")
    with pytest.raises(Violation, match="mode"):
        device.ioctl(0x4601, b"\1" + device.ioctl(0x4600, bytes(160))[1:])
