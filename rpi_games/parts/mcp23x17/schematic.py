"""An expander's sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.parts.mcp23x17.config import ExpanderTable
from rpi_games.wiring import chips
from rpi_games.wiring.buses import spi
from rpi_games.wiring.circuit import GND, V33, Circuit
from rpi_games.wiring.drawings import Loads
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import Sheet


def _pinout(model: str, bus_pins: str, remark: str) -> chips.Pinout:
    port_a, port_b = (" ".join(f"GP{port}{bit}" for bit in range(8)) for port in "AB")
    return chips.Pinout(
        model, f"{port_b} VDD VSS {bus_pins} A0 A1 A2 RESET INTB INTA {port_a}", remark
    )


MCP23S17 = _pinout("MCP23S17", "CS SCK SI SO", "SPI expander")
MCP23017 = _pinout("MCP23017", "NC SCL SDA NC", "I²C expander")


def expander_sheet(circuit: Circuit, config: Config, name: str, loads: Loads) -> Sheet:
    expander = config.chips_of(ExpanderTable)[name]
    sheet = Sheet(circuit, f"expander-{name}", f"Expander {name}, at {expander.place}")
    address = {f"A{bit}": V33 if expander.address >> bit & 1 else GND for bit in range(3)}
    hookup = chips.direct({"VDD": V33, "VSS": GND, "RESET": V33} | address)
    for line, (_, branches) in loads.items():
        if line.chip == name:
            hookup[f"GP{line.pin_name}"] = branches
    sheet.notes = [chips.SEEN_FROM_ABOVE, "An LED's anode is its long leg, the triangle's base."]
    if expander.chip == "mcp23017":
        chip = MCP23017
        for job in ("SDA", "SCL"):
            hookup[job] = [[gpio(config.bus_pins()[f"i2c1 {job}"], f"I²C {job}")]]
        sheet.notes.append("The Pi has its own pull-up resistors on SDA and SCL.")
    else:
        chip = MCP23S17
        hookup |= spi(config, expander.select, "expander", "CS SCK SI SO")
    chips.draw_chip(sheet, (0, 0), name, chip, hookup)
    return sheet
