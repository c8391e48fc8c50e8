"""Adafruit's driver on our chip, so that the model cannot share a mistake with our driver."""

import pytest
from adafruit_mcp3xxx.mcp3008 import MCP3008

from tests.parts.busio import BusioSpi, DigitalOut
from tests.sim.workbench import Workbench


def test_adc_gives_adafruit_the_sockets_counts():
    bench = Workbench()
    adc = MCP3008(BusioSpi(bench.spi(1, 1)), DigitalOut())
    bench.do("peg", socket="JE", colour="blue")
    bench.do("peg", socket="MF", colour="red")
    assert [adc.read(channel) for channel in range(4)] == pytest.approx([191, 798, 511, 511], abs=3)
    assert adc.read(3, is_differential=True) == pytest.approx(0, abs=3)
    assert adc.read(1, is_differential=True) == pytest.approx(798 - 191, abs=3)
