"""Dual Line's drawings."""

from typing import ClassVar

from rpi_games.kits.lamps.drawings import LampDrawings
from rpi_games.machines.dual_line.config import DualLineSection
from rpi_games.machines.dual_line.drawings import panel, sockets, spice
from rpi_games.wiring.circuit import Circuit, Net
from rpi_games.wiring.drawings import Loads
from rpi_games.wiring.sheet import Sheet


class DualLineDrawings(LampDrawings):
    OTHER_PARTS: ClassVar = {
        "Panel for Dual Line, 190 × 190 × 3 mm, not metal": 1,
        "Peg, blue: 25 mm of bare metal knitting needle, 3.25 mm thick, with a head": 13,
        "Peg, red: 25 mm of plastic knitting needle, 3.25 mm thick, with a head": 13,
    }

    COLOURS: ClassVar = {"red": "red", "blue": "blue, high-brightness"}

    @property
    def _section(self) -> DualLineSection:
        return self.config.section(self.name, DualLineSection)

    def loads(self) -> Loads:
        wiring = self._section.wiring
        loads = super().loads()
        for bit, line in enumerate(wiring.multiplexer_lines()):
            loads[line] = (f"multiplexers' S{bit}", [[Net(f"MUX S{bit}")]])
        return loads

    def sheets(self, circuit: Circuit) -> list[Sheet]:
        wiring = self._section.wiring
        return [
            sockets.adc_sheet(circuit, self.config, wiring),
            sockets.multiplexer_sheet(circuit, wiring),
            sockets.socket_sheet(circuit, wiring),
        ]

    def files(self) -> dict[str, tuple[str, str]]:
        deck = spice.deck(self._section.wiring.thresholds)
        return {
            "dual-line-panel.svg": ("Dual Line's drilling template, full size", panel.template()),
            "dual-line-card.svg": ("its instruction card, A5", panel.card(self._section.handicap)),
            "sockets.cir": ("checks the socket thresholds, with `ngspice -b sockets.cir`", deck),
        }
