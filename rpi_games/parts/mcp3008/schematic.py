"""The MCP3008 on a sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.wiring import chips
from rpi_games.wiring.buses import spi
from rpi_games.wiring.circuit import GND, V33
from rpi_games.wiring.sheet import Sheet
from rpi_games.wiring.svg import Point

MCP3008 = chips.Pinout(
    "MCP3008", "CH0 CH1 CH2 CH3 CH4 CH5 CH6 CH7 DGND CS DIN DOUT CLK AGND VREF VDD", "ADC"
)


def draw_adc(
    sheet: Sheet, at: Point, name: str, config: Config, select: Select, inputs: chips.Hookup
) -> None:
    grounded = [f"CH{channel}" for channel in range(8)] + ["AGND", "DGND"]
    hookup = chips.direct(dict.fromkeys(grounded, GND) | {"VDD": V33, "VREF": V33})
    hookup |= spi(config, select, name, "CS CLK DIN DOUT")
    chips.draw_chip(sheet, at, name, MCP3008, {**hookup, **inputs})
