"""`doctor`'s check on the hopper's sensor."""

from collections.abc import Iterator

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.hopper_sensor.config import HopperWiring
from rpi_games.parts.hopper_sensor.driver import sees_disc
from rpi_games.parts.hopper_sensor.faults import PART
from rpi_games.parts.hopper_sensor.findings import SEES_NO_DISC

_SEES_DISC = Message("hopper-sensor.sees-disc", "The hopper's sensor on {place} sees a disc.")


def check_hopper(hardware: Hardware, wiring: HopperWiring) -> Iterator[Outcome]:
    if sees_disc(hardware.pins, wiring):
        yield Passed(PART, PART, _SEES_DISC(place=wiring.place))
    else:
        yield SEES_NO_DISC(PART, place=wiring.place)
