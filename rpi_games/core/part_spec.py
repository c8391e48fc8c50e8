"""A part that the frames must find by themselves is named in the group `rpi_games.parts`.

Any other part needs no spec: the machine that has it imports it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

# For the annotations alone. Nothing is loaded until a piece is asked for.
if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.config.chosen import ChosenWiring
    from rpi_games.config.tables import SharedChip
    from rpi_games.core.clock import Scope
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.ports import Port
    from rpi_games.hardware.roles import Pulses, Screen, Tones, TouchReader
    from rpi_games.sim.chip import SimPort
    from rpi_games.sim.roles import SimPulses, SimScreen, SimSound
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Net, Netlist
    from rpi_games.wiring.sheet import Sheet


@dataclass(frozen=True)
class PartSpec:
    """Each method imports what it needs, and must cope with a cabinet that lacks the part."""

    rank: ClassVar[int] = 100  # parts are checked and parked by rank, then by name

    name: str  # of its entry point

    def checks(self, hardware: "Hardware") -> "Iterable[Check]":
        """For `doctor`."""
        return ()

    def park(self, hardware: "Hardware") -> None:
        """Ends whatever outlives a service. It may block, and raise PartDown."""


class PortSpec(PartSpec, ABC):
    """Chips that any machine's lamps and buttons can be on. Each has a table `[NAME.chip]`."""

    noun: ClassVar[str]  # for one of them
    pins: ClassVar[tuple[str, ...]]  # as a line spells them, by their number
    example: ClassVar[str]  # a name for one
    hint: ClassVar[str]  # how a line on one is written
    is_strip: ClassVar[bool] = False  # its pins are LEDs of any colour, and its port a ColourPort

    def __init__(self, name: str) -> None:
        super().__init__(name)
        if not all((self.noun, self.pins, self.example, self.hint)):
            raise TypeError("it does not say how its lines are written")

    @abstractmethod
    def table(self) -> "type[SharedChip]": ...

    @abstractmethod
    def port(self, hardware: "Hardware", chip: str) -> "Port":
        """Its driver, which opens nothing until it is checked."""

    @abstractmethod
    def simulate(self, wires: "Wires", chip: str) -> "SimPort":
        """Attaches a simulated one to its bus."""

    def offer_faults(self, wires: "Wires", machine: str, chips: list[str]) -> None:
        """What `sim fault` can do to those that a machine is wired to."""

    @abstractmethod
    def connect(self, netlist: "Netlist", config: "Config", chip: str) -> None:
        """Adds one to the netlist. `netlist.lines[chip]` has the nets of its pins."""

    @abstractmethod
    def sheet(self, netlist: "Netlist", config: "Config", chip: str) -> "Sheet": ...


class ChosenSpec(PartSpec, ABC):
    """One of several parts that do the same job. A config picks it by this spec's name.

    `table` is always an instance of what its own `table()` gave.
    """

    @abstractmethod
    def table(self) -> "type[ChosenWiring]": ...

    def own_checks(self, hardware: "Hardware", table: Any) -> "Iterable[Check]":
        """For `doctor`, on a cabinet that has it."""
        return ()

    def connect(self, netlist: "Netlist", config: "Config", table: Any) -> None:
        """Adds it to the netlist, or to `netlist.other_items` if it has no pins."""

    def sheets(self, netlist: "Netlist", table: Any, machine_title: str) -> "list[Sheet]":
        return []


class ScreenSpec(ChosenSpec):
    """A display and whatever points at it. Its drivers open nothing until they are checked."""

    @abstractmethod
    def screen(self, hardware: "Hardware", table: Any) -> "Screen": ...

    @abstractmethod
    def touch(self, hardware: "Hardware", table: Any, screen: Any) -> "TouchReader":
        """`screen` is its own."""

    @abstractmethod
    def simulate(self, wires: "Wires", machine: str, table: Any) -> "SimScreen": ...


class ServoSpec(ChosenSpec):
    """What makes the servos' pulses. An output is a pin or a channel of its table."""

    @abstractmethod
    def pulses(self, hardware: "Hardware", table: Any, output: int) -> "Pulses": ...

    @abstractmethod
    def signal(self, table: Any, output: int, servo: str) -> "Net":
        """The net that a servo gets its pulses from."""

    @abstractmethod
    def simulate(self, wires: "Wires", machine: str, table: Any) -> "dict[int, SimPulses]":
        """By output."""


class SoundSpec(ChosenSpec):
    @abstractmethod
    def tones(self, hardware: "Hardware", table: Any, clock: "Scope") -> "Tones": ...

    @abstractmethod
    def simulate(self, wires: "Wires", machine: str, table: Any) -> "SimSound": ...
