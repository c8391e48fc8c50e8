"""The amplifier's sheet."""

from rpi_games.wiring import chips, svg
from rpi_games.wiring.circuit import GND, V5, Circuit
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, UP, Sheet
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import SPEAKER, TRACK, capacitor, electrolytic, resistor

LM386 = chips.Pinout("LM386N-1", "GAIN IN− IN+ GND OUT VS BYPASS GAIN", "amplifier")


def sound_sheet(circuit: Circuit, pin: int, machine_title: str) -> Sheet:
    sheet = Sheet(circuit, "sound", f"{machine_title}'s amplifier")
    sheet.label((0, -30), LEFT, gpio(pin, "tone"))
    top = sheet.branch((0, -30), RIGHT, [capacitor("1 µF"), resistor(220_000)])
    sheet.wire(_volume(sheet, top), (200, 0))
    out = _amplifier(sheet)
    sheet.branch(out, DOWN, [resistor(10), capacitor("47 nF"), GND])
    sheet.wire(out, (380, 16))
    sheet.wire(sheet.branch((380, 16), RIGHT, [electrolytic("220 µF")]), (460, 16))
    sheet.branch((460, 16), DOWN, [SPEAKER, GND])
    chips.decouple(sheet, (0, 70), V5)
    sheet.notes = ["Pins 1, 7 and 8 stay open. Put the 100 nF capacitor right at pin 6."]
    return sheet


def _volume(sheet: Sheet, top: Point) -> Point:
    """Returns its wiper."""
    x, y = top
    control = sheet.part("volume control", "Potentiometer, 10 kΩ, logarithmic")
    sheet.shape(top, DOWN, TRACK)
    sheet.line((x + 40, y + 30), (x + 7, y + 30))
    sheet.line((x + 15, y + 26), (x + 7, y + 30), (x + 15, y + 34))
    sheet.text((x - 12, y + 34), "10 kΩ volume", 12, "end")
    for at, name in ((top, "loud end"), ((x + 40, y + 30), "wiper"), ((x, y + 60), "quiet end")):
        sheet.pin(control, at, name)
    sheet.label((x, y + 60), DOWN, GND)
    return x + 40, y + 30


def _amplifier(sheet: Sheet) -> Point:
    """Its + input is at (200, 0). Returns its output."""
    chip = chips.add_chip(sheet, "amplifier", LM386)
    sheet.line((226, -28), (226, 60), (314, 16), (226, -28), fill=svg.PAPER)
    sheet.text((234, 0), "+", 15, "middle")
    sheet.text((234, 32), "−", 15, "middle")
    sheet.text((300, -26), LM386.model, 13, bold=True)
    for name, tip, inwards in (
        ("IN+", (200, 0), RIGHT),
        ("IN−", (200, 32), RIGHT),
        ("VS", (262, -36), DOWN),
        ("GND", (262, 68), UP),
        ("OUT", (340, 16), LEFT),
    ):
        chips.lead(sheet, chip, LM386, name, tip, inwards)
    sheet.label((200, 32), DOWN, GND)
    sheet.label((262, 68), DOWN, GND)
    sheet.label((262, -36), UP, V5)
    return 340, 16
