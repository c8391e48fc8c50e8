"""Calibrates the touch panel. The result counts only once a touch has confirmed it."""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.core.messages import sentences
from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS, Point, TouchMap
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.context import Context, View
from rpi_games.machines.connect4.play.pages import TargetPage
from rpi_games.machines.connect4.play.tasks.base import Ending, Progress, Task

PATIENCE_S = 30.0
_MOST_MISSES = 3


@dataclass(frozen=True)
class TouchProgress(Progress):
    kind: Literal["touch"]
    touched: int


@dataclass(kw_only=True)
class CalibratingTouch(Task):
    kind: Literal["touch"] = "touch"
    outcome: Ending = "reverted"
    raws: list[Point] = field(default_factory=list)
    fitted: TouchMap | None = None
    misses: int = 0
    first: bool = False  # there is no calibration to fall back on

    @classmethod
    def start(cls, context: Context) -> "CalibratingTouch":
        context.machine.wait("task", PATIENCE_S)
        return cls()

    def touched(self, context: Context, raw: Point, kind: str) -> None:
        """It takes raw readings, since the map in use may be the very thing that is wrong."""
        context.machine.wait("task", PATIENCE_S)
        if self.fitted is None:
            self.raws.append(raw)
            context.sound(tunes.TAP)
            if len(self.raws) == len(TARGETS):
                self.fitted, self.raws = TouchMap.fit(self.raws), []
                self.misses += self.fitted is None
        elif self.view(context).page.hit(*self.fitted.pixel(raw)):
            context.calibration.touch = self.fitted.numbers(
                context.settings.wiring.display.rotation
            )
            context.calibration.touch_kind = kind
            self.outcome, self.over = "done", True
            context.sound(tunes.DONE)
        else:
            self.misses += 1
            self.fitted = None if self.first else self.fitted
        self.over |= self.misses >= _MOST_MISSES and not self.first

    def progress(self, context: Context) -> TouchProgress:
        return TouchProgress(self.kind, self.outcome, len(TARGETS if self.fitted else self.raws))

    def view(self, context: Context) -> View:
        if self.fitted:
            title = messages.CONFIRM
            text = messages.LAST_CROSS if self.first else messages.OR_WAIT
            page = TargetPage(point=CONFIRM_TARGET, title=title, text=text, confirming=True)
            return View(page, sentences(messages.CONFIRM_CROSS, text), "confirm-touch")
        count = messages.FIRST_CROSS_NUMBER if self.first else messages.CROSS_NUMBER
        text = count(number=len(self.raws) + 1, most=len(TARGETS))
        if self.misses and not self.raws:
            text = messages.SLIPPED
        page = TargetPage(point=TARGETS[len(self.raws)], text=text)
        return View(page, sentences(messages.TOUCH_ON_SCREEN, text), "touch-cross")
