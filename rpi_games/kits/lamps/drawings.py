"""The circuit of a panel of lamps and buttons."""

import math
from dataclasses import replace

from rpi_games.core.messages import Message
from rpi_games.kits.face import lamp_colour
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.wiring.buses import line_net
from rpi_games.wiring.drawings import Drawings
from rpi_games.wiring.netlist import GND, V33, Netlist, wire
from rpi_games.wiring.shapes import BoardShape, Opening
from rpi_games.wiring.staff_notes import StaffNotes, Trouble
from rpi_games.wiring.symbols import button, led, resistor

_SIDE_BY_SIDE_MM = 15
_STUCK = Trouble(
    6,
    Message("lamps.staff.button", "A button does nothing"),
    Message(
        "lamps.staff.free-it", "Press it a few times to free it. The other buttons still work."
    ),
)


class LampDrawings(Drawings):
    """Each lamp and button appears on the sheet of the chip that it is wired to."""

    def connect(self, netlist: Netlist) -> None:
        wiring = self.config.wiring(self.name, PanelWiring)
        for name, line in wiring.lamp_lines().items():
            if line.chip and self.config.chip_specs[line.chip].is_strip:
                continue  # its LED is the strip's
            owner, lamp = f"{self.name}.{name}", led(name, lamp_colour(name), wiring.lamp_mm)
            net = line_net(netlist, line, wire(f"{owner} lamp"), lamp.caption)
            if line.active == "high":
                netlist.series(owner, net, [resistor(330), lamp], GND)
            else:
                netlist.series(owner, V33, [lamp, resistor(330)], net)
        for name, line in wiring.button_lines().items():
            owner, contacts = f"{self.name}.{name}", button(name, wiring.button_mm)
            net = line_net(netlist, line, wire(f"{owner} button"), contacts.caption)
            netlist.series(owner, net, [contacts], GND if line.active == "low" else V33)
            if line.active == "high":
                # An expander can pull a pin up by itself, but not down.
                netlist.series(owner, net, [resistor(10_000)], GND)

    def staff_notes(self) -> StaffNotes:
        return StaffNotes(troubles=[_STUCK])

    def sized(self, board: BoardShape) -> BoardShape:
        """With the holes for this cabinet's buttons and LEDs."""
        wiring = self.config.wiring(self.name, PanelWiring)
        fitted = (it for it in board.openings if it.kind != "led" or it.name not in wiring.left_out)
        on_strip = {name: it.place for name, it in wiring.lamp_lines().items() if it.on_strip}
        openings: list[Opening] = []
        for it in fitted:
            led = on_strip.get(it.name, "") if it.kind == "led" else ""
            if led and (twin := _neighbour_on(led, it, openings)):
                middle = (it.at[0] + twin.at[0]) / 2, (it.at[1] + twin.at[1]) / 2
                openings[openings.index(twin)] = replace(twin, name=led, at=middle)
            else:
                openings.append(replace(it, strip_led=led))
        return replace(board, openings=tuple(openings)).sized(wiring.button_mm, wiring.lamp_mm)


def _neighbour_on(led: str, opening: Opening, others: list[Opening]) -> Opening | None:
    """Two lamps that lie side by side and share an LED get one hole between them."""
    near = (it for it in others if math.dist(it.at, opening.at) <= _SIDE_BY_SIDE_MM)
    return next((it for it in near if it.strip_led == led), None)
