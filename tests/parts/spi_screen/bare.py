"""Bare wires to a display chip that has just been reset, as luma's serial interface."""

import random

import luma.core.device
import luma.lcd.device
from PIL import Image, ImageChops

from tests.sim.workbench import DC, RESET, Workbench


class Bare:
    def __init__(self, text, monkeypatch, hz=16_000_000):
        self.bench = bench = Workbench(text)
        monkeypatch.setattr(luma.lcd.device, "sleep", bench.clock.sleep)
        monkeypatch.setattr(luma.core.device.atexit, "register", lambda hook: hook)
        self._spi, self._dc = bench.spi(0, 0, hz), bench.pin(DC, "output")
        bench.clock.sleep(0.01)
        bench.pin(RESET, "output").state = True
        bench.clock.sleep(0.12)

    def command(self, command):
        self._dc.state = False
        self._spi.writebytes2([command])
        self.bench.clock.sleep(0.005 if command == 0x11 else 0)  # luma's ST7789 does not wait

    def data(self, data):
        self._dc.state = True
        self._spi.writebytes2(data)


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))


def alike(first, second, within=3):
    return max(high for _, high in ImageChops.difference(first, second).getextrema()) <= within
