"""The Connect 4 robot's drawings."""

from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.drawings.card import card
from rpi_games.machines.connect4.drawings.sensors import connect_sensors, sensor_sheets
from rpi_games.machines.connect4.drawings.servos import connect_servos, servo_sheet
from rpi_games.machines.connect4.drawings.staff import staff_notes
from rpi_games.wiring.drawings import Drawings
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.sheet import Sheet
from rpi_games.wiring.staff_notes import StaffNotes

_TITLE = "Connect 4"
_ROBOT_PARTS = {
    "Disc, red, about 32 mm across": 21,
    "Disc, yellow, about 32 mm across": 21,
    "Grid of 7 × 6 with hopper, release, ramp and a clear guard, as in the plans": 1,
}


class Connect4Drawings(Drawings):
    def connect(self, netlist: Netlist) -> None:
        wiring = self.config.section(self.name, Connect4Section).wiring
        display, servos, speaker = wiring.display, wiring.servos, wiring.speaker
        display.spec.connect(netlist, self.config, display)
        if wiring.robot:
            connect_sensors(netlist, self.config, wiring)
            servos.spec.connect(netlist, self.config, servos)
            connect_servos(netlist, servos)
            netlist.other_items.update(_ROBOT_PARTS)
        if speaker:
            speaker.spec.connect(netlist, self.config, speaker)

    def sheets(self, netlist: Netlist) -> list[Sheet]:
        wiring = self.config.section(self.name, Connect4Section).wiring
        display, servos, speaker = wiring.display, wiring.servos, wiring.speaker
        sheets = display.spec.sheets(netlist, display, _TITLE)
        if wiring.robot:
            sheets += sensor_sheets(netlist, wiring, _TITLE)
            sheets += [*servos.spec.sheets(netlist, servos, _TITLE), servo_sheet(netlist)]
        return sheets + (speaker.spec.sheets(netlist, speaker, _TITLE) if speaker else [])

    def files(self, netlist: Netlist) -> dict[str, tuple[str, str]]:
        has_robot = self.config.section(self.name, Connect4Section).wiring.robot
        return {"connect4-card.svg": ("Connect 4's instruction card, A5", card(has_robot))}

    def staff_notes(self) -> StaffNotes:
        return staff_notes(self.config, self.config.section(self.name, Connect4Section))
