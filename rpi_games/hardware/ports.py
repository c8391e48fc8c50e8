"""Named lamps, buttons and address lines, wherever each is wired."""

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


Ports = Mapping[str | None, Port]  # by `Line.chip`
Write = tuple[Port, int, int]


def writes(ports: Ports, lines: Mapping[str, Line], on: Collection[str]) -> list[Write]:
    """One write for each port, which together turn on just those of the lines that are named."""
    masks: dict[str | None, int] = {}
    bits: dict[str | None, int] = {}
    for name, line in lines.items():
        masks[line.chip] = masks.get(line.chip, 0) | 1 << line.pin
        bits[line.chip] = bits.get(line.chip, 0) | (name in on) << line.pin
    return [(ports[key], mask, bits[key]) for key, mask in masks.items()]


def write_regardless(pending: list[Write]) -> None:
    """A port that fails does not keep the others dark. Its next check reports it."""
    for port, mask, bits in pending:
        try:
            port.write(mask, bits)
        except PartDown:
            continue
