"""What the game and the operator's tasks are given to work with, and what they show."""

from dataclasses import dataclass, replace

from rpi_games.core.messages import Message, sentences
from rpi_games.games.connect4.position import COLUMNS
from rpi_games.kits.visitor import Visitor
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Connect4Section, Robot
from rpi_games.machines.connect4.events import PlayTune
from rpi_games.machines.connect4.play.arm import WATCH_S, Arm
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.hopper import Hopper
from rpi_games.machines.connect4.play.pages import NoticePage, Page
from rpi_games.machines.connect4.play.sensors import BLOCKED, RobotMachine, Sensors
from rpi_games.machines.connect4.play.tunes import TAP


@dataclass(frozen=True)
class Context:
    machine: RobotMachine  # for timers, effects, chance and the brain
    settings: Connect4Section  # the operator's, under the visitor's
    visitor: Visitor
    arm: Arm
    sensors: Sensors
    calibration: Calibration
    behind_menu: bool
    hopper: Hopper

    @property
    def robot(self) -> Robot:
        return self.settings.robot

    @property
    def next_settings(self) -> Connect4Section:
        """Those of the next game. The choices of somebody who has left end with this one."""
        return self.machine.settings if self.visitor.left else self.settings

    @property
    def calibrated(self) -> bool:
        return self.robot.calibrated or self.calibration.measured

    @property
    def columns_us(self) -> tuple[int, ...]:
        return self.calibration.columns(self.robot)

    @property
    def rest_us(self) -> int:
        return self.calibration.rest_us(self.robot)

    @property
    def blind(self) -> tuple[int, ...]:
        """The columns in which no disc can be seen."""
        if any(fault.part == "sensors" for fault in self.machine.part_faults):
            return COLUMNS
        return tuple(sorted({*self.sensors.at(BLOCKED), *self.sensors.dead}))

    def drop(self, pulse_us: int, tries: int, watch_s: float = WATCH_S) -> None:
        run_up_us = self.calibration.run_up_us(self.robot, pulse_us)
        self.arm.drop(self.machine, pulse_us, run_up_us, tries, watch_s)

    def rest(self) -> None:
        self.arm.rest(self.machine, self.rest_us)

    def sound(self, tune: PlayTune) -> None:
        """Every sound has something to see, so the game is quiet while a menu hides it."""
        if self.settings.sound and (tune is TAP or not self.behind_menu):
            self.machine.do(replace(tune, volume=self.settings.volume))


@dataclass(frozen=True)
class View:
    """A page, with the `say` and `prompt` that go with it in `status`."""

    page: Page
    say: Message
    prompt: str | None = None


def telling(prompt: str | None, page: NoticePage) -> View:
    """A notice that says the same in `status` as on the screen."""
    return View(page, messages.TITLED(title=page.title, text=page.text), prompt)


def asking(prompt: str, page: NoticePage) -> View:
    """The same for one whose title is a question, and so needs no full stop."""
    return View(page, sentences(page.title, page.text), prompt)
