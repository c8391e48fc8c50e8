"""`doctor`'s checks on the display module."""

from collections.abc import Iterator
from functools import partial

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Check, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.parts.spi_screen.driver import claim_pins, display_device
from rpi_games.parts.xpt2046.checks import touch_check

_DISPLAY = Message("connect4.display-usable", "The display's bus ({place}) and pins can be used.")


def checks(hardware: Hardware, wiring: ModuleWiring) -> Iterator[Check]:
    yield touch_check(hardware.spi(wiring.touch))
    yield partial(_bus_and_pins, hardware, wiring)


def _bus_and_pins(hardware: Hardware, wiring: ModuleWiring) -> Iterator[Outcome]:
    display_device(hardware, wiring).open()
    claim_pins(hardware.pins, wiring)
    yield Passed("display", "display", _DISPLAY(place=wiring.select))
