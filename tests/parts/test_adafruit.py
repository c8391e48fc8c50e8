"""Other people's drivers on our chips, so that a model cannot share a mistake with our driver."""

import random
import time

import pytest
from adafruit_mcp3xxx.mcp3008 import MCP3008
from adafruit_mcp230xx.mcp23s17 import MCP23S17
from adafruit_mcp230xx.mcp23017 import MCP23017
from adafruit_rgb_display.ili9341 import ILI9341
from PIL import Image, ImageChops

from rpi_games.sim.environment import Violation
from tests.sim.workbench import DC, I2C_MOE, RESET, Workbench


class BusioSpi:
    def __init__(self, spi):
        self._spi = spi

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def configure(self, baudrate, polarity, phase):
        self._spi.max_speed_hz, self._spi.mode = baudrate, polarity << 1 | phase

    def write(self, data, start=0, end=None):
        self._spi.writebytes2(bytes(data[start:end]))

    def write_readinto(self, sent, received, out_end=None, in_end=None):
        received[:in_end] = bytes(self._spi.xfer(sent[:out_end]))


class BusioI2c:
    def __init__(self, bus):
        self._bus = bus

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, data, start=0, end=None):
        data = data[start:end]
        self._bus.write_i2c_block_data(address, data[0] if data else 0, data[1:])

    def writeto_then_readfrom(self, address, sent, received, *, in_start, in_end, **_):
        received[in_start:in_end] = self._bus.read_i2c_block_data(
            address, sent[0], in_end - in_start
        )


class DigitalOut:
    """With no pin it stands for a chip select, which the kernel works."""

    def __init__(self, pin=None):
        self._pin = pin

    def switch_to_output(self, value):
        self._set(value)

    def _set(self, value):
        if self._pin:
            self._pin.state = bool(value)

    value = property(fset=_set)


class PatientILI9341(ILI9341):
    """Adafruit's driver leaves out two waits that the datasheet asks for."""

    def write(self, command=None, data=None):
        time.sleep(0.12 if command == 0x11 else 0)
        super().write(command, data)
        time.sleep(0.005 if command == 0x11 else 0)


@pytest.fixture
def bench(monkeypatch):
    bench = Workbench()
    monkeypatch.setattr(time, "sleep", bench.clock.sleep)
    return bench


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


def test_adc_gives_adafruit_the_sockets_counts(bench):
    adc = MCP3008(BusioSpi(bench.spi(1, 1)), DigitalOut())
    bench.do("peg", socket="JE", colour="blue")
    bench.do("peg", socket="MF", colour="red")
    assert [adc.read(channel) for channel in range(4)] == pytest.approx([191, 798, 511, 511], abs=3)
    assert adc.read(3, is_differential=True) == pytest.approx(0, abs=3)
    assert adc.read(1, is_differential=True) == pytest.approx(798 - 191, abs=3)


def play_on(bench, buttons, lamps):
    """Square 2's button is A1 of one chip, and its green lamp B1 of the other."""
    buttons.iodir = 0xFFFF
    buttons.gppu = 0xFFFF
    lamps.get_pin(9).switch_to_output(value=True)
    assert bench.cabinet.look()["lamps"] == ["relay-moe.green-2"]
    assert buttons.gpio == 0xFFFF
    bench.do("hold", button="relay-moe.2")
    assert buttons.gpio == 0xFFFD
    buttons.get_pin(1).invert_polarity = True
    assert buttons.get_pin(1).value
    lamps.gpioa = 0xFF
    assert bench.cabinet.look()["lamps"] == ["relay-moe.green-2"]  # port A is still inputs


def test_spi_expanders_work_for_adafruit(bench):
    spi = bench.spi(1, 0)
    spi.xfer([0x40, 0x0A, 0x08])  # HAEN, which Adafruit's driver never sets
    chips = (MCP23S17(BusioSpi(spi), DigitalOut(), 0x20 | n, reset=False) for n in (2, 3))
    play_on(bench, *chips)


def test_i2c_expanders_work_for_adafruit():
    bench = Workbench(I2C_MOE)
    bus = BusioI2c(bench.host.open_i2c(1))
    play_on(bench, MCP23017(bus, 0x21), MCP23017(bus, 0x22))
