"""Dual Line's drawings."""

from typing import ClassVar

from rpi_games.core.messages import Message
from rpi_games.kits.lamps.drawings import LampDrawings
from rpi_games.machines.dual_line.config import DualLineSection
from rpi_games.machines.dual_line.drawings import panel, shape, sockets, spice
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.sheet import Sheet
from rpi_games.wiring.staff_notes import StaffNotes, Trouble

_PEGS = Message(
    "dual-line.staff.pegs", "Take every peg out of Dual Line. It needs 13 red and 13 blue."
)
_BLINKS = Trouble(
    2,
    Message("dual-line.staff.blinks", "Dual Line's lamps keep blinking"),
    Message(
        "dual-line.staff.peg",
        "They point at a socket. Push its peg right in, or take every peg out to start again.",
    ),
)


class DualLineDrawings(LampDrawings):
    OTHER_PARTS: ClassVar = {
        "Panel for Dual Line, 190 × 230 × 3 mm, not metal": 1,
        "Peg, blue: 25 mm of bare metal knitting needle, 3.25 mm thick, with a head": 13,
        "Peg, red: 25 mm of plastic knitting needle, 3.25 mm thick, with a head": 13,
    }

    @property
    def _section(self) -> DualLineSection:
        return self.config.section(self.name, DualLineSection)

    def connect(self, netlist: Netlist) -> None:
        super().connect(netlist)
        sockets.connect_sockets(netlist, self.config, self._section.wiring)

    def sheets(self, netlist: Netlist) -> list[Sheet]:
        wiring = self._section.wiring
        return [
            sockets.adc_sheet(netlist, wiring),
            sockets.multiplexer_sheet(netlist),
            sockets.socket_sheet(netlist, wiring),
        ]

    def staff_notes(self) -> StaffNotes:
        return StaffNotes(refilling=[_PEGS], troubles=[_BLINKS, *super().staff_notes().troubles])

    def files(self, netlist: Netlist) -> dict[str, tuple[str, str]]:
        deck = spice.deck(netlist, self._section.wiring.thresholds)
        template = panel.template(self.sized(shape.board()))
        return {
            "dual-line-panel.svg": ("Dual Line's drilling template, full size", template),
            "dual-line-card.svg": ("its instruction card, A5", panel.card(self._section.handicap)),
            "sockets.cir": ("checks the socket thresholds, with `ngspice -b sockets.cir`", deck),
        }
