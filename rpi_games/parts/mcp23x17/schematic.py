"""An expander's sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import EXPANDER_PINS
from rpi_games.wiring import chips
from rpi_games.wiring.buses import spi
from rpi_games.wiring.circuit import GND, V33, Circuit
from rpi_games.wiring.drawings import Loads
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import Sheet


def expander_sheet(circuit: Circuit, config: Config, name: str, loads: Loads) -> Sheet:
    expander = config.expanders[name]
    sheet = Sheet(circuit, f"expander-{name}", f"Expander {name}, at {expander.place}")
    address = {f"A{bit}": V33 if expander.address >> bit & 1 else GND for bit in range(3)}
    hookup = chips.direct({"VDD": V33, "VSS": GND, "RESET": V33} | address)
    for line, (_, branches) in loads.items():
        if line.expander == name:
            hookup[f"GP{EXPANDER_PINS[line.pin]}"] = branches
    sheet.notes = [chips.SEEN_FROM_ABOVE, "An LED's anode is its long leg, the triangle's base."]
    if expander.chip == "mcp23017":
        chip = chips.MCP23017
        for job in ("SDA", "SCL"):
            hookup[job] = [[gpio(config.bus_pins()[f"i2c1 {job}"], f"I²C {job}")]]
        sheet.notes.append("The Pi has its own pull-up resistors on SDA and SCL.")
    else:
        chip = chips.MCP23S17
        hookup |= spi(config, expander.select, "expander", "CS SCK SI SO")
    chips.draw_chip(sheet, (0, 0), name, chip, hookup)
    return sheet
