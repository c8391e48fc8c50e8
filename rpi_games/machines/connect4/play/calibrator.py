"""The robot calibrates its ramp by dropping discs and watching where they fall."""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.core.events import Answer
from rpi_games.core.plain import Json
from rpi_games.games.connect4.position import HEIGHT
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.arm import Outcome
from rpi_games.machines.connect4.play.boundaries import Drop, Estimate
from rpi_games.machines.connect4.play.calibration import in_order
from rpi_games.machines.connect4.play.context import Context, Task, View, asking
from rpi_games.machines.connect4.play.pages import NoticePage
from rpi_games.machines.connect4.play.questions import (
    ColumnsFound,
    WhereAreColumns,
)
from rpi_games.machines.connect4.play.referee import columns
from rpi_games.machines.connect4.play.sensors import Sighting
from rpi_games.screen.layout import Key

MOST_DISCS = 42
_LEAST_DISCS = 14
_GOOD_ENOUGH = 0.0005  # an expected share of misses at which more discs are a waste of time
_TOO_POOR = 0.08
_MOST_STRAYS = 3
_MOST_LOST = 3  # in a row
_HANDS_CLEAR_S = 1.0


@dataclass(kw_only=True)
class Calibrator(Task):
    kind: Literal["calibration"] = "calibration"
    stage: Literal["waiting", "dropping", "ended"] = "waiting"
    reason: str = "I will drop discs and watch where they land."  # why it waits, or how it ended
    drops: list[Drop] = field(default_factory=list)
    discs: int = 0
    heights: list[int] = field(default_factory=lambda: [0] * 7)
    probe_us: int = 0
    seen: list[int] = field(default_factory=list)  # since the last release
    lost: int = 0
    miss_rate: float | None = None

    def press(self, work: Context, action: str) -> None:
        if action != "continue" or self.stage == "ended":
            self.over = True
        elif self.stage == "waiting":
            work.sensors.forget()
            self.stage, self.heights = "dropping", [0] * 7
            work.port.wait("arm", _HANDS_CLEAR_S)
            self._reckon(work)

    def saw(self, work: Context, sighting: Sighting) -> None:
        if self.stage != "dropping":
            return
        for column in sighting.discs:
            self.heights[column - 1] += 1
        if work.arm.out and sighting.discs:
            work.arm.caught(work.port)
            self.seen += sighting.discs
        elif sighting.discs or not work.arm.out:
            self._wait(work, "Something got in the way.")

    def dropped(self, work: Context, outcome: Outcome) -> None:
        if self.stage != "dropping":
            work.rest()
        elif outcome == "refused":
            self._end(work, "failed", "A servo would not move. rpi-games status says why.")
        elif self.seen:
            self.discs, self.lost = self.discs + 1, 0
            if len(self.seen) == 1:
                self.drops.append((self.probe_us, self.seen[0]))
            self._reckon(work)
        elif self.lost + 1 < _MOST_LOST:
            # It may lie in the grid unseen, so the count of each column is no longer safe.
            self.lost += 1
            self._wait(work, "I saw no disc.")
        else:
            self._end(work, "failed", "I see no discs. Check the release, ramp and sensors.")

    def on_answer(self, work: Context, answer: Answer) -> None:
        assert isinstance(answer, ColumnsFound)
        self.miss_rate = miss_rate = answer.estimate.miss_rate
        if self.discs >= MOST_DISCS or (self.discs >= _LEAST_DISCS and miss_rate < _GOOD_ENOUGH):
            self._conclude(work, answer.estimate)
        elif blocked := work.blind:
            self._wait(work, f"I cannot see {columns(blocked)}. Clear the sensor.")
        elif max(self.heights) >= HEIGHT:
            self._wait(work, "A column is full.")
        elif sum(self.heights) >= work.settings.robot.hopper_discs:
            self._wait(work, "My hopper is empty.")
        else:
            self.probe_us, self.seen, self.spoilt_grid = answer.estimate.probe_us, [], True
            work.drop(self.probe_us, tries=1)

    def _reckon(self, work: Context) -> None:
        robot = work.settings.robot
        work.port.think(
            WhereAreColumns(
                robot.columns_us, robot.ramp_stops_us, tuple(self.drops), tuple(self.heights)
            )
        )

    def _wait(self, work: Context, reason: str) -> None:
        self.stage, self.reason = "waiting", reason
        work.port.stop_thinking()
        work.rest()
        work.sound(tunes.ATTENTION)

    def _conclude(self, work: Context, found: Estimate) -> None:
        columns_us = tuple(found.columns_us)
        unreached = sorted({1, 7} - {column for _, column in self.drops})
        at_stop = {*work.settings.robot.ramp_stops_us} & {*columns_us}
        sound = in_order(columns_us) and found.miss_rate < _TOO_POOR
        if at_stop and unreached:
            reason = f"No disc reached {columns(unreached)} within the ramp's end stops."
            self._end(work, "failed", reason)
        elif not sound or found.strays > _MOST_STRAYS:
            self._end(
                work, "failed", "Discs fell all over. Is the ramp loose, or a sensor miswired?"
            )
        else:
            work.build.keep(columns_us)
            self._end(work, "done", f"I found all seven columns with {self.discs} discs.")

    def _end(self, work: Context, outcome: str, reason: str) -> None:
        self.stage, self.outcome, self.reason = "ended", outcome, reason
        work.rest()
        work.sound(tunes.DONE if outcome == "done" else tunes.REFUSED)

    def details(self, work: Context) -> Json:
        return {
            "stage": self.stage,
            "discs": self.discs,
            "most_discs": MOST_DISCS,
            "miss_rate": self.miss_rate,
            "reason": self.reason,
        }

    def view(self, work: Context) -> View:
        cancel, progress = Key("cancel", "Cancel"), self.discs / MOST_DISCS
        if self.stage == "waiting":
            page = NoticePage(
                title="Calibration",
                text=f"{self.reason} Empty the grid and fill the hopper.",
                tone="question",
                progress=progress,
                keys=(cancel, Key("continue", "Continue", "main")),
            )
            return asking("empty-and-refill", page)
        if self.stage == "dropping":
            page = NoticePage(
                title="Calibrating",
                text=f"Disc {min(self.discs + 1, MOST_DISCS)} of {MOST_DISCS}. Keep hands clear.",
                grid=tuple("y" * min(height, HEIGHT) for height in self.heights),
                progress=progress,
                keys=(cancel,),
            )
            return asking(None, page)
        done = self.outcome == "done"
        page = NoticePage(
            title="Calibrated" if done else "Calibration failed",
            text=self.reason if done else f"{self.reason} Nothing was changed.",
            tone="good" if done else "fault",
            keys=(Key("ok", "OK", "main"),),
        )
        return asking("calibration-ended", page)
