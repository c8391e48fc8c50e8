"""The sheets that all machines share: the buses, the expanders and lines on the header."""

from collections.abc import Sequence

from rpi_games.config.cabinet import Config
from rpi_games.config.parts import EXPANDER_PINS, Select
from rpi_games.wiring import chips
from rpi_games.wiring.circuit import GND, V33, Circuit, Net
from rpi_games.wiring.header import gpio
from rpi_games.wiring.kit import Loads
from rpi_games.wiring.sheet import LEFT, RIGHT, Branch, Sheet
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import resistor


def spi(config: Config, select: Select, chip: str, pins: str) -> dict[str, Sequence[Branch]]:
    """`pins` names the chip's select, clock, data in and data out, if that is used."""
    nets = [gpio(config.select_pins()[select], f"{chip} select")]
    nets += [Net(f"SPI{select.bus} {job}") for job in ("clock", "MOSI", "MISO")]
    return chips.direct(dict(zip(pins.split(), nets, strict=False)))


def draw_adc(
    sheet: Sheet, at: Point, name: str, config: Config, select: Select, inputs: chips.Hookup
) -> None:
    grounded = [f"CH{channel}" for channel in range(8)] + ["AGND", "DGND"]
    hookup = chips.direct(dict.fromkeys(grounded, GND) | {"VDD": V33, "VREF": V33})
    hookup |= spi(config, select, name, "CS CLK DIN DOUT")
    chips.draw_chip(sheet, at, name, chips.MCP3008, {**hookup, **inputs})


def bus_sheets(circuit: Circuit, config: Config) -> list[Sheet]:
    buses = sorted({select.bus for select in config.select_pins()})
    return [_spi_sheet(circuit, config, bus) for bus in buses]


def _spi_sheet(circuit: Circuit, config: Config, bus: int) -> Sheet:
    sheet = Sheet(circuit, f"spi{bus}", f"The SPI{bus} bus, at the Pi's end")
    for row, job in enumerate(("clock", "MOSI", "MISO")):
        net = Net(f"SPI{bus} {job}")
        sheet.label((0, row * 48), LEFT, gpio(config.bus_pins()[f"spi{bus} {job}"], net.name))
        sheet.wire((0, row * 48), (30, row * 48))
        # SPI1 runs to the panels, far enough to ring.
        branches: list[Branch] = [[resistor(100), net] if bus and job != "MISO" else [net]]
        branches += [[resistor(47_000), GND]] if job == "MISO" else []
        chips.draw_branches(sheet, (30, row * 48), RIGHT, branches)
    sheet.notes = [
        "Keep the bus under half a metre, with a ground wire beside the clock.",
        "The 47 kΩ resistor makes a missing chip read as silence, not as noise.",
    ]
    return sheet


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


def header_sheets(circuit: Circuit, loads: Loads) -> list[Sheet]:
    sheet = Sheet(circuit, "header-lines", "Wired straight to the header")
    y = 0
    for line, (use, branches) in loads.items():
        if line.expander is None:
            sheet.label((0, y), LEFT, gpio(line.pin, use))
            sheet.wire((0, y), (30, y))
            chips.draw_branches(sheet, (30, y), RIGHT, branches)
            y += chips.ROW * len(branches) + 4
    return [sheet] if y else []
