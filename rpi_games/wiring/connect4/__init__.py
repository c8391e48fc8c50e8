"""The Connect 4 robot's drawings."""

from typing import ClassVar, cast

from rpi_games.config.connect4 import Connect4Section
from rpi_games.wiring.circuit import Circuit
from rpi_games.wiring.connect4 import outputs, sensors
from rpi_games.wiring.connect4.card import card
from rpi_games.wiring.kit import Kit
from rpi_games.wiring.sheet import Sheet


class Connect4Kit(Kit):
    OTHER_PARTS: ClassVar = {
        "Disc, red, about 32 mm across": 21,
        "Disc, yellow, about 32 mm across": 21,
        "Grid of 7 × 6 with hopper, release, ramp and a clear guard, as the building guide says": 1,
    }

    def sheets(self, circuit: Circuit) -> list[Sheet]:
        wiring = cast(Connect4Section, self.config.machines["connect4"]).wiring
        return [
            outputs.display_sheet(circuit, self.config, wiring.display),
            *sensors.sheets(circuit, self.config, wiring.sensors),
            outputs.servo_sheet(circuit, wiring.servos),
            outputs.sound_sheet(circuit, wiring.tone),
        ]

    def files(self) -> dict[str, tuple[str, str]]:
        return {"connect4-card.svg": ("Connect 4's instruction card, A5", card())}


KIT = Connect4Kit
