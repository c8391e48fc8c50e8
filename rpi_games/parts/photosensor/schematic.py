"""The seven photosensors, read through comparators or an ADC."""

from rpi_games.config.cabinet import Config
from rpi_games.parts.mcp3008.schematic import draw_adc
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.circuit import GND, V5, V33, Circuit, Component, Net
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, UP, Sheet, step
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import INFRARED_LED, capacitor, resistor, trimmer

_REFERENCE = Net("1.03 V")
_COLUMNS = range(1, 8)
_WIPER = "Join each trimmer's middle leg to one of its ends."
_TRIMMING = {
    "high": "With the column clear, set its trimmer for 0.5 V at the collector. A passing disc "
    "must raise that above 1.1 V.",
    "low": "With the column clear, set its trimmer for 2 V at the collector. A passing disc must "
    "lower that below 0.9 V.",
}

LM339 = chips.Pinout(
    "LM339", "OUT2 OUT1 VCC IN1− IN1+ IN2− IN2+ IN3− IN3+ IN4− IN4+ GND OUT4 OUT3", "comparator"
)


def sheets(
    circuit: Circuit, config: Config, sensors: SensorWiring, machine_title: str
) -> list[Sheet]:
    title = f"{machine_title}'s sensors"
    if sensors.adc is None:
        return [_comparator_sheet(circuit, sensors, title, n) for n in (1, 2)]
    sheet = Sheet(circuit, "sensors", title)
    for n in _COLUMNS:
        collector = _sensor(sheet, ((n - 1) % 3 * 340, (n - 1) // 3 * 330), n)
        sheet.label(collector, RIGHT, Net(f"column {n}"))
    sheet.notes = [_TRIMMING[sensors.active], _WIPER]
    adc = Sheet(circuit, "sensor-adc", f"The sensors' ADC, at {sensors.adc}")
    inputs = chips.direct({f"CH{n - 1}": Net(f"column {n}") for n in _COLUMNS})
    draw_adc(adc, (0, 0), "sensor ADC", config, sensors.adc, inputs)
    adc.notes = [chips.SEEN_FROM_ABOVE]
    return [sheet, adc]


def _comparator_sheet(circuit: Circuit, sensors: SensorWiring, title: str, number: int) -> Sheet:
    columns = _COLUMNS[4 * number - 4 : 4 * number]
    sheet = Sheet(circuit, f"sensors-{number}", f"{title}, columns {columns[0]} to {columns[-1]}")
    chip = chips.add_chip(sheet, f"CMP{number}", LM339)
    for unit, n in enumerate(columns, 1):
        x, y = collector = _sensor(sheet, (0, (unit - 1) * 330), n)
        sheet.wire(collector, (x + 100, y), (x + 130, y))
        minus, out = _comparator(sheet, (x + 130, y), chip, unit)
        sheet.label(minus, LEFT, _REFERENCE)
        sheet.wire((x + 100, y), (x + 100, y - 60), (x + 150, y - 60))
        corner = (out[0], y - 60)
        sheet.wire(sheet.branch((x + 150, y - 60), RIGHT, [resistor(1_000_000)]), corner, out)
        sheet.branch(corner, UP, [resistor(10_000), V33])
        sheet.label(out, RIGHT, gpio(sensors.pins[n - 1], f"column {n} sensor"))
    y = len(columns) * 330 - 20
    _supply(sheet, (0, y), chip)
    if number == 1:
        _reference(sheet, (340, y))
    else:
        sheet.text((360, y - 10), "The spare comparator", 13, "middle", svg.GREY)
        minus, _ = _comparator(sheet, (310, y + 40), chip, 4)
        sheet.label((310, y + 40), LEFT, GND)
        sheet.label(minus, LEFT, _REFERENCE)
    sheet.notes = [
        _TRIMMING[sensors.active],
        _WIPER,
        "The LM339 runs from 3.3 V; only the LEDs take 5 V.",
    ]
    return sheet


def _sensor(sheet: Sheet, at: Point, column: int) -> Point:
    """Returns the end of a wire from its collector."""
    x, y = at
    part = sheet.part(f"sensor {column}", "RPR-220 (reflective photosensor)")
    sheet.box((x - 22, y + 118), 134, 68, rx=6, fill=svg.PAPER, stroke=svg.GREY)
    sheet.text((x + 122, y + 166), f"Column {column}", 15, bold=True)
    sheet.text((x + 122, y + 183), "RPR-220", 12)
    sheet.label((x, y - 30), UP, V5)
    sheet.wire(sheet.branch((x, y - 30), DOWN, [resistor(330)]), (x, y + 122))
    sheet.shape((x, y + 122), DOWN, INFRARED_LED)
    sheet.label((x + 90, y - 30), UP, V33)
    top = sheet.branch((x + 90, y - 30), DOWN, [resistor(2_200), trimmer(100_000)])
    sheet.wire(top, (x + 90, y + 102), (x + 90, y + 122))
    sheet.wire((x + 90, y + 102), (x + 130, y + 102))
    transistor = "M0 0V12L-18 24M-18 15V45M-18 36L0 48V60M-4 40L0 48H-9"
    sheet.add("path", d=transistor, transform=f"translate({x + 90:g} {y + 122:g})")
    for left, upper, lower in ((x, "anode", "cathode"), (x + 90, "collector", "emitter")):
        sheet.pin(part, (left, y + 122), upper)
        sheet.pin(part, (left, y + 182), lower)
        sheet.wire((left, y + 182), (left, y + 190))
        sheet.label((left, y + 190), DOWN, GND)
    return x + 130, y + 102


def _comparator(sheet: Sheet, plus: Point, chip: Component, unit: int) -> tuple[Point, Point]:
    """Returns its − input and its output."""
    x, y = plus
    sheet.line(
        (x + 26, y - 18), (x + 26, y + 50), (x + 90, y + 16), (x + 26, y - 18), fill=svg.PAPER
    )
    sheet.text((x + 34, y), "+", 15, "middle")
    sheet.text((x + 34, y + 32), "−", 15, "middle")
    sheet.text((x + 62, y + 48), chip.name, 13, bold=True)
    sheet.text((x + 62, y + 64), LM339.model, 12)
    minus, out = (x, y + 32), (x + 116, y + 16)
    for at, way, name in ((plus, RIGHT, "IN{}+"), (minus, RIGHT, "IN{}−"), (out, LEFT, "OUT{}")):
        chips.lead(sheet, chip, LM339, name.format(unit), at, way)
    return minus, out


def _supply(sheet: Sheet, at: Point, chip: Component) -> None:
    x, y = at
    sheet.box((x - 22, y + 26), 70, 44, rx=4, fill=svg.PAPER)
    sheet.text((x + 13, y + 48), chip.name, 13, "middle", bold=True)
    for name, end, way, rail in (("VCC", y, UP, V33), ("GND", y + 96, DOWN, GND)):
        chips.lead(sheet, chip, LM339, name, (x + 13, end), (0, -way[1]))
        sheet.label((x + 13, end), way, rail)
    chips.decouple(sheet, (x + 90, y + 18))


def _reference(sheet: Sheet, at: Point) -> None:
    sheet.label(at, UP, V33)
    middle = sheet.branch(at, DOWN, [resistor(22_000)])
    sheet.branch(middle, DOWN, [resistor(10_000), GND])
    corner = step(middle, RIGHT, 90)
    sheet.wire(middle, corner)
    sheet.branch(corner, DOWN, [capacitor("100 nF"), GND])
    sheet.label(corner, RIGHT, _REFERENCE)
