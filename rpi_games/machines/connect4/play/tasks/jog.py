"""Moves either servo by hand, within its end stops, and keeps a pulse for a column."""

from dataclasses import dataclass
from typing import Literal

from rpi_games.core.messages import NOTHING, Message, sentences
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Servo, in_order
from rpi_games.machines.connect4.play.arm import Outcome
from rpi_games.machines.connect4.play.context import Context, View
from rpi_games.machines.connect4.play.pages import JogPage
from rpi_games.machines.connect4.play.sensors import Sighting
from rpi_games.machines.connect4.play.tasks.base import Ending, Progress, Task
from rpi_games.screen.layout import Key


@dataclass(frozen=True)
class JogProgress(Progress):
    kind: Literal["jog"]
    servo: Servo
    pulse_us: int
    moving: bool
    news: Message


@dataclass(kw_only=True)
class Jogging(Task):
    kind: Literal["jog"] = "jog"
    outcome: Ending = "done"
    servo: Servo = "ramp"
    column: int = 1
    pulses_us: dict[Servo, int]
    dropping: bool = False
    news: Message = NOTHING

    @classmethod
    def start(cls, context: Context) -> "Jogging":
        closed_us = context.robot.release_closed_us
        return cls(pulses_us={"ramp": context.columns_us[0], "release": closed_us})

    def press(self, context: Context, action: str) -> None:
        robot = context.robot
        match action.split(":"):
            case ["back"]:
                self.over = True
            case _ if self.dropping:
                pass
            case ["servo", name]:
                self.servo, self.news = "ramp" if name == "ramp" else "release", NOTHING
            case ["jog", step_us]:
                self.move(context, self.servo, self.pulses_us[self.servo] + int(step_us))
            case ["column", number]:
                self.column = int(number)
                self.move(context, "ramp", context.columns_us[self.column - 1])
            case ["open"]:
                self.move(context, "release", robot.release_open_us)
            case ["close"]:
                self.move(context, "release", robot.release_closed_us)
            case ["drop"]:
                self.dropping, self.news = True, messages.DROPPING
                self.pulses_us["release"] = robot.release_closed_us
                context.rest()
                context.drop(self.pulses_us["ramp"], tries=1)
            case ["keep"]:
                self._keep(context)

    def move(self, context: Context, servo: Servo, pulse_us: int) -> None:
        self.servo, self.pulses_us[servo] = servo, context.robot.within_stops(servo, pulse_us)
        self.news = NOTHING if self.pulses_us[servo] == pulse_us else messages.AT_END_STOP
        context.arm.jog(context.machine, servo, self.pulses_us[servo])

    def _keep(self, context: Context) -> None:
        """Where it would pass its neighbour, the whole ramp is off, so all the columns follow."""
        old, pulse_us = context.columns_us, self.pulses_us["ramp"]
        new = (*old[: self.column - 1], pulse_us, *old[self.column :])
        self.news = messages.KEPT(column=self.column)
        if not in_order(new):
            new = tuple(it + pulse_us - old[self.column - 1] for it in old)
            self.news = messages.KEPT_ALL(column=self.column)
        low, high = context.robot.ramp_stops_us
        if in_order(new) and low <= min(new) and max(new) <= high:
            context.calibration.keep(new)
        else:
            self.news = messages.NOT_KEPT

    def saw(self, context: Context, sighting: Sighting) -> None:
        super().saw(context, sighting)
        if sighting.discs:
            self.news = messages.about_columns(messages.FELL_INTO, sighting.discs)
            if context.arm.out:
                context.arm.caught(context.machine)

    def dropped(self, context: Context, outcome: Outcome) -> None:
        self.dropping = False
        self.spoilt_grid |= outcome == "unseen"
        if outcome != "fell":
            self.news = messages.SERVO_REFUSED if outcome == "refused" else messages.SAW_NO_DISC

    def progress(self, context: Context) -> JogProgress:
        pulse_us = self.pulses_us[self.servo]
        return JogProgress(
            self.kind, self.outcome, self.servo, pulse_us, context.arm.busy, self.news
        )

    def view(self, context: Context) -> View:
        drop = Key("drop", messages.DROP)
        if self.servo == "ramp":
            next_column = self.column % 7 + 1
            go_to = Key(f"column:{next_column}", messages.GO_TO(column=next_column))
            keys = (go_to, drop, Key("keep", messages.KEEP_FOR(column=self.column)))
            jogging, advice = messages.JOGGING_RAMP, messages.AIM_AND_KEEP(column=self.column)
            marks_us = context.columns_us
        else:
            keys = (Key("close", messages.CLOSED), Key("open", messages.OPEN), drop)
            jogging, advice = messages.JOGGING_RELEASE, messages.INTO_CONFIG
            marks_us = (context.robot.release_closed_us, context.robot.release_open_us)
        page = JogPage(
            servo=self.servo,
            pulse_us=self.pulses_us[self.servo],
            stops_us=context.robot.stops_us(self.servo),
            text=self.news or advice,
            marks_us=marks_us,
            keys=keys,
        )
        return View(page, sentences(jogging(pulse_us=page.pulse_us), page.text), "jog")
