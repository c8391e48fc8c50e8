"""Named lamps, buttons and address lines, wherever each is wired."""

from abc import ABC
from collections.abc import Collection, Mapping
from typing import Protocol

from rpi_games.config.tables import Line
from rpi_games.hardware.faults import PartDown


class Port(Protocol):
    """A shared chip, or a panel's pins on the header. 1 is lit or pressed, in either polarity."""

    def check(self) -> None:
        """Makes it ready or raises PartDown. The first call leaves every lamp out."""

    def read(self) -> int: ...

    def write(self, mask: int, bits: int) -> None:
        """Remembered even when it fails, for `check` to put right."""


class ColourPort(Port, ABC):
    """Each pin has 24 bits, for 0xRRGGBB. Lamps that are lit on one pin mix their colours."""


Ports = Mapping[str | None, Port]  # by `Line.chip`
Write = tuple[Port, int, int]


def writes(ports: Ports, lines: Mapping[str, Line], on: Collection[str]) -> list[Write]:
    """One write for each port, which together turn on just those of the lines that are named."""
    masks: dict[str | None, int] = {}
    bits: dict[str | None, int] = {}
    coloured = [chip for chip, port in ports.items() if isinstance(port, ColourPort)]
    for name, line in lines.items():
        mask, lit, shift = 1, 1, line.pin
        if line.chip in coloured:
            mask, lit, shift = 0xFFFFFF, line.colour or 0, 24 * line.pin
        masks[line.chip] = masks.get(line.chip, 0) | mask << shift
        bits[line.chip] = bits.get(line.chip, 0) | lit * (name in on) << shift
    return [(ports[key], mask, bits[key]) for key, mask in masks.items()]


def write_regardless(pending: list[Write]) -> None:
    """A port that fails does not keep the others dark. Its next check reports it."""
    for port, mask, bits in pending:
        try:
            port.write(mask, bits)
        except PartDown:
            continue
