"""What the machine asks of every task."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from rpi_games.core.events import Answer
from rpi_games.machines.connect4.play.arm import Outcome
from rpi_games.machines.connect4.play.context import Context, View
from rpi_games.machines.connect4.play.sensors import Sighting

Ending = Literal["done", "failed", "cancelled", "reverted"]


@dataclass(frozen=True)
class Progress:
    """`task` and `last_task` in `status`. Each task adds fields of its own."""

    kind: str
    outcome: Ending


@dataclass(kw_only=True)
class Task(ABC):
    outcome: Ending = "cancelled"  # if it were to end now
    over: bool = False
    spoilt_grid: bool = False  # it has just put a disc into the grid, or is about to

    @abstractmethod
    def view(self, context: Context) -> View: ...

    @abstractmethod
    def progress(self, context: Context) -> Progress: ...

    def press(self, context: Context, action: str) -> None:
        """A button of its page."""

    def saw(self, context: Context, sighting: Sighting) -> None:
        self.spoilt_grid |= bool(sighting.discs)

    def dropped(self, context: Context, outcome: Outcome) -> None:
        """A drop has ended."""

    def on_answer(self, context: Context, answer: Answer) -> None:
        """From the brain."""
