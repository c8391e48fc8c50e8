"""The Connect 4 robot's drawings."""

from typing import ClassVar

from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.drawings.card import card
from rpi_games.machines.connect4.drawings.servos import servo_sheet
from rpi_games.parts.ili9341.schematic import display_sheet
from rpi_games.parts.photosensor.schematic import sheets as sensor_sheets
from rpi_games.parts.speaker.schematic import sound_sheet
from rpi_games.wiring.circuit import Circuit
from rpi_games.wiring.drawings import Drawings
from rpi_games.wiring.sheet import Sheet

_TITLE = "Connect 4"


class Connect4Drawings(Drawings):
    OTHER_PARTS: ClassVar = {
        "Disc, red, about 32 mm across": 21,
        "Disc, yellow, about 32 mm across": 21,
        "Grid of 7 × 6 with hopper, release, ramp and a clear guard, as the building guide says": 1,
    }

    def sheets(self, circuit: Circuit) -> list[Sheet]:
        wiring = self.config.section(self.name, Connect4Section).wiring
        return [
            display_sheet(circuit, self.config, wiring.display, _TITLE),
            *sensor_sheets(circuit, self.config, wiring.sensors, _TITLE),
            servo_sheet(circuit, wiring.servos),
            sound_sheet(circuit, wiring.tone, _TITLE),
        ]

    def files(self) -> dict[str, tuple[str, str]]:
        return {"connect4-card.svg": ("Connect 4's instruction card, A5", card())}
