"""What an activity (a game, a calibration, jogging) is given to work with, and what it shows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rpi_games.core.events import Answer
from rpi_games.core.plain import Json
from rpi_games.games.connect4.position import COLUMNS
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.events import PlayTune
from rpi_games.machines.connect4.play.arm import TRIES, Arm, Outcome, Port
from rpi_games.machines.connect4.play.calibration import RUN_UP_US, Calibration
from rpi_games.machines.connect4.play.pages import NoticePage, Page
from rpi_games.machines.connect4.play.sensors import BLOCKED, Sensors, Sighting
from rpi_games.machines.connect4.play.tunes import TAP


@dataclass(frozen=True)
class Context:
    port: Port  # timers, effects, chance and the brain
    settings: Connect4Section  # the operator's, under those chosen at the cabinet
    arm: Arm
    sensors: Sensors
    build: Calibration
    behind_menu: bool

    @property
    def columns_us(self) -> tuple[int, ...]:
        return self.build.columns(self.settings.robot)

    @property
    def rest_us(self) -> int:
        return self.build.rest_us(self.settings.robot)

    @property
    def blind(self) -> tuple[int, ...]:
        """The columns in which no disc can be seen."""
        if any(fault.part == "sensors" for fault in self.port.part_faults):
            return COLUMNS
        return self.sensors.at(BLOCKED)

    def drop(self, pulse_us: int, tries: int = TRIES) -> None:
        run_up_us = self.build.towards_first(self.settings.robot, pulse_us, RUN_UP_US)
        self.arm.drop(self.port, pulse_us, run_up_us, tries)

    def rest(self) -> None:
        self.arm.rest(self.port, self.rest_us)

    def sound(self, tune: PlayTune) -> None:
        """Every sound has something to see, so the game is quiet while a menu hides it."""
        if self.settings.sound and (tune is TAP or not self.behind_menu):
            self.port.do(tune)


@dataclass(frozen=True)
class View:
    page: Page
    say: str
    prompt: str | None = None


def asking(prompt: str | None, page: NoticePage) -> View:
    """A notice that says the same in `status` as on the screen."""
    stop = "" if page.title[-1] in ".?!" else "."
    return View(page, f"{page.title}{stop} {page.text}".strip(), prompt)


@dataclass(kw_only=True)
class Task(ABC):
    """An operator's job. It has the screen, sensors and servos to itself until it is `over`."""

    outcome: str = "cancelled"
    over: bool = False
    spoilt_grid: bool = False  # it has just put a disc into the grid, or is about to

    @abstractmethod
    def view(self, work: Context) -> View: ...

    def details(self, work: Context) -> Json:
        return {}

    def press(self, work: Context, action: str) -> None:
        """A button of its page."""

    def saw(self, work: Context, sighting: Sighting) -> None:
        self.spoilt_grid |= bool(sighting.discs)

    def dropped(self, work: Context, outcome: Outcome) -> None:
        """A drop has ended."""

    def on_answer(self, work: Context, answer: Answer) -> None:
        """From the brain."""
