"""Leaves a cabinet safe when no service is looking after it."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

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
    with closing(Hardware(config, host, VirtualClock())) as hardware:  # no timer is needed
        for name, step in _steps(hardware):
            try:
                step()
            except Exception as error:
                faults.append(fault_of(name, error))
    return list(dict.fromkeys(faults))


def _steps(hardware: Hardware) -> Iterator[tuple[str, Callable[[], None]]]:
    def park_machine(name: str) -> None:
        installed.machines()[name].panel().park_now(hardware, name)

    def put_out_lamps(name: str, chip: str | None) -> None:
        hardware.ports(name)[chip].check()

    machines = hardware.config.machines
    yield from ((name, partial(park_machine, name)) for name in machines)
    yield from ((name, partial(part.park, hardware)) for name, part in installed.parts().items())
    for name, section in machines.items():
        if section.wiring.lamp_lines():
            for chip in dict.fromkeys(line.chip for line in section.wiring.lines().values()):
                yield name, partial(put_out_lamps, name, chip)
