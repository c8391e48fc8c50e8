"""Adafruit's driver on our chip, so that the model cannot share a mistake with our driver."""

import random
import time

import pytest
from adafruit_rgb_display.ili9341 import ILI9341
from PIL import Image, ImageChops

from rpi_games.sim.environment import Violation
from tests.parts.busio import BusioSpi, DigitalOut
from tests.sim.workbench import DC, RESET, Workbench


@pytest.fixture
def bench(monkeypatch):
    bench = Workbench()
    monkeypatch.setattr(time, "sleep", bench.clock.sleep)
    return bench


class PatientILI9341(ILI9341):
    """Adafruit's driver leaves out two waits that the datasheet asks for."""

    def write(self, command=None, data=None):
        time.sleep(0.12 if command == 0x11 else 0)
        super().write(command, data)
        time.sleep(0.005 if command == 0x11 else 0)


def open_display(bench, driver=PatientILI9341, baudrate=8_000_000):
    dc, reset = (DigitalOut(bench.pin(number, "output")) for number in (DC, RESET))
    return driver(BusioSpi(bench.spi(0, 0)), dc, DigitalOut(), reset, baudrate=baudrate)


def upright(bench):
    """Adafruit's portrait picture is our landscape one, turned a quarter clockwise."""
    return bench.cabinet.screenshot().transpose(Image.Transpose.ROTATE_270)


def test_display_shows_adafruits_sixteen_bit_colours(bench):
    display = open_display(bench)
    display.fill(0x001F)
    display.fill_rectangle(10, 20, 30, 40, 0xF800)
    display.pixel(239, 319, 0x07E0)
    picture = upright(bench)
    assert picture.getpixel((0, 0)) == (0, 0, 255)
    assert picture.getpixel((239, 319)) == (0, 255, 0)
    assert picture.getchannel("R").getbbox() == (10, 20, 40, 60)


def test_display_shows_adafruits_picture(bench):
    picture = Image.frombytes("RGB", (48, 64), random.Random(1).randbytes(48 * 64 * 3))
    open_display(bench).image(picture, x=100, y=200)
    difference = ImageChops.difference(upright(bench).crop((100, 200, 148, 264)), picture)
    assert max(high for _, high in difference.getextrema()) <= 8  # five bits a colour


def test_display_objects_to_adafruits_default_clock_and_missing_waits(bench):
    with pytest.raises(Violation, match="16000000 Hz"):
        open_display(bench, baudrate=16_000_000)
    with pytest.raises(Violation, match="Sleep Out"):
        open_display(bench, driver=ILI9341)
