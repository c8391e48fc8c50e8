"""Calibrates the touch panel. The result counts only once a touch has confirmed it."""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.core.plain import Json
from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS, Point, TouchMap
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.context import Context, Task, View
from rpi_games.machines.connect4.play.pages import TargetPage

PATIENCE_S = 30.0
_MOST_MISSES = 3


@dataclass(kw_only=True)
class TouchSetup(Task):
    kind: Literal["touch"] = "touch"
    outcome: str = "reverted"
    raws: list[Point] = field(default_factory=list)
    fitted: TouchMap | None = None
    misses: int = 0

    @classmethod
    def start(cls, work: Context) -> "TouchSetup":
        work.port.wait("task", PATIENCE_S)
        return cls()

    def touched(self, work: Context, raw: Point) -> None:
        """It takes raw readings, since the map in use may be the very thing that is wrong."""
        work.port.wait("task", PATIENCE_S)
        if self.fitted is None:
            self.raws.append(raw)
            work.sound(tunes.TAP)
            if len(self.raws) == len(TARGETS):
                self.fitted, self.raws = TouchMap.fit(self.raws), []
                self.misses += self.fitted is None
        elif self.view(work).page.hit(*self.fitted.pixel(raw)):
            work.build.touch = self.fitted.numbers(work.settings.wiring.display.rotation)
            self.outcome, self.over = "done", True
            work.sound(tunes.DONE)
        else:
            self.misses += 1
        self.over |= self.misses >= _MOST_MISSES

    def details(self, work: Context) -> Json:
        return {"touched": len(TARGETS) if self.fitted else len(self.raws)}

    def view(self, work: Context) -> View:
        if self.fitted:
            text = "Or wait, and the old calibration stays."
            page = TargetPage(
                point=CONFIRM_TARGET, title="Touch to confirm", text=text, confirming=True
            )
            return View(page, f"Touch the cross to confirm. {text}", "confirm-touch")
        text = f"{len(self.raws) + 1} of {len(TARGETS)}. Wait to cancel."
        if self.misses and not self.raws:
            text = "A touch slipped. Once more, please."
        page = TargetPage(point=TARGETS[len(self.raws)], text=text)
        return View(page, f"Touch the cross on the screen. {text}", "touch-cross")
