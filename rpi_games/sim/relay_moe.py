"""Relay Moe's display board, which is lamps and buttons and nothing else."""

from rpi_games.config.relay_moe import RelayMoeSection
from rpi_games.sim.circuit import Circuit
from rpi_games.sim.panel import PanelWorld


class RelayMoeWorld(PanelWorld):
    def __init__(self, name: str, section: RelayMoeSection, circuit: Circuit) -> None:
        super().__init__(name, section.wiring, circuit)


WORLD = RelayMoeWorld
