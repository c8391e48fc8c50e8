import pytest
from PIL import Image

from rpi_games.core.clock import VirtualClock
from rpi_games.machines.connect4.play import machine
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.service.screen_updater import DARK, ScreenUpdater
from rpi_games.service.workers import InlineWorker
from tests.machines.connect4.screen.samples import board


class Glass:
    def __init__(self, painter):
        self.shown, self.clock = [], VirtualClock()
        self.show = self.shown.append
        self.updater = ScreenUpdater(lambda: painter, self, InlineWorker(), self.clock)

    def look_at(self, page):
        self.updater.show(page)
        self.clock.advance(0.01)
        return self.shown[-1]


class OldPainter:
    settling = False

    def paint(self, page, now_s):
        return Image.new("RGB", (320, 240), page), None


def test_a_screen_that_comes_back_with_another_size_is_painted_at_that():
    glass = Glass(RobotPainter())
    glass.size = (800, 480)
    assert glass.look_at(board("4")).size == (800, 480)
    glass.size = (1024, 600)
    glass.updater.refresh()
    assert glass.shown[-1].tobytes() == RobotPainter().paint(board("4"), 0, glass.size)[0].tobytes()


def test_a_painter_that_knows_one_size_is_enlarged_to_where_touches_expect_it():
    glass = Glass(OldPainter())
    assert glass.look_at("red").size == (320, 240)
    glass.size = (800, 480)
    picture = glass.look_at("white")
    assert (picture.size, picture.getbbox()) == ((800, 480), (80, 0, 720, 480))


def test_the_dark_page_is_black_and_still_even_in_mid_fall():
    glass = Glass(RobotPainter())
    glass.look_at(board(""))
    glass.look_at(board("4"))
    assert glass.look_at(DARK).getbbox() is None
    count = len(glass.shown)
    glass.clock.advance(60)
    assert len(glass.shown) == count and not glass.updater.busy


def glitch(rig):
    chip = rig.sim.worlds["connect4"].screen.display
    for level in (False, True):
        chip.reset_pin(level)
        rig.advance(0.2)
    assert is_white(rig)


def is_white(rig):
    return rig.screenshot().convert("L").getextrema()[0] > 250


@pytest.mark.parametrize("attract", ["true", "false"])
def test_a_white_display_comes_back_while_idle(make_rig, monkeypatch, attract):
    """After a glitch, but never under a player's eyes."""
    monkeypatch.setattr(machine, "_RESET_DISPLAY_EVERY_S", 4)
    rig = make_rig(f"[connect4]\nidle-s = 6\nattract = {attract}")
    for wait_s in (6, 4):
        glitch(rig)
        rig.advance(wait_s)
        assert not is_white(rig)
    rig.touch(1, 1)
    glitch(rig)
    rig.advance(4.5)
    assert is_white(rig)
