"""Leaves a cabinet safe when no service is looking after it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.clock import VirtualClock
from rpi_games.core.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import fault_of
from rpi_games.hardware.host import Host


def park(config: Config, host: Host) -> list[Fault]:
    """Each machine first, then each part, then the lamps. Blocks for about a second.

    Whatever cannot be reached is returned, and does not keep the rest from being parked.
    """
    faults = [*config.broken.values(), *(fault_of(*it) for it in installed.broken_parts().items())]

    @contextmanager
    def attempt(name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            faults.append(fault_of(name, error))

    with closing(Hardware(config, host, VirtualClock())) as hardware:  # no timer is needed
        for name in config.machines:
            with attempt(name):
                installed.machines()[name].panel().park_now(hardware, name)
        for name, part in installed.parts().items():
            with attempt(name):
                part.park(hardware)
        for name, section in config.machines.items():
            if section.wiring.lamp_lines():
                for chip in dict.fromkeys(line.chip for line in section.wiring.lines().values()):
                    with attempt(name):
                        hardware.ports(name)[chip].check()  # which puts its lamps out
    return list(dict.fromkeys(faults))
