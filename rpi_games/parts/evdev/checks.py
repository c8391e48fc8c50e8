"""`doctor`'s check on the touch screen or the mouse."""

from collections.abc import Iterator
from contextlib import closing

from rpi_games.core.messages import Message, listed
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.hardware.host import Host
from rpi_games.parts.evdev.finding import Inputs

_PANEL = Message("evdev.panel", "The touch screen is {name} ({path}).")
_MOUSE = Message("evdev.mouse", "The pointer follows {names}.")


def check_input(host: Host, name: str) -> Iterator[Outcome]:
    with closing(Inputs(host, name)) as inputs:
        inputs.look()
        if panel := inputs.panel:
            found = _PANEL(name=inputs.names[panel], path=panel.node.path)
        else:
            found = _MOUSE(names=listed(inputs.names[it] for it in inputs.mice))
    yield Passed("touch", "touch", found)
