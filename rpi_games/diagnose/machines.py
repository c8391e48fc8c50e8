"""Each machine's own parts: what its inputs read at rest, and whether its outputs can be had."""

from collections.abc import Iterator
from functools import partial

from rpi_games.core.clock import VirtualClock
from rpi_games.diagnose.faults import (
    BUTTON_CLOSED,
    END_STOPS_OPEN,
    SENSOR_COVERED,
    SENSORS_INVERTED,
)
from rpi_games.diagnose.findings import Check, Finding, failed, passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.machines.connect4.config import Connect4Section, Connect4Wiring
from rpi_games.machines.dual_line.checks import check_sockets
from rpi_games.machines.dual_line.config import DualLineWiring
from rpi_games.machines.dual_line.sockets import Sockets
from rpi_games.parts.mcp3008 import driver as adc
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.parts.photosensor.on_adc import AdcSensors
from rpi_games.parts.photosensor.on_gpio import claim_sensors
from rpi_games.parts.pwm.driver import prepare_patiently


def machine_checks(hardware: Hardware, machine: str) -> Iterator[Check]:
    """Each check raises PartDown if it cannot reach what it is to look at."""
    section = hardware.config.machines[machine]
    if isinstance(section.wiring, PanelWiring):
        yield partial(_buttons, hardware, machine, section.wiring)
    if isinstance(section.wiring, DualLineWiring):
        yield partial(_sockets, hardware, machine, section.wiring)
    if isinstance(section, Connect4Section):
        yield partial(_screen_and_tone, hardware, section.wiring)
        yield partial(_sensors, hardware, section.wiring.sensors)
        yield partial(_servos, hardware, section)
        if not section.robot.end_stops_confirmed:
            yield lambda: iter([failed(END_STOPS_OPEN("servos"))])


def _buttons(hardware: Hardware, machine: str, wiring: PanelWiring) -> Iterator[Finding]:
    ports = hardware.ports(machine)
    for port in ports.values():
        port.check()
    closed = [
        failed(BUTTON_CLOSED(f"{machine}.{button}", place=line.place))
        for button, line in wiring.button_lines().items()
        if ports[line.expander].read() >> line.pin & 1
    ]
    yield from closed or [passed("buttons", machine, f"No button of {machine} reads as pressed.")]


def _sockets(hardware: Hardware, machine: str, wiring: DualLineWiring) -> Iterator[Finding]:
    ports, device = hardware.ports(machine), hardware.spi(wiring.adc)
    for line in wiring.multiplexer:
        ports[line.expander].check()
    counts = Sockets(wiring, ports, device).counts()
    adc.require_answer(device, counts, "sockets")
    yield from check_sockets(wiring, counts)


def _screen_and_tone(hardware: Hardware, wiring: Connect4Wiring) -> Iterator[Finding]:
    display = wiring.display
    hardware.spi(display.select).open()
    for number, high in ((display.dc, False), (display.reset, True), (wiring.tone, False)):
        hardware.pins.claim_output(number, high)
    text = f"The display's bus ({display.select}) and pins can be used."
    yield passed("display", "display", text)


def _sensors(hardware: Hardware, wiring: SensorWiring) -> Iterator[Finding]:
    if wiring.adc:
        sensors = AdcSensors(wiring, hardware, VirtualClock(), lambda event: None)
        places = {column: f"CH{column - 1} of {wiring.adc}" for column in sensors.covered()}
    else:
        claim_sensors(hardware.pins, wiring)
        places = {
            column: f"gpio{number}"
            for column, number in enumerate(wiring.pins, 1)
            if hardware.pins.read(number) == (wiring.active == "high")
        }
    if len(places) == len(wiring.pins):
        other = "low" if wiring.active == "high" else "high"
        yield failed(SENSORS_INVERTED("sensors", other=other))
    elif places:
        yield from (failed(SENSOR_COVERED(str(it), place=place)) for it, place in places.items())
    else:
        yield passed("sensors", "sensors", "All seven photosensors read as clear.")


def _servos(hardware: Hardware, section: Connect4Section) -> Iterator[Finding]:
    for channel in hardware.servo_channels(section.wiring.servos).values():
        if hardware.in_use:
            channel.prepare()
        else:
            prepare_patiently(channel, hardware.host.sleep)
    yield passed("servos", "servos", "Both servos' pulses can be set. Neither was moved.")
