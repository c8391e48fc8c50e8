"""Adafruit's drivers on our strips, so that a model cannot share a mistake with our driver."""

from types import SimpleNamespace

import adafruit_dotstar
import pytest
from neopixel_spi import NeoPixel_SPI

from rpi_games.sim.environment import Violation
from tests.parts.busio import BusioSpi
from tests.parts.strips.cabinets import moe
from tests.sim.workbench import Workbench

# Its own one is a little short for the datasheet, and its latch for the newer parts.
IN_LIMITS = {"bit1": 0b11111000, "reset_time": 300e-6}


def play_on(bench, pixels):
    pixels[0], pixels[4], pixels[8], pixels[9] = 0x400000, 0x004000, 0x123456, 0x402800
    seen = bench.cabinet.look()
    assert seen["strips"]["hall"][7:] == ["#000000", "#123456", "#402800"]
    assert seen["lamps"] == ["relay-moe.red-1", "relay-moe.green-5", "relay-moe.draw"]
    pixels.fill(0)
    assert bench.cabinet.look()["lamps"] == []


def test_a_ws2812_works_for_adafruit():
    bench = Workbench(moe())
    play_on(bench, NeoPixel_SPI(BusioSpi(bench.spi(0, 0)), 10, **IN_LIMITS))


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"bit1": 0b11110000}, "high for 640 ns"),
        ({"reset_time": 80e-6}, "low for 82 µs before"),
        ({"frequency": 3_200_000}, "is no bit"),
        ({"pixel_order": "GRBW"}, "no whole LEDs"),
    ],
    ids=str,
)
def test_a_ws2812_refuses_what_its_datasheet_does(change, rule):
    bench = Workbench(moe())
    pixels = NeoPixel_SPI(BusioSpi(bench.spi(0, 0)), 10, **IN_LIMITS | change)
    with pytest.raises(Violation, match=rule):
        pixels.fill(0x400000)


def test_an_apa102_works_for_adafruit(monkeypatch):
    bench = Workbench(moe("apa102"))
    bus = BusioSpi(bench.spi(0, 0))
    bus.configure = lambda baudrate: BusioSpi.configure(bus, baudrate, 0, 0)
    monkeypatch.setattr(adafruit_dotstar, "busio", SimpleNamespace(SPI=lambda *_, **__: bus))
    play_on(bench, adafruit_dotstar.DotStar(None, None, 10))


@pytest.mark.parametrize(
    ("frame", "rule"),
    [
        (b"\0\0\xff\1\2\3\0", "four zero bytes"),
        (bytes(4) + b"\x1f\1\2\3\0", "not 111"),
        (bytes(4) + b"\xff\1\2\3" * 10, "last LED unsent"),
    ],
)
def test_an_apa102_refuses_what_its_datasheet_does(frame, rule):
    with pytest.raises(Violation, match=rule):
        Workbench(moe("apa102")).spi(0, 0).writebytes2(frame)


@pytest.mark.parametrize("chip", ["ws2812", "apa102"])
def test_a_strip_hears_the_other_select_of_its_bus_too(chip):
    with pytest.raises(Violation, match=chip.upper()):
        Workbench(moe(chip)).spi(0, 1).xfer([0x01, 0x80, 0x00])
