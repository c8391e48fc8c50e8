"""The Connect 4 robot: two servos, seven photosensors, a touch screen and a speaker."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from rpi_games.core.spec import MachineSpec, Metric

if TYPE_CHECKING:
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

_COLUMNS = tuple("1234567")


class Connect4Spec(MachineSpec):
    title = "Connect 4"
    rank = 3
    empty_look: ClassVar = {"discs": [""] * 7}
    out_of_order_with = ("connect4.jam", "connect4.end-stops-unconfirmed")
    metrics = (
        Metric(
            "drop", "drops_total", "The robot's discs, by the column aimed at.", "column", _COLUMNS
        ),
        Metric(
            "misdrop",
            "misdrops_total",
            "Those that fell elsewhere, by the column aimed at.",
            "column",
            _COLUMNS,
        ),
        Metric("unproved", "unproved_moves_total", "Moves made out of time."),
    )

    def section(self) -> "type[Section]":
        from rpi_games.machines.connect4.config import Connect4Section

        return Connect4Section

    def game(self) -> "Game":
        from rpi_games.games import connect4

        return connect4

    def machine(self) -> "type[Machine[Any]]":
        from rpi_games.machines.connect4.play.machine import Connect4

        return Connect4

    def brain(self, settings: Any) -> "Brain[Any]":
        from rpi_games.machines.connect4.play.brain import Connect4Brain

        return Connect4Brain(settings)

    def terminal(self) -> "TerminalView":
        from rpi_games.machines.connect4.terminal import Connect4View

        return Connect4View(self.game())

    def self_test(self) -> "type[Machine[Any]]":
        from rpi_games.machines.connect4.selftest.machine import Connect4SelfTest

        return Connect4SelfTest

    def panel(self) -> "type[Panel]":
        from rpi_games.machines.connect4.panel import Connect4Panel

        return Connect4Panel

    def world(self) -> "type[World]":
        from rpi_games.machines.connect4.sim.world import Connect4World

        return Connect4World

    def checks(self, hardware: "Hardware") -> "Iterator[Check]":
        from rpi_games.machines.connect4.checks import checks

        return checks(hardware, self.name)

    def drawings(self) -> "type[Drawings]":
        from rpi_games.machines.connect4.drawings import Connect4Drawings

        return Connect4Drawings

    def web(self) -> "WebView":
        from rpi_games.machines.connect4.web import VIEW

        return VIEW

    def painter(self) -> "Painter":
        from rpi_games.machines.connect4.screen.painter import RobotPainter

        return RobotPainter()

    def plans(self) -> "Design":
        from rpi_games.machines.connect4.plans.robot import robot

        return robot

    def commands(self) -> "OwnCommands":
        from rpi_games.machines.connect4.cli.commands import COMMANDS

        return COMMANDS

    def texts(self, settings: Any) -> "tuple[Texts, Fault | None]":
        from rpi_games.machines.connect4.taunts_file import read_taunts

        return read_taunts(settings.taunts)

    def texts_in(self, settings: Any, languages: tuple[str, ...]) -> "Texts":
        from rpi_games.machines.connect4.taunts_file import taunts_in

        return taunts_in(settings.taunts, languages)

    def statistics(self, counts: Mapping[tuple[str, str], int]) -> "Mapping[str, object]":
        from rpi_games.machines.connect4.statistics import figures

        return figures(counts)

    def version1(self) -> "Version1":
        from rpi_games.machines.connect4.version1 import RobotVersion1

        return RobotVersion1()
