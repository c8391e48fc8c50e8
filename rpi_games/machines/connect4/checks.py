"""`doctor`'s checks on the robot: what its inputs read, and whether its outputs can be had."""

from collections.abc import Iterator
from functools import partial

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Check, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.machines.connect4.config import Connect4Section, Connect4Wiring
from rpi_games.machines.connect4.findings import END_STOPS_UNCHECKED
from rpi_games.machines.connect4.servos import servo_channels
from rpi_games.parts.break_beam.checks import check_beams
from rpi_games.parts.hopper_sensor.checks import check_hopper
from rpi_games.parts.photosensor.checks import check_sensors, sensor_adc_check
from rpi_games.parts.pwm.driver import prepare_patiently

_SERVOS = Message("connect4.servos-usable", "Both servos' pulses can be set. Neither was moved.")


def checks(hardware: Hardware, machine: str) -> Iterator[Check]:
    section = hardware.config.section(machine, Connect4Section)
    wiring = section.wiring
    for part in wiring.chosen_parts():
        yield from part.spec.own_checks(hardware, part)
    if not wiring.robot:
        return
    if wiring.sensors.adc:
        yield sensor_adc_check(hardware.spi(wiring.sensors.adc))
    check = check_beams if wiring.sensors.beams else check_sensors
    yield partial(check, hardware, wiring.sensors, f"{machine}.wiring.sensors")
    if wiring.hopper.pin:
        yield partial(check_hopper, hardware, wiring.hopper)
    yield partial(_servos, hardware, wiring)
    if not section.robot.end_stops_confirmed:
        yield lambda: [END_STOPS_UNCHECKED("servos")]


def _servos(hardware: Hardware, wiring: Connect4Wiring) -> Iterator[Outcome]:
    for channel in servo_channels(hardware, wiring.servos).values():
        if hardware.in_use:
            channel.prepare()
        else:
            prepare_patiently(channel, hardware.host.sleep)
    yield Passed("servos", "servos", _SERVOS)
