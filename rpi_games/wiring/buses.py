"""The sheets that all machines share: the buses, and lines on the header."""

from collections.abc import Sequence

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.wiring import chips
from rpi_games.wiring.circuit import GND, Circuit, Net
from rpi_games.wiring.drawings import Loads
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import LEFT, RIGHT, Branch, Sheet
from rpi_games.wiring.symbols import resistor


def spi(config: Config, select: Select, chip: str, pins: str) -> dict[str, Sequence[Branch]]:
    """`pins` names the chip's select, clock, data in and data out, if that is used."""
    nets = [gpio(config.select_pins()[select], f"{chip} select")]
    nets += [Net(f"SPI{select.bus} {job}") for job in ("clock", "MOSI", "MISO")]
    return chips.direct(dict(zip(pins.split(), nets, strict=False)))


def spi_sheet(circuit: Circuit, config: Config, bus: int) -> Sheet:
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


def header_sheets(circuit: Circuit, loads: Loads) -> list[Sheet]:
    sheet = Sheet(circuit, "header-lines", "Wired straight to the header")
    y = 0
    for line, (use, branches) in loads.items():
        if line.chip is None:
            sheet.label((0, y), LEFT, gpio(line.pin, use))
            sheet.wire((0, y), (30, y))
            chips.draw_branches(sheet, (30, y), RIGHT, branches)
            y += chips.ROW * len(branches) + 4
    return [sheet] if y else []
