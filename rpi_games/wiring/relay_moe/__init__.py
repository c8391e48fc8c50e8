"""Relay Moe's drawings. Its circuit is all lamps and buttons, which the shared sheets show."""

from typing import ClassVar, cast

from rpi_games.config.relay_moe import RelayMoeSection
from rpi_games.wiring.kit import Kit, Loads, panel_loads
from rpi_games.wiring.relay_moe.panel import card, template


class RelayMoeKit(Kit):
    OTHER_PARTS: ClassVar = {"Panel for Relay Moe, 190 × 190 × 3 mm": 1}

    def loads(self) -> Loads:
        section = cast(RelayMoeSection, self.config.machines["relay-moe"])
        colours = {"red": "red", "machine": "red", "draw": "yellow"}
        return panel_loads(section.wiring, colours, "green (the 2 V kind)")

    def files(self) -> dict[str, tuple[str, str]]:
        return {
            "relay-moe-panel.svg": ("Relay Moe's drilling template, full size", template()),
            "relay-moe-card.svg": ("its instruction card, A5", card()),
        }


KIT = RelayMoeKit
