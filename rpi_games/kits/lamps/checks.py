"""`doctor`'s check on a panel of lamps and buttons: at rest, none is pressed."""

from collections.abc import Iterator

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.findings import BUTTON_CLOSED

_ALL_OPEN = Message("buttons.all-open", "No button of {machine} reads as pressed.")


def check_buttons(hardware: Hardware, machine: str) -> Iterator[Outcome]:
    wiring = hardware.config.wiring(machine, PanelWiring)
    ports = hardware.ports(machine)
    for port in ports.values():
        port.check()
    closed: list[Outcome] = [
        BUTTON_CLOSED(f"{machine}.{button}", place=line.place)
        for button, line in wiring.button_lines().items()
        if ports[line.chip].read() >> line.pin & 1
    ]
    yield from closed or [Passed("buttons", machine, _ALL_OPEN(machine=machine))]
