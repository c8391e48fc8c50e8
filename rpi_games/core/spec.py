"""A machine is one MachineSpec, named in the entry-point group `rpi_games.machines`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

# For the annotations alone. Nothing is loaded until a piece is asked for.
if TYPE_CHECKING:
    from pathlib import Path

    from rpi_games.config.section import Section
    from rpi_games.core.faults import Fault
    from rpi_games.core.machine import Brain, Machine, Texts
    from rpi_games.core.version1 import Version1
    from rpi_games.core.web_view import WebView
    from rpi_games.diagnose.findings import Check
    from rpi_games.games import Game
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.panel import Panel
    from rpi_games.kits.terminal.commands import OwnCommands
    from rpi_games.kits.terminal.view import TerminalView
    from rpi_games.plans.model import Design
    from rpi_games.screen.painter import Painter
    from rpi_games.sim.world import World
    from rpi_games.wiring.drawings import Drawings


@dataclass(frozen=True)
class Metric:
    """Offers the machine's `Count` effects of one kind to Prometheus."""

    kind: str
    name: str
    description: str
    label: str = ""  # what a Count's part is called
    parts: tuple[str, ...] = ("",)


class MachineSpec(ABC):
    """Each method imports the piece that it returns, so that nobody pays for what is not used."""

    name: str  # of its entry point, and of its table in the config
    title: ClassVar[str]
    rank: ClassVar[int] = 100  # machines are listed by rank, then by name
    # The shared chips of its reference design, as the config would have them.
    reference_tables: ClassVar[Mapping[str, Mapping[str, Mapping[str, object]]]] = {}
    # Its keys of `sim look --json`, on a cabinet that does not have it.
    empty_look: ClassVar[Mapping[str, object]] = {}
    metrics: ClassVar[tuple[Metric, ...]] = ()
    # The codes of faults that do not stop it, but with which it cannot play unaided.
    out_of_order_with: ClassVar[tuple[str, ...]] = ()

    def __init__(self, name: str) -> None:
        self.name = name
        if not (isinstance(getattr(self, "title", None), str) and isinstance(self.rank, int)):
            raise TypeError("it needs a title, and its rank must be a whole number")

    @abstractmethod
    def section(self) -> "type[Section]":
        """Its table in the config."""

    @abstractmethod
    def game(self) -> "Game":
        """Its rules, opponents and analysis."""

    @abstractmethod
    def machine(self) -> "type[Machine[Any]]": ...

    @abstractmethod
    def brain(self, settings: Any) -> "Brain[Any]": ...

    @abstractmethod
    def terminal(self) -> "TerminalView":
        """Its board for `status`, `play`, `analyse` and `review`."""

    @abstractmethod
    def self_test(self) -> "type[Machine[Any]]": ...

    @abstractmethod
    def panel(self) -> "type[Panel]":
        """Joins its parts' drivers to its events and effects."""

    @abstractmethod
    def world(self) -> "type[World]":
        """What a hand and an eye find of it in the simulator."""

    @abstractmethod
    def checks(self, hardware: "Hardware") -> "Iterator[Check]":
        """For `doctor`."""

    @abstractmethod
    def drawings(self) -> "type[Drawings]": ...

    @abstractmethod
    def web(self) -> "WebView":
        """Its place on the page."""

    def painter(self) -> "Painter | None":
        """Draws its pages, if its panel has a display."""
        return None

    def plans(self) -> "Design | None":
        """Its case or mechanism, for `rpi-games plans`."""
        return None

    def commands(self) -> "OwnCommands | None":
        """What it adds to the command line."""
        return None

    def texts(self, settings: Any) -> "tuple[Texts, Fault | None]":
        """The lines that it speaks, and the fault if an owner's file of them cannot be used."""
        return {}, None

    def catalogues(self) -> "Path | None":
        """A folder of .po files, such as de.po, with its messages. Without one it stays English."""
        return None

    def texts_in(self, settings: Any, languages: tuple[str, ...]) -> "Texts":
        """Further lines, unless English alone is offered. The default language comes first."""
        return {}

    def statistics(self, counts: Mapping[tuple[str, str], int]) -> Mapping[str, object]:
        """Its keys of `stats --json`, from the sums of its Counts by kind and part."""
        return {}

    def version1(self) -> "Version1 | None":
        """Only for the machines that the first release had."""
        return None
