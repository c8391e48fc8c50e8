"""What a machine adds to the drawings. Each has a KIT in the module of its name."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rpi_games.config.cabinet import Config
from rpi_games.config.parts import Line
from rpi_games.config.section import PanelWiring
from rpi_games.wiring.circuit import GND, V33, Circuit
from rpi_games.wiring.sheet import Branch, Sheet
from rpi_games.wiring.symbols import button, led, resistor

# What hangs on a line that could be on any pin, and what the header pin-out would call it.
Loads = dict[Line, tuple[str, Sequence[Branch]]]


class Kit:
    # For the parts list: what no schematic shows, and how many.
    OTHER_PARTS: ClassVar[Mapping[str, int]] = {}

    def __init__(self, config: Config) -> None:
        self.config = config

    def loads(self) -> Loads:
        return {}

    def sheets(self, circuit: Circuit) -> list[Sheet]:
        return []

    def files(self) -> dict[str, tuple[str, str]]:
        """Templates, cards and checks: what each is for and its content, by file name."""
        return {}


def panel_loads(wiring: PanelWiring, colours: Mapping[str, str], otherwise: str) -> Loads:
    """`colours` is by the first word of a lamp's name."""
    loads: Loads = {}
    for name, line in wiring.lamp_lines().items():
        lamp = led(name, colours.get(name.split("-")[0], otherwise))
        rest: Branch = [lamp, GND] if line.active == "high" else [lamp.reversed(), V33]
        loads[line] = (f"LED {name}", [[resistor(330), *rest]])
    for name, line in wiring.button_lines().items():
        # An expander can pull a pin up by itself, but not down.
        to_supply: list[Branch] = [[button(name), V33], [resistor(10_000), GND]]
        loads[line] = (
            f"button {name}",
            [[button(name), GND]] if line.active == "low" else to_supply,
        )
    return loads
