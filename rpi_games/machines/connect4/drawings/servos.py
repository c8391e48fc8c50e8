"""The robot's servos and their supply: in the netlist, and their sheet."""

from rpi_games.config.chosen import ServoWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.netlist import GND, SERVO_V5, Kind, Netlist, wire
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, UP, Sheet
from rpi_games.wiring.symbols import FUSE, SWITCH, ZENER, electrolytic, resistor

SUPPLY = Kind("supply", "5 V 3 A", "Power supply for the servos, 5 V 3 A, enclosed", ("+", "−"))
SERVO = Kind("servo", "servo", "Servo, 5 V", ("signal, orange", "+, red", "−, brown"))
# A diode in its place would cost the servos half a volt.
GUARD = Kind(
    "mosfet",
    "SUP53P06",
    "SUP53P06-20 (P-channel MOSFET, logic level), TO-220",
    ("gate", "drain", "source"),
    numbered=True,
)
TRIP = Kind(
    "transistor",
    "2N3906",
    "2N3906 (PNP transistor), TO-92",
    ("emitter", "base", "collector"),
    numbered=True,
)


def connect_servos(netlist: Netlist, servos: ServoWiring) -> None:
    _connect_supply(netlist)
    for name, output in (("ramp servo", servos.ramp), ("release servo", servos.release)):
        source = servos.spec.signal(servos, output, name)
        signal = source if source.gpio is None else wire(f"{name} signal")
        netlist.add(name, SERVO, dict(zip(SERVO.pins, (signal, SERVO_V5, GND), strict=True)))
        if signal != source:  # a board has resistors of its own
            # A plug that is turned round puts 5 V on the signal, through the servo.
            netlist.series(name, source, [resistor(1_000)], signal)
            netlist.series(name, signal, [resistor(10_000)], GND)


def _connect_supply(netlist: Netlist) -> None:
    """A MOSFET blocks one way only, so it takes two, back to back, to refuse any wrong supply."""
    plus, switched = wire("servo supply +"), wire("servo supply, switched")
    sources, gates = wire("guards' sources"), wire("guards' gates")
    knee, base = wire("trip, zener"), wire("trip, base")
    netlist.add("servo supply", SUPPLY, {"+": plus, "−": GND})
    netlist.series("servos'", plus, [FUSE, SWITCH], switched)
    for name, drain in (("polarity guard", switched), ("voltage guard", SERVO_V5)):
        netlist.add(name, GUARD, {"gate": gates, "drain": drain, "source": sources})
    netlist.series("gates'", gates, [resistor(10_000)], GND)
    netlist.add("trip", TRIP, {"emitter": sources, "base": base, "collector": gates})
    netlist.series("trip", sources, [resistor(2_200)], knee)
    netlist.series("trip", knee, [ZENER], GND)
    netlist.series("trip", knee, [resistor(10_000)], base)
    netlist.series("servos'", SERVO_V5, [electrolytic("1000 µF")], GND)


