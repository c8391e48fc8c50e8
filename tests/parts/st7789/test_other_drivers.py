"""Adafruit's and luma's drivers on our chip, so that it cannot share a mistake with ours."""

import time

import pytest
from adafruit_rgb_display.st7789 import ST7789
from luma.lcd.device import st7789
from PIL import Image

from rpi_games.sim.environment import Violation
from tests.parts.busio import BusioSpi, DigitalOut
from tests.parts.spi_screen.bare import Bare, alike, noise
from tests.sim.workbench import DC, RESET, Workbench

IPS = '[connect4.wiring.display]\ndriver = "st7789"\ninvert = true'  # both always invert


class PatientST7789(ST7789):
    """Adafruit's driver leaves out the waits that the datasheet asks for."""

    def write(self, command=None, data=None):
        super().write(command, data)
        time.sleep({0x01: 0.12, 0x11: 0.005}.get(command, 0))


def adafruit(monkeypatch, driver):
    bench = Workbench(IPS)
    monkeypatch.setattr(time, "sleep", bench.clock.sleep)
    dc, reset = (DigitalOut(bench.pin(number, "output")) for number in (DC, RESET))
    return bench, driver(BusioSpi(bench.spi(0, 0)), dc, DigitalOut(), reset)


def test_it_shows_adafruits_sixteen_bit_portrait(monkeypatch):
    bench, display = adafruit(monkeypatch, PatientST7789)
    picture = noise((48, 64))
    display.image(picture, x=100, y=200)
    upright = bench.cabinet.screenshot().transpose(Image.Transpose.ROTATE_90)
    assert alike(upright.crop((100, 200, 148, 264)), picture, within=8)


def test_it_objects_to_adafruits_missing_waits(monkeypatch):
    with pytest.raises(Violation, match="ST7789: command 11 came within 5 ms"):
        adafruit(monkeypatch, ST7789)


def test_it_shows_lumas_landscape(monkeypatch):
    bare, picture = Bare(IPS, monkeypatch), noise((320, 240))
    st7789(bare, width=320, height=240, backlight=lambda on: None).display(picture)
    assert alike(bare.bench.cabinet.screenshot(), picture)


def test_it_lacks_ilitek_commands(monkeypatch):
    with pytest.raises(Violation, match="no command CF"):
        Bare(IPS, monkeypatch).command(0xCF)
