"""The servo board in the netlist, and its sheet."""

from rpi_games.config.cabinet import Config
from rpi_games.parts.pca9685.config import BoardWiring
from rpi_games.wiring import chips, svg
from rpi_games.wiring.header import gpio
from rpi_games.wiring.netlist import GND, SERVO_V5, V33, Kind, Net, Netlist
from rpi_games.wiring.sheet import LEFT, RIGHT, Sheet

_NAME = "servo board"
_ITEM = "Servo board, 16 channels, I²C, PCA9685"
_SIDE = ("GND", "OE", "SCL", "SDA", "VCC", "V+")
_TERMINAL = {"terminal V+": SERVO_V5, "terminal GND": GND}
_WIDTH, _ROW = 360, 34


def channel_net(channel: int) -> Net:
    return Net(f"servo board channel {channel}")


def connect_board(netlist: Netlist, config: Config, wiring: BoardWiring) -> None:
    outputs = {f"PWM {it}": channel_net(it) for it in sorted((wiring.ramp, wiring.release))}
    if wiring.probe_pin is not None:
        outputs[f"PWM {wiring.probe_channel}"] = gpio(wiring.probe_pin, "servo board probe")
    nets = {it: gpio(config.bus_pins()[f"i2c1 {it}"], f"I²C {it}") for it in ("SDA", "SCL")}
    nets |= {"GND": GND, "VCC": V33} | _TERMINAL | outputs
    netlist.add(_NAME, Kind("module", "PCA9685", _ITEM, (*_SIDE, *_TERMINAL, *outputs)), nets)


def board_sheet(netlist: Netlist, wiring: BoardWiring, machine_title: str) -> Sheet:
    sheet = Sheet(netlist, "servo-board", f"{machine_title}'s servo board")
    part = netlist.parts[_NAME]
    sheet.box((0, 0), _WIDTH, len(_SIDE) * _ROW + 14, rx=4, fill=svg.PAPER)
    sheet.text((150, 98), part.kind.value, 15, "middle", bold=True)
    sheet.text((150, 120), f"address {wiring.address:#x}", 13, "middle")
    for row, pin in enumerate(part.pins[: len(_SIDE)]):
        chips.draw_leg(sheet, pin, (0, 24 + _ROW * row), LEFT)
    for row, pin in enumerate(part.pins[len(_SIDE) :]):
        gap = row >= len(_TERMINAL)
        chips.draw_leg(sheet, pin, (_WIDTH, 24 + _ROW * (row + gap)), RIGHT)
    jumpers = ", ".join(wiring.jumpers)
    sheet.notes = [
        "VCC takes the Pi's 3.3 V, never 5 V. The servos' supply goes to the screw terminal. "
        "The pin V+ carries that supply too, so never join it to the Pi.",
        f"Plug the ramp's servo onto channel {wiring.ramp} and the release's onto channel "
        f"{wiring.release}, each with its brown wire on GND.",
        f"Of the address jumpers, bridge only {jumpers}."
        if jumpers
        else "Leave the address jumpers open.",
        "The board pulls OE low by itself, and has its own resistors on SDA, SCL and each PWM.",
    ]
    if wiring.probe_pin is not None:
        sheet.notes.append(
            f"The wire from channel {wiring.probe_channel} serves only to measure the "
            "oscillator. Take it from the PWM row: the V+ beside it would destroy the Pi."
        )
    return sheet