def servo_sheet(netlist: Netlist) -> Sheet:
    sheet = Sheet(netlist, "servos", "Connect 4's servos, on a supply of their own")
    supply = netlist.parts["servo supply"]
    sheet.box((-190, -24), 110, 138, rx=4, fill=svg.PAPER)
    sheet.text((-140, 36), "Supply", 15, "middle", bold=True)
    sheet.text((-140, 56), supply.kind.value, 13, "middle")
    for pin, y in zip(supply.pins, (0, 90), strict=True):
        sheet.text((-88, y), pin.name, 15, "end")
        sheet.pin(pin, (-80, y))
    sheet.wire((-80, 0), (-60, 0))
    sheet.wire(sheet.series((-60, 0), RIGHT, "servos' 2 A fuse"), (80, 0))
    sheet.label((-80, 90), RIGHT, GND)
    _guard(sheet, 156, "polarity guard", "drain", "source")
    _guard(sheet, 626, "voltage guard", "source", "drain")
    sheet.wire((232, 0), (260, 0), (461, 0), (550, 0))
    sheet.wire((156, 66), (156, 190), (461, 190), (626, 190), (626, 66))
    sheet.series((626, 190), DOWN, "gates' 10 kΩ")
    _trip(sheet)
    sheet.wire((702, 0), (730, 0), (770, 0))
    sheet.series((730, 0), DOWN, "servos' 1000 µF")
    sheet.label((770, 0), RIGHT, SERVO_V5)
    _servo(sheet, 280, "ramp servo")
    _servo(sheet, 430, "release servo")
    sheet.notes = [
        "Join the supply's − to the Pi's GND. Never join its + to the Pi's 5 V.",
        "The MOSFETs stay off if the supply is the wrong way round. Above about 6.7 V the zener "
        "conducts, and the 2N3906 turns them off. Their metal tabs must not touch.",
        "The servos' 10 kΩ resistors keep them still while the Pi boots."
        if "ramp servo 10 kΩ" in netlist.parts
        else "The servos' plugs go onto their board, which passes this supply on to them.",
        "The fuse suits two standard servos, since they move one at a time.",
    ]
    return sheet


def _guard(sheet: Sheet, x: float, name: str, left: str, right: str) -> None:
    part = sheet.netlist.parts[name]
    sheet.box((x - 50, -16), 100, 56, rx=4, fill=svg.PAPER)
    sheet.text((x, -48), name, 13, "middle", bold=True)
    sheet.text((x, -29), part.kind.value, 13, "middle")
    for pin, tip, inwards, at in (
        (left, (x - 76, 0), RIGHT, (x - 40, 0)),
        (right, (x + 76, 0), LEFT, (x + 40, 0)),
        ("gate", (x, 66), UP, (x, 29)),
    ):
        chips.lead(sheet, part, pin, tip, inwards)
        sheet.text(at, pin[0].upper(), 13, "middle")


def _trip(sheet: Sheet) -> None:
    part = sheet.netlist.parts["trip"]
    sheet.wire(sheet.series((260, 0), DOWN, "trip 2.2 kΩ"), (260, 80), (340, 80))
    sheet.series((260, 80), DOWN, "trip 6.2 V zener")
    sheet.series((340, 80), RIGHT, "trip 10 kΩ")
    sheet.box((426, 50), 70, 60, rx=4, fill=svg.PAPER)
    sheet.text((504, 71), part.name, 13, bold=True)
    sheet.text((504, 90), part.kind.value, 13)
    for pin, tip, inwards, at in (
        ("emitter", (461, 24), DOWN, (461, 61)),
        ("base", (400, 80), RIGHT, (436, 80)),
        ("collector", (461, 136), UP, (461, 99)),
    ):
        chips.lead(sheet, part, pin, tip, inwards)
        sheet.text(at, pin[0].upper(), 13, "middle")
    sheet.wire((461, 0), (461, 24))
    sheet.wire((461, 136), (461, 190))


def _servo(sheet: Sheet, y: float, name: str) -> None:
    signal, *supply = sheet.netlist.parts[name].pins
    sheet.box((260, y - 20), 150, 110, rx=4, fill=svg.PAPER)
    sheet.text((335, y - 32), name, 15, "middle", bold=True)
    sheet.line((226, y), (260, y))
    sheet.pin(signal, (226, y))
    sheet.text((268, y), signal.name)
    if signal.net and signal.net.labelled:
        sheet.label_of(signal, LEFT)
    else:
        sheet.wire(sheet.between((-30, y), RIGHT, f"{name} 1 kΩ"), (50, y), (226, y))
        sheet.series((50, y), DOWN, f"{name} 10 kΩ")
    for row, pin in enumerate(supply, 1):
        chips.draw_leg(sheet, pin, (260, y + 35 * row), LEFT)
