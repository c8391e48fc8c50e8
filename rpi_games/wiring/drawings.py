"""What a machine adds to the netlist and the drawings."""

from collections.abc import Mapping
from typing import ClassVar

from rpi_games.config.cabinet import Config
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.sheet import Sheet
from rpi_games.wiring.staff_notes import StaffNotes


class Drawings:
    # For the parts list: what has no pins, and how many.
    OTHER_PARTS: ClassVar[Mapping[str, int]] = {}

    def __init__(self, name: str, config: Config) -> None:
        self.name = name
        self.config = config

    def connect(self, netlist: Netlist) -> None:
        """Adds its parts. The chips that machines share come later, and find its lines."""

    def sheets(self, netlist: Netlist) -> list[Sheet]:
        return []

    def files(self, netlist: Netlist) -> dict[str, tuple[str, str]]:
        """Templates, cards and checks: what each is for and its content, by file name."""
        return {}

    def staff_notes(self) -> StaffNotes:
        return StaffNotes()
