"""`doctor`'s checks on the screen, the console and the touch. They change nothing."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Check, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.evdev.checks import check_input
from rpi_games.parts.framebuffer.config import FramebufferWiring
from rpi_games.parts.framebuffer.console import Console
from rpi_games.parts.framebuffer.faults import CONSOLE_SHOWS
from rpi_games.parts.framebuffer.node import find

_FOUND = Message(
    "framebuffer.found", "The screen {id} ({path}) has {width} × {height} pixels of {bits} bits."
)


def checks(hardware: Hardware, wiring: FramebufferWiring) -> Iterator[Check]:
    yield partial(_screen, hardware, wiring)
    yield partial(check_input, hardware.host, wiring.input)


def _screen(hardware: Hardware, wiring: FramebufferWiring) -> Iterator[Outcome]:
    with closing(find(hardware.host, wiring)) as screen:
        yield Passed("display", "display", _FOUND(path=screen.path, **screen.mode._asdict()))
    with closing(Console(hardware.host)) as console:
        if hardware.in_use and not console.is_hidden():  # only a running service has hidden it
            yield CONSOLE_SHOWS("console")
