"""`doctor`'s checks on the photosensors: at rest, none is covered."""

from collections.abc import Iterator

from rpi_games.core.clock import VirtualClock
from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import ChipCheck, Outcome, Passed
from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.gpio import Pins
from rpi_games.parts.mcp3008.checks import adc_check
from rpi_games.parts.photosensor import findings
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.parts.photosensor.faults import ADC_SILENT
from rpi_games.parts.photosensor.on_adc import AdcSensors
from rpi_games.parts.photosensor.on_gpio import claim_sensors, covered_columns

_MOST = 4  # of the seven
_ANSWERS = Message("sensors.adc-answers", "The MCP3008 of the sensors ({place}) answers.")
_CLEAR = Message("sensors.clear", "All seven photosensors read as clear.")


def sensor_adc_check(device: SpiDevice) -> ChipCheck:
    place = device.select
    return adc_check(device, 7, _ANSWERS(place=place), ADC_SILENT("sensors", place=place))


def check_sensors(hardware: Hardware, wiring: SensorWiring, table: str) -> Iterator[Outcome]:
    """`table` is the name of their table in the config."""
    faults: list[Outcome]
    if wiring.adc:
        covered = AdcSensors(wiring, hardware, VirtualClock(), lambda event: None).covered()
        faults = [
            findings.ADC_SENSOR_COVERED(str(it), channel=it - 1, place=wiring.adc) for it in covered
        ]
    else:
        claim_sensors(hardware.pins, wiring)
        covered = covered_columns(hardware.pins, wiring)
        faults = [findings.SENSOR_COVERED(str(it), place=wiring.place(it)) for it in covered]
        if undriven(hardware.pins, wiring, covered):
            faults = [findings.NOT_PULLED_UP("sensors", table=table)]
    if len(faults) == len(wiring.pins):
        high = wiring.active == "high"
        kind = findings.SENSORS_ACTIVE_LOW if high else findings.SENSORS_ACTIVE_HIGH
        faults = [kind("sensors", table=table)]
    yield from faults or [Passed("sensors", "sensors", _CLEAR)]


def undriven(pins: Pins, wiring: SensorWiring, covered: list[int]) -> bool:
    """Most wires are low only because we pull them down. One or two would be loose plugs."""
    if wiring.pull == "up" or len(covered) < _MOST:
        return False
    return sum(pins.floats(wiring.pins[column - 1]) for column in covered) >= _MOST
