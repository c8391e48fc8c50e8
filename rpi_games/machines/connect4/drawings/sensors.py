"""The columns' sensors and the hopper's, whichever the robot has."""

from rpi_games.config.cabinet import Config
from rpi_games.machines.connect4.config import Connect4Wiring
from rpi_games.parts.break_beam.schematic import beams_sheet, connect_beams
from rpi_games.parts.hopper_sensor.schematic import connect_hopper, hopper_sheet
from rpi_games.parts.photosensor import schematic as reflective
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.sheet import Sheet


def connect_sensors(netlist: Netlist, config: Config, wiring: Connect4Wiring) -> None:
    if wiring.sensors.beams:
        connect_beams(netlist, wiring.sensors)
    else:
        reflective.connect_sensors(netlist, config, wiring.sensors)
    if wiring.hopper.pin:
        connect_hopper(netlist, wiring.hopper)


def sensor_sheets(netlist: Netlist, wiring: Connect4Wiring, title: str) -> list[Sheet]:
    hopper = [hopper_sheet(netlist, wiring.hopper, title)] if wiring.hopper.pin else []
    if wiring.sensors.beams:
        return [beams_sheet(netlist, wiring.sensors, title), *hopper]
    return [*reflective.sheets(netlist, wiring.sensors, title), *hopper]
