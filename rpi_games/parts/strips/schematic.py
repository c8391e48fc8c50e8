"""A strip, its level shifter and its supply: in the netlist, and their sheet."""

import math

from rpi_games.config.cabinet import Config
from rpi_games.parts.strips.layout import Layout
from rpi_games.wiring import chips, svg
from rpi_games.wiring.buses import spi
from rpi_games.wiring.netlist import GND, Kind, Net, Netlist, chip, wire
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, Sheet
from rpi_games.wiring.symbols import FUSE, electrolytic, resistor

SHIFTER = chip("74AHCT125", "1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC", "3.3 V to 5 V")
_FAR_END = "5V, far end"
_ACROSS, _CELL = 6, 150  # of the map of the LEDs
_ONE_FEED_LEDS = 60


def _amps(layout: Layout) -> int:
    return math.ceil(layout.worst_ma / 1000)


def connect_strip(netlist: Netlist, config: Config, name: str) -> None:
    layout = Layout.of(config, name)
    table, owner, amps = layout.table, f"strip {name}", _amps(layout)
    bus = spi(config, table.select, "strip", "select clock MOSI MISO", shared=name)
    rail, plus = Net(f"{owner} 5 V"), wire(f"{owner} supply +")
    item = (
        f"Power supply for the strip {name}, 5 V {amps} A, enclosed (its lamps draw up to "
        f"{layout.lit_ma} mA; all white would be {layout.worst_ma} mA)"
    )
    supply = Kind("supply", f"5 V {amps} A", item, ("+", "−"))
    netlist.add(f"{owner} supply", supply, {"+": plus, "−": GND})
    item = f"Fuse, {amps} A slow-blow, with holder"
    netlist.series(owner, plus, [Kind("fuse", f"{amps} A fuse", item, symbol=FUSE.symbol)], rail)
    netlist.series(owner, rail, [electrolytic("1000 µF")], GND)

    # A spare gate's input may not float.
    gates = {f"{gate}{pin}": GND for gate in "1234" for pin in ("OE", "A")}
    pads = {"5V": rail}
    signals = [("DIN", "MOSI")] if table.chip == "ws2812" else [("DI", "MOSI"), ("CI", "clock")]
    for gate, (pad, job) in enumerate(signals, 1):
        shifted, pads[pad] = wire(f"{owner} {pad}, shifted"), Net(f"{owner} {pad}")
        gates |= {f"{gate}A": bus[job], f"{gate}Y": shifted}
        # An APA102's megahertz would not get through the 330 Ω that guards a WS2812.
        ohms = 330 if table.chip == "ws2812" else 100
        netlist.series(f"{owner} {job}", shifted, [resistor(ohms)], pads[pad])
    chips.add_chip(netlist, f"{owner} shifter", SHIFTER, gates | {"GND": GND, "VCC": rail}, rail)
    pads["GND"] = GND
    if table.sense:
        # Over the bus's own 47 kΩ, 5 V becomes 3.2 V, or 2.3 V with the Pi's pull-down too.
        pads[_FAR_END] = Net(f"{owner} far end")
        netlist.series(f"{owner} sense", pads[_FAR_END], [resistor(27_000)], bus["MISO"])
    model = table.chip.upper()
    item = f"LED strip or string, {model}, 5 V, RGB, {layout.leds} LEDs"
    netlist.add(owner, Kind("strip", model, item, tuple(pads)), pads)


