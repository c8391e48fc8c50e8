"""The drawings of a panel of lamps and buttons."""

from collections.abc import Mapping
from typing import ClassVar

from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.wiring.circuit import GND, V33
from rpi_games.wiring.drawings import Drawings, Loads
from rpi_games.wiring.sheet import Branch
from rpi_games.wiring.symbols import button, led, resistor


class LampDrawings(Drawings):
    """Puts each lamp and button on the sheet of the chip that it is wired to."""

    # By the first word of a lamp's name.
    COLOURS: ClassVar[Mapping[str, str]] = {"machine": "red", "player": "green (the 2 V kind)"}
    OTHER_COLOUR = "yellow"

    def loads(self) -> Loads:
        wiring = self.config.wiring(self.name, PanelWiring)
        loads: Loads = {}
        for name, line in wiring.lamp_lines().items():
            lamp = led(name, self.COLOURS.get(name.split("-")[0], self.OTHER_COLOUR))
            rest: Branch = [lamp, GND] if line.active == "high" else [lamp.reversed(), V33]
            loads[line] = (f"LED {name}", [[resistor(330), *rest]])
        for name, line in wiring.button_lines().items():
            # An expander can pull a pin up by itself, but not down.
            to_supply: list[Branch] = [[button(name), V33], [resistor(10_000), GND]]
            to_ground: list[Branch] = [[button(name), GND]]
            loads[line] = (f"button {name}", to_ground if line.active == "low" else to_supply)
        return loads
