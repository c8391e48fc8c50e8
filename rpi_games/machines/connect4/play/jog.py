"""Moves either servo by hand, within its end stops, and keeps a pulse for a column."""

from dataclasses import dataclass
from typing import Literal

from rpi_games.core.plain import Json
from rpi_games.machines.connect4.config import Servo
from rpi_games.machines.connect4.play.arm import Outcome
from rpi_games.machines.connect4.play.calibration import in_order
from rpi_games.machines.connect4.play.context import Context, Task, View
from rpi_games.machines.connect4.play.pages import JogPage
from rpi_games.machines.connect4.play.referee import columns
from rpi_games.machines.connect4.play.sensors import Sighting
from rpi_games.screen.layout import Key


@dataclass(kw_only=True)
class Jog(Task):
    kind: Literal["jog"] = "jog"
    outcome: str = "done"
    servo: Servo = "ramp"
    column: int = 1
    pulses_us: dict[Servo, int]
    dropping: bool = False
    news: str = ""

    @classmethod
    def start(cls, work: Context) -> "Jog":
        closed_us = work.settings.robot.release_closed_us
        return cls(pulses_us={"ramp": work.columns_us[0], "release": closed_us})

    def press(self, work: Context, action: str) -> None:
        robot = work.settings.robot
        match action.split(":"):
            case ["back"]:
                self.over = True
            case _ if self.dropping:
                pass
            case ["servo", name]:
                self.servo, self.news = "ramp" if name == "ramp" else "release", ""
            case ["jog", step_us]:
                self.move(work, self.servo, self.pulses_us[self.servo] + int(step_us))
            case ["column", number]:
                self.column = int(number)
                self.move(work, "ramp", work.columns_us[self.column - 1])
            case ["open"]:
                self.move(work, "release", robot.release_open_us)
            case ["close"]:
                self.move(work, "release", robot.release_closed_us)
            case ["drop"]:
                self.dropping, self.news = True, "Dropping a disc."
                self.pulses_us["release"] = robot.release_closed_us
                work.rest()
                work.drop(self.pulses_us["ramp"], tries=1)
            case ["keep"]:
                self._keep(work)

    def move(self, work: Context, servo: Servo, pulse_us: int) -> None:
        low, high = work.settings.robot.stops_us(servo)
        self.servo, self.pulses_us[servo] = servo, min(max(pulse_us, low), high)
        self.news = "" if low <= pulse_us <= high else "That is the end stop."
        work.arm.jog(work.port, servo, self.pulses_us[servo])

    def _keep(self, work: Context) -> None:
        """Where it would pass its neighbour, the whole ramp is off, so all the columns follow."""
        old, pulse_us = work.columns_us, self.pulses_us["ramp"]
        new = (*old[: self.column - 1], pulse_us, *old[self.column :])
        self.news = f"Kept for column {self.column}."
        if not in_order(new):
            new = tuple(it + pulse_us - old[self.column - 1] for it in old)
            self.news = f"Kept for column {self.column}. The others moved with it."
        low, high = work.settings.robot.ramp_stops_us
        if in_order(new) and low <= min(new) and max(new) <= high:
            work.build.keep(new)
        else:
            self.news = "Not kept: the other columns would not fit within the end stops."

    def saw(self, work: Context, sighting: Sighting) -> None:
        super().saw(work, sighting)
        if sighting.discs:
            self.news = f"A disc fell into {columns(sighting.discs)}."
            if work.arm.out:
                work.arm.caught(work.port)

    def dropped(self, work: Context, outcome: Outcome) -> None:
        self.dropping = False
        self.spoilt_grid |= outcome == "unseen"
        if outcome != "fell":
            self.news = "A servo would not move." if outcome == "refused" else "I saw no disc."

    def details(self, work: Context) -> Json:
        return {
            "servo": self.servo,
            "pulse_us": self.pulses_us[self.servo],
            "moving": work.arm.busy,
            "news": self.news,
        }

    def view(self, work: Context) -> View:
        if self.servo == "ramp":
            following = self.column % 7 + 1
            keys = (
                Key(f"column:{following}", f"Go to {following}"),
                Key("drop", "Drop"),
                Key("keep", f"Keep for {self.column}"),
            )
            text, marks_us = f"Aim at column {self.column}, try a disc, keep it.", work.columns_us
        else:
            robot = work.settings.robot
            keys = (Key("close", "Closed"), Key("open", "Open"), Key("drop", "Drop"))
            text = "Put the pulses that work into the config."
            marks_us = (robot.release_closed_us, robot.release_open_us)
        page = JogPage(
            servo=self.servo,
            pulse_us=self.pulses_us[self.servo],
            stops_us=work.settings.robot.stops_us(self.servo),
            text=self.news or text,
            marks_us=marks_us,
            keys=keys,
        )
        return View(page, f"Jogging the {self.servo}, at {page.pulse_us} µs. {page.text}", "jog")
