"""The display module in the netlist, and its sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.buses import spi
from rpi_games.wiring.header import gpio
from rpi_games.wiring.netlist import GND, V33, Kind, Netlist
from rpi_games.wiring.sheet import LEFT, Sheet

_PINS = "VCC GND CS RESET DC SDI SCK LED SDO T_CLK T_CS T_DIN T_DO T_IRQ"


def connect_display(netlist: Netlist, config: Config, display: ModuleWiring) -> None:
    nets = {"DC": gpio(display.dc, "display D/C"), "RESET": gpio(display.reset, "display reset")}
    nets |= {"VCC": V33, "GND": GND, "LED": V33}
    nets |= spi(config, display.select, "display", "CS SCK SDI")
    nets |= spi(config, display.touch, "touch", "T_CS T_CLK T_DIN T_DO")
    model, (width, height) = display.driver.upper(), display.PIXELS
    item = f"Display module, {width} × {height}, SPI, {model} with XPT2046 touch"
    netlist.add("display", Kind("display", model, item, tuple(_PINS.split())), nets)


def display_sheet(netlist: Netlist, machine_title: str) -> Sheet:
    sheet = Sheet(netlist, "display", f"{machine_title}'s touch screen")
    part = netlist.parts["display"]
    sheet.box((0, 0), 280, len(part.pins) * 30 + 14, rx=4, fill=svg.PAPER)
    sheet.text((180, 205), part.kind.value, 15, "middle", bold=True)
    sheet.text((180, 227), "with XPT2046", 13, "middle")
    for row, pin in enumerate(part.pins):
        chips.draw_leg(sheet, pin, (0, 22 + 30 * row), LEFT)
    sheet.notes = [
        "Go by the names printed on your module: their order varies. SDI may be marked MOSI.",
        "Leave SDO open, or the display may drown the touch chip's answers.",
        "A module with its own regulator may need its jumper bridged to run from 3.3 V.",
    ]
    return sheet
