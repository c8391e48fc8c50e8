"""Adafruit's driver on our chip, so that the model cannot share a mistake with our driver."""

from adafruit_mcp230xx.mcp23s17 import MCP23S17
from adafruit_mcp230xx.mcp23017 import MCP23017

from tests.parts.busio import BusioI2c, BusioSpi, DigitalOut
from tests.sim.workbench import I2C_MOE, Workbench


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


def test_spi_expanders_work_for_adafruit():
    bench = Workbench()
    spi = bench.spi(1, 0)
    spi.xfer([0x40, 0x0A, 0x08])  # HAEN, which Adafruit's driver never sets
    chips = (MCP23S17(BusioSpi(spi), DigitalOut(), 0x20 | n, reset=False) for n in (2, 3))
    play_on(bench, *chips)


def test_i2c_expanders_work_for_adafruit():
    bench = Workbench(I2C_MOE)
    bus = BusioI2c(bench.host.open_i2c(1))
    play_on(bench, MCP23017(bus, 0x21), MCP23017(bus, 0x22))