def strip_sheet(netlist: Netlist, config: Config, name: str) -> Sheet:
    layout, owner = Layout.of(config, name), f"strip {name}"
    table = layout.table
    sheet = Sheet(netlist, f"strip-{name}", f"Strip {name}, alone on SPI{table.select.bus}")
    chips.draw_chip(sheet, (0, 0), f"{owner} shifter")
    _supply(sheet, owner, -400, 470)
    _strip(sheet, owner, 260, 460)
    _map(sheet, layout, -400, 690)
    sheet.notes = [
        f"With every lamp lit it draws about {layout.lit_ma} mA, at a brightness of "
        f"{table.brightness} %. Noise can turn it all white, which is {layout.worst_ma} mA: "
        "choose the supply and its wires for that.",
        "Join the supply's − to the Pi's GND. Never join its + to the Pi's 5 V.",
        "The data goes in where the strip's arrows start. Put the 1000 µF capacitor and the "
        "resistor of each signal right there.",
        chips.SEEN_FROM_ABOVE,
    ]
    if layout.leds > _ONE_FEED_LEDS:
        sheet.notes.insert(1, f"Feed 5 V and GND in again after every {_ONE_FEED_LEDS} LEDs.")
    if table.sense:
        sheet.notes.insert(1, "Fit the 47 kΩ resistor of the bus first: without it MISO gets 5 V.")
    return sheet


def _supply(sheet: Sheet, owner: str, x: float, y: float) -> None:
    supply = sheet.netlist.parts[f"{owner} supply"]
    sheet.box((x, y - 24), 110, 138, rx=4, fill=svg.PAPER)
    sheet.text((x + 50, y + 36), "Supply", 15, "middle", bold=True)
    sheet.text((x + 50, y + 56), supply.kind.value, 13, "middle")
    for pin, down in zip(supply.pins, (0, 90), strict=True):
        sheet.text((x + 102, y + down), pin.name, 15, "end")
        sheet.pin(pin, (x + 110, y + down))
    sheet.label((x + 110, y + 90), RIGHT, GND)
    sheet.wire((x + 110, y), (x + 130, y))
    fuse = next(it for it in sheet.netlist.pins(supply.net("+")) if it.part.inline)
    sheet.wire(sheet.series((x + 130, y), RIGHT, fuse, label=False), (x + 250, y), (x + 290, y))
    sheet.series((x + 250, y), DOWN, f"{owner} 1000 µF")
    sheet.label((x + 290, y), RIGHT, sheet.netlist.parts[owner].net("5V"))


def _strip(sheet: Sheet, owner: str, x: float, y: float) -> None:
    part = sheet.netlist.parts[owner]
    near = [pin for pin in part.pins if pin.name != _FAR_END]
    sheet.box((x, y - 20), 200, 35 * len(near) + 5, rx=4, fill=svg.PAPER)
    sheet.text((x + 100, y - 34), f"{owner}, {part.kind.value}", 15, "middle", bold=True)
    sheet.line((x + 70, y + 35), (x + 130, y + 35))
    sheet.line((x + 120, y + 29), (x + 130, y + 35), (x + 120, y + 41))
    for row, pin in enumerate(near):
        chips.draw_leg(sheet, pin, (x, y + 35 * row), LEFT)
    if _FAR_END in part.kind.pins:
        chips.draw_leg(sheet, part.pin(_FAR_END), (x + 200, y), RIGHT)


def _map(sheet: Sheet, layout: Layout, left: float, top: float) -> None:
    """Each LED that has a lamp, with its number, its lamps and their colours."""
    sheet.text((left, top - 40), "Its lamps. The LED where the data goes in is 0.", 15, bold=True)
    used = sorted({line.pin for line in layout.lamps.values()})
    of_one_machine = len({lamp.partition(".")[0] for lamp in layout.lamps}) == 1
    across, cell = (_ACROSS, _CELL) if of_one_machine else (_ACROSS * 2 // 3, _CELL * 3 // 2)
    for start in range(0, len(used), across):
        row = {led: layout.on(led) for led in used[start : start + across]}
        height = 26 + 20 * max(map(len, row.values()))
        for column, (led, lamps) in enumerate(row.items()):
            x = left + column * cell
            sheet.box((x, top - 16), cell - 8, height + 4, rx=4, stroke=svg.GREY)
            sheet.text((x + 8, top), f"LED {led}", 13, bold=True)
            for line, (lamp, colour) in enumerate(lamps.items(), 1):
                sheet.circle((x + 14, top + 20 * line), 6, fill=f"#{colour:06x}")
                words = lamp.partition(".")[2] if of_one_machine else lamp
                sheet.text((x + 26, top + 20 * line), words, 13)
        top += height + 12
