"""The robot's touch screen, servos and amplifier."""

from rpi_games.config.cabinet import Config
from rpi_games.config.connect4 import Display, Servos
from rpi_games.wiring import chips, svg
from rpi_games.wiring.buses import spi
from rpi_games.wiring.circuit import GND, SERVO_V5, V5, V33, Circuit
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, UP, Sheet
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import FUSE, SPEAKER, SWITCH, TRACK, capacitor, electrolytic, resistor

_DISPLAY_PINS = "VCC GND CS RESET DC SDI SCK LED SDO T_CLK T_CS T_DIN T_DO T_IRQ"


def display_sheet(circuit: Circuit, config: Config, display: Display) -> Sheet:
    sheet = Sheet(circuit, "display", "Connect 4's touch screen")
    part = sheet.part("display", "Display module, 320 × 240, SPI, ILI9341 with XPT2046 touch")
    nets = {"DC": gpio(display.dc, "display D/C"), "RESET": gpio(display.reset, "display reset")}
    hookup = chips.direct(nets | {"VCC": V33, "GND": GND, "LED": V33})
    hookup |= spi(config, display.select, "display", "CS SCK SDI")
    hookup |= spi(config, display.touch, "touch", "T_CS T_CLK T_DIN T_DO")
    sheet.box((0, 0), 280, 14 * 30 + 14, rx=4, fill=svg.PAPER)
    sheet.text((180, 205), "ILI9341", 15, "middle", bold=True)
    sheet.text((180, 227), "with XPT2046", 13, "middle")
    for row, name in enumerate(_DISPLAY_PINS.split()):
        chips.draw_leg(sheet, part, (0, 22 + 30 * row), LEFT, name, None, hookup.get(name, ()))
    sheet.notes = [
        "Go by the names printed on your module: their order varies. SDI may be marked MOSI.",
        "Leave SDO open, or the display may drown the touch chip's answers.",
        "A module with its own regulator may need its jumper bridged to run from 3.3 V.",
    ]
    return sheet


def servo_sheet(circuit: Circuit, servos: Servos) -> Sheet:
    sheet = Sheet(circuit, "servos", "Connect 4's servos, on a supply of their own")
    supply = sheet.part("servo supply", "Power supply for the servos, 5 V 3 A, enclosed")
    sheet.box((-190, -24), 110, 118, rx=4, fill=svg.PAPER)
    sheet.text((-140, 26), "Supply", 15, "middle", bold=True)
    sheet.text((-140, 46), "5 V 3 A", 13, "middle")
    for name, y in (("+", 0), ("−", 70)):
        sheet.text((-88, y), name, 15, "end")
        sheet.pin(supply, (-80, y), name)
    sheet.wire((-80, 0), (-60, 0))
    sheet.wire(sheet.branch((-60, 0), RIGHT, [FUSE, SWITCH]), (120, 0), (160, 0))
    sheet.label((160, 0), RIGHT, SERVO_V5)
    sheet.wire(sheet.branch((120, 0), DOWN, [electrolytic("1000 µF")]), (120, 70))
    sheet.wire((-80, 70), (120, 70), (160, 70))
    sheet.label((160, 70), RIGHT, GND)
    _servo(sheet, 170, "ramp", servos.ramp)
    _servo(sheet, 320, "release", servos.release)
    sheet.notes = [
        "Join the supply's − to the Pi's GND. Never join its + to the Pi's 5 V.",
        "Put the 10 kΩ resistors at the servos: they keep them still while the Pi boots.",
        "The fuse suits two micro servos. Bigger ones need a bigger supply, fuse and wire.",
    ]
    return sheet


def _servo(sheet: Sheet, y: float, name: str, pin: int) -> None:
    servo = sheet.part(f"{name} servo", "Servo, micro, 5 V")
    sheet.label((-30, y), LEFT, gpio(pin, f"{name} servo"))
    sheet.wire(sheet.branch((-30, y), RIGHT, [resistor(330)]), (50, y), (226, y))
    sheet.branch((50, y), DOWN, [resistor(10_000), GND])
    sheet.box((260, y - 20), 150, 110, rx=4, fill=svg.PAPER)
    sheet.text((335, y - 32), servo.name, 15, "middle", bold=True)
    sheet.line((226, y), (260, y))
    sheet.pin(servo, (226, y), "signal, orange")
    sheet.text((268, y), "signal, orange")
    chips.draw_leg(sheet, servo, (260, y + 35), LEFT, "+, red", None, [[SERVO_V5]])
    chips.draw_leg(sheet, servo, (260, y + 70), LEFT, "−, brown", None, [[GND]])


def sound_sheet(circuit: Circuit, pin: int) -> Sheet:
    sheet = Sheet(circuit, "sound", "Connect 4's amplifier")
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
    chip = chips.add_chip(sheet, "amplifier", chips.LM386)
    sheet.line((226, -28), (226, 60), (314, 16), (226, -28), fill=svg.PAPER)
    sheet.text((234, 0), "+", 15, "middle")
    sheet.text((234, 32), "−", 15, "middle")
    sheet.text((300, -26), chips.LM386.model, 13, bold=True)
    for name, tip, inwards in (
        ("IN+", (200, 0), RIGHT),
        ("IN−", (200, 32), RIGHT),
        ("VS", (262, -36), DOWN),
        ("GND", (262, 68), UP),
        ("OUT", (340, 16), LEFT),
    ):
        chips.lead(sheet, chip, chips.LM386, name, tip, inwards)
    sheet.label((200, 32), DOWN, GND)
    sheet.label((262, 68), DOWN, GND)
    sheet.label((262, -36), UP, V5)
    return 340, 16
