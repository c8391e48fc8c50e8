"""The machines that a cabinet can hold.

Each has a module of its own name in every layer, and one line here:

    config.<machine>.SECTION        its table in the config
    machines.<machine>.MACHINE      its state machine; BRAIN does its searching
    machines.selftest.<machine>.SELF_TEST
    hardware.<machine>.PANEL        its lamps, buttons and sensors
    sim.<machine>.WORLD             its pegs or discs
    screen.<machine>.PAINTER        only where its panel has a display
    wiring.<machine>.KIT            its schematics, templates and card
"""

import importlib
from typing import Any

MACHINES = {
    "dual-line": "Dual Line",
    "relay-moe": "Relay Moe",
    "connect4": "Connect 4",
}


def part(layer: str, machine: str, name: str) -> Any:
    """Imported on demand, so that a cabinet pays only for the machines that are built."""
    module = importlib.import_module(f"rpi_games.{layer}.{machine.replace('-', '_')}")
    return getattr(module, name)
