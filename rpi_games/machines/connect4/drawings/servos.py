"""The robot's servos, and their supply."""

from rpi_games.machines.connect4.config import ServoWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.circuit import GND, SERVO_V5, Circuit
from rpi_games.wiring.header import gpio
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, Sheet
from rpi_games.wiring.symbols import FUSE, SWITCH, electrolytic, resistor


def servo_sheet(circuit: Circuit, servos: ServoWiring) -> Sheet:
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
