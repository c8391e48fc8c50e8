"""What a machine adds to the drawings."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Line
from rpi_games.wiring.circuit import Circuit
from rpi_games.wiring.sheet import Branch, Sheet

# What hangs on a line that could be on any pin, and what the header pin-out would call it.
Loads = dict[Line, tuple[str, Sequence[Branch]]]


class Drawings:
    # For the parts list: what no schematic shows, and how many.
    OTHER_PARTS: ClassVar[Mapping[str, int]] = {}

    def __init__(self, name: str, config: Config) -> None:
        self.name = name
        self.config = config

    def loads(self) -> Loads:
        return {}

    def sheets(self, circuit: Circuit) -> list[Sheet]:
        return []

    def files(self) -> dict[str, tuple[str, str]]:
        """Templates, cards and checks: what each is for and its content, by file name."""
        return {}
