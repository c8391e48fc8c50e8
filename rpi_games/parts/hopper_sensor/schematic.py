"""The hopper's beam in the netlist, and its sheet."""

from rpi_games.parts.break_beam.schematic import NEVER_5_V, connect_beam, draw_beam
from rpi_games.parts.hopper_sensor.config import HopperWiring
from rpi_games.wiring.header import gpio
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.sheet import Sheet


def connect_hopper(netlist: Netlist, wiring: HopperWiring) -> None:
    assert wiring.pin is not None
    connect_beam(netlist, "hopper", gpio(wiring.pin, "hopper sensor"))


def hopper_sheet(netlist: Netlist, wiring: HopperWiring, machine_title: str) -> Sheet:
    sheet = Sheet(netlist, "hopper-sensor", f"{machine_title}'s hopper sensor")
    draw_beam(sheet, (0, 0), "hopper", "Hopper")
    sheet.notes = [
        f"Aim the beam at the middle of disc {wiring.discs}, counted from the release. The Pi "
        "pulls the signal up.",
        NEVER_5_V,
    ]
    return sheet
