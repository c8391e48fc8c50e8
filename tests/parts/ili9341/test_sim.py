"""The simulated chip against its datasheet."""

import pytest

from rpi_games.sim.environment import Violation
from tests.sim.workbench import DC, RESET, Workbench

RED, WHITE = (255, 0, 0), (255, 255, 255)


class Panel:
    def __init__(self, text="[connect4]", hold_s=0.001, wait_s=0.12):
        self.bench = bench = Workbench(text)
        self.spi, self.dc = bench.spi(0, 0, 8_000_000), bench.pin(DC, "output")
        self.reset = bench.pin(RESET, "output")
        bench.clock.sleep(1)
        self.reset.state = True
        self.reset.state = False
        bench.clock.sleep(hold_s)
        self.reset.state = True
        bench.clock.sleep(wait_s)

    def send(self, command, *data):
        self.dc.state = False
        self.spi.writebytes2([command])
        self.dc.state = True
        self.spi.writebytes2(data)

    def start(self, madctl=0x28):
        self.send(0x11)
        self.bench.clock.sleep(0.005)
        self.send(0x36, madctl)
        self.send(0x29)
        return self

    def draw(self, *pixels):
        """Into a window of 2 by 2 at column 3, page 5."""
        self.send(0x2A, 0, 3, 0, 4)
        self.send(0x2B, 0, 5, 0, 6)
        self.send(0x2C, *pixels)

    def at(self, x, y):
        return self.bench.cabinet.screenshot().getpixel((x, y))


@pytest.mark.parametrize(
    ("madctl", "place"), [(0x28, (3, 5)), (0xE8, (316, 234)), (0x48, (5, 236)), (0x88, (314, 3))]
)
def test_display_turns_with_madctl(madctl, place):
    panel = Panel().start(madctl)
    panel.draw(0xFC, 0, 0)
    assert panel.at(*place) == RED


def test_display_takes_pixels_cut_anywhere_and_keeps_six_bits():
    panel = Panel().start()
    panel.draw(0, 0, 0, 0)
    panel.spi.writebytes2([0, 0, 0x03, 0x43, 0xFF])
    assert panel.at(3, 6) == (0x00, 0x41, 0xFF)
    assert panel.at(4, 6) == panel.at(100, 100) != (0, 0, 0)


def test_display_is_white_until_awake_and_on_and_after_a_reset():
    panel = Panel()
    panel.send(0x36, 0x28)
    panel.draw(0xFC, 0, 0)
    panel.send(0x29)
    assert panel.at(3, 5) == WHITE
    assert panel.start().at(3, 5) == RED
    panel.reset.state = False
    assert panel.at(3, 5) == WHITE


def test_display_is_mounted_and_coloured_as_the_config_says():
    panel = Panel('[connect4.wiring.display]\nrotation = 180\ncolour-order = "rgb"').start()
    panel.draw(0xFC, 0, 0)
    assert panel.at(316, 234) == (0, 0, 255)


def held_in_reset():
    panel = Panel()
    panel.reset.state = False
    panel.send(0x29)


def no_pause_after(command):
    panel = Panel()
    panel.send(command)
    panel.send(0x29)


def window_outside():
    panel = Panel().start()
    panel.send(0x2A, 0, 0, 1, 64)
    panel.send(0x2B, 0, 0, 0, 0)
    panel.send(0x2C)


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda: Panel(hold_s=0).send(0x29), "less than 10 µs"),
        (lambda: Panel(wait_s=0.004).send(0x29), "within 5 ms"),
        (lambda: Panel(wait_s=0.119).send(0x11), "within 120 ms"),
        (lambda: no_pause_after(0x11), "within 5 ms"),
        (lambda: no_pause_after(0x01), "within 5 ms"),
        (held_in_reset, "held low"),
        (window_outside, "not within"),
        (lambda: Panel().send(0x77), "no command 77"),
        (lambda: Panel().send(0x3A, 0x33), "no pixel format"),
        (lambda: Panel().start().draw(*bytes(13)), "more pixels"),
        (lambda: Workbench().spi(0, 0).xfer([0x29]), "D/C"),
    ],
)
def test_display_refuses(mistake, says):
    with pytest.raises(Violation, match=says):
        mistake()
