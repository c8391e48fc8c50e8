"""The display module's sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.parts.ili9341.config import DisplayWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.buses import spi
from rpi_games.wiring.circuit import GND, V33, Circuit
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import LEFT, Sheet

_DISPLAY_PINS = "VCC GND CS RESET DC SDI SCK LED SDO T_CLK T_CS T_DIN T_DO T_IRQ"


def display_sheet(
    circuit: Circuit, config: Config, display: DisplayWiring, machine_title: str
) -> Sheet:
    sheet = Sheet(circuit, "display", f"{machine_title}'s touch screen")
    part = sheet.part("display", "Display module, 320 × 240, SPI, ILI9341 with XPT2046 touch")
    nets = {"DC": gpio(display.dc, "display D/C"), "RESET": gpio(display.reset, "display reset")}
    hookup = chips.direct(nets | {"VCC": V33, "GND": GND, "LED": V33})
    hookup |= spi(config, display.select, "display", "CS SCK SDI")
    hookup |= spi(config, display.touch, "touch", "T_CS T_CLK T_DIN T_DO")
    sheet.box((0, 0), 280, 14 * 30 + 14, rx=4, fill=svg.PAPER)
    sheet.text((180, 205), "ILI9341", 15, "middle", bold=True)
    sheet.text((180, 227), "with XPT2046", 13, "middle")
    for row, name in enumerate(_DISPLAY_PINS.split()):
        chips.draw_leg(sheet, part, (0, 22 + 30 * row), LEFT, name, None, hookup.get(name, ()))
    sheet.notes = [
        "Go by the names printed on your module: their order varies. SDI may be marked MOSI.",
        "Leave SDO open, or the display may drown the touch chip's answers.",
        "A module with its own regulator may need its jumper bridged to run from 3.3 V.",
    ]
    return sheet
