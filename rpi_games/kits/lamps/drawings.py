"""The drawings of a panel of lamps and buttons."""

from collections.abc import Mapping

from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.wiring.circuit import GND, V33
from rpi_games.wiring.drawings import Loads
from rpi_games.wiring.sheet import Branch
from rpi_games.wiring.symbols import button, led, resistor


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
