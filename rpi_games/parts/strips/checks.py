"""`doctor`'s checks on the strips."""

from collections.abc import Iterator
from functools import partial

from rpi_games.core.messages import Message, sentences
from rpi_games.diagnose.findings import Check, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.strips.config import StripTable
from rpi_games.parts.strips.layout import Layout

_SENT = Message(
    "strip.sent",
    "The bus of the strip {name} works. A strip cannot answer, so only the self-test can show "
    "that it lights.",
)
_POWERED = Message(
    "strip.powered",
    "The strip {name} has power. Only the self-test can show that its data wire works.",
)
_CURRENT = Message(
    "strip.current",
    "With every lamp lit it draws about {lit_ma} mA, at a brightness of {brightness} %. Its "
    "supply must bear {worst_ma} mA, for all white.",
)


def checks(hardware: Hardware) -> Iterator[Check]:
    for name in hardware.config.chips_of(StripTable):
        yield partial(_check, hardware, name)


def _check(hardware: Hardware, name: str) -> Iterator[Outcome]:
    hardware.port(name).check()
    layout = Layout.of(hardware.config, name)
    current = _CURRENT(
        lit_ma=layout.lit_ma, worst_ma=layout.worst_ma, brightness=layout.table.brightness
    )
    found = _POWERED if layout.table.sense else _SENT
    yield Passed("strip", name, sentences(found(name=name), current))
