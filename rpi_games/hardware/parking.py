"""Leaves a cabinet safe when no service is looking after it."""

from collections.abc import Callable
from functools import partial

from rpi_games.config.cabinet import Config
from rpi_games.core.clock import VirtualClock
from rpi_games.core.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Host
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.servos import park_now
from rpi_games.parts.pwm.driver import prepare_patiently


def park(config: Config, host: Host) -> list[Fault]:
    """Closes the release, ends all pulses and puts out the lamps. Blocks for about a second.

    Whatever cannot be reached is returned, and does not keep the rest from being parked.
    """
    hardware = Hardware(config, host, VirtualClock())  # no timer is needed
    servos: list[Callable[[], None]] = []
    lamps: list[Callable[[], None]] = []
    for machine, section in config.machines.items():
        if isinstance(section, Connect4Section):
            servos.append(partial(_park_servos, hardware, section))
        if isinstance(section.wiring, PanelWiring):
            # A port's first check sets it up with every lamp out.
            lamps += [port.check for port in hardware.ports(machine).values()]
    faults = []
    for step in servos + lamps:
        try:
            step()
        except PartDown as down:
            faults.append(down.fault)
    hardware.close()
    return list(dict.fromkeys(faults))


def _park_servos(hardware: Hardware, section: Connect4Section) -> None:
    channels = hardware.servo_channels(section.wiring.servos)
    for channel in channels.values():
        prepare_patiently(channel, hardware.host.sleep)
    park_now(channels, section.robot, hardware.host.sleep, close_release=True)
