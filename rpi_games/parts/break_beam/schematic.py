"""Break-beams in the netlist, and their sheet."""

from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.wiring import svg
from rpi_games.wiring.header import gpio
from rpi_games.wiring.netlist import GND, V33, Kind, Net, Netlist, Part
from rpi_games.wiring.sheet import DOWN, RIGHT, UP, Sheet
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import resistor

EMITTER = Kind(
    "sensor",
    "emitter",
    "Infrared break-beam's emitter, 3 mm, for 3.3 V, with its own resistor (sold with its "
    "receiver, as Adafruit 2167)",
    ("+, red", "−, black"),
)
RECEIVER = Kind(
    "sensor",
    "receiver",
    "Infrared break-beam's receiver, 3 mm, for 3.3 V, open collector",
    ("+, red", "−, black", "signal, white"),
)
NEVER_5_V = (
    "The emitter has two wires and the receiver three; its signal wire may be yellow. Both run "
    "from 3.3 V. Never pull a signal up to 5 V."
)
_PULL_UPS = {
    False: "The Pi pulls each signal up, so an unplugged receiver reads as a clear column. With "
    "resistors = true in the config, this sheet has a resistor that shows it at once.",
    True: "Solder each resistor at its receiver, beyond any plug. The Pi then notices at once "
    "when that receiver is unplugged.",
}


def connect_beam(netlist: Netlist, name: str, signal: Net) -> None:
    """Adds `NAME emitter` and `NAME receiver`."""
    netlist.add(f"{name} emitter", EMITTER, dict(zip(EMITTER.pins, (V33, GND), strict=True)))
    nets = dict(zip(RECEIVER.pins, (V33, GND, signal), strict=True))
    netlist.add(f"{name} receiver", RECEIVER, nets)


def connect_beams(netlist: Netlist, sensors: SensorWiring) -> None:
    for column, pin in enumerate(sensors.pins, 1):
        signal = gpio(pin, f"column {column} sensor")
        connect_beam(netlist, f"beam {column}", signal)
        if sensors.resistors:
            netlist.series(f"beam {column}", signal, [resistor(4_700)], V33)


def beams_sheet(netlist: Netlist, sensors: SensorWiring, machine_title: str) -> Sheet:
    sheet = Sheet(netlist, "beams", f"{machine_title}'s break-beams")
    for index in range(len(sensors.pins)):
        name, at = f"beam {index + 1}", (index // 4 * 640, index % 4 * 190)
        fork = draw_beam(sheet, at, name, f"Column {index + 1}")
        if sensors.resistors:
            sheet.series(fork, UP, f"{name} 4.7 kΩ")
    sheet.notes = [NEVER_5_V, _PULL_UPS[sensors.resistors]]
    return sheet


def draw_beam(sheet: Sheet, at: Point, name: str, caption: str) -> Point:
    """Returns a point on its signal's wire."""
    x, y = at
    emitter, receiver = (sheet.netlist.parts[f"{name} {it}"] for it in ("emitter", "receiver"))
    _module(sheet, (x, y), emitter)
    _module(sheet, (x + 200, y), receiver)
    sheet.line((x + 46, y), (x + 152, y), stroke=svg.RED, stroke_dasharray="2 6")
    sheet.line((x + 144, y - 5), (x + 152, y), (x + 144, y + 5), stroke=svg.RED)
    sheet.text((x + 100, y - 18), caption, 15, "middle", bold=True)
    signal = receiver.pin(RECEIVER.pins[2])
    sheet.pin(signal, (x + 240, y))
    sheet.text((x + 246, y + 11), "white", 11, fill=svg.GREY)
    sheet.wire((x + 240, y), (x + 300, y), (x + 330, y))
    sheet.label((x + 330, y), RIGHT, receiver.net(signal.name))
    return x + 300, y


def _module(sheet: Sheet, middle: Point, part: Part) -> None:
    x, y = middle
    sheet.box((x - 40, y - 18), 80, 36, rx=5, fill=svg.PAPER)
    sheet.text(middle, part.kind.value, 13, "middle")
    for pin, way, colour in zip(part.pins, (UP, DOWN), ("red", "black"), strict=False):
        edge, tip = (x, y + 18 * way[1]), (x, y + 38 * way[1])
        sheet.line(edge, tip)
        sheet.text((x + 6, y + 29 * way[1]), colour, 11, fill=svg.GREY)
        sheet.pin(pin, tip)
        sheet.label_of(pin, way)
