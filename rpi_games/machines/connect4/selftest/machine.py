"""Joins the robot's steps to its touch screen, sensors and servos."""

from dataclasses import dataclass, field, replace
from gettext import NullTranslations
from typing import Any, ClassVar

from rpi_games.core.events import Event
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Status
from rpi_games.core.messages import Message, listed, verbatim
from rpi_games.kits.selftest.machine import BOTH_READINGS, SUMMARY_S, SelfTest
from rpi_games.kits.selftest.roll_call import RollCall
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import TARGETS, Finger, Point, Press
from rpi_games.machines.connect4.events import ServoDone
from rpi_games.machines.connect4.messages import DONE, SELF_TEST
from rpi_games.machines.connect4.play import pages
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.game import EMPTY_GRID, Grid
from rpi_games.machines.connect4.play.saved import Saved
from rpi_games.machines.connect4.selftest import findings, messages
from rpi_games.machines.connect4.selftest.base import SENSORS, RobotSelfTest
from rpi_games.machines.connect4.selftest.hopper_step import HopperStep
from rpi_games.machines.connect4.selftest.robot_steps import RampStep, ReleaseStep, SensorsClear
from rpi_games.machines.connect4.selftest.screen_steps import Crosses, Picture, Sound
from rpi_games.parts.hopper_sensor.events import HopperLevel
from rpi_games.parts.photosensor.events import Beam, Noise
from rpi_games.screen.layout import Key

STOP_HOLD_S = 3.0
_WORKING = (HopperStep, RampStep, ReleaseStep)  # busy whenever they ask nothing


class _WithoutBackticks(Message):
    """A cure marks a command with backticks, which the screen leaves out."""

    def words(self, catalogue: NullTranslations) -> str:
        return super().words(catalogue).replace("`", "")


FINDING = _WithoutBackticks("connect4.test.finding", "{problem}\n{cure}")


class _SensorCall(RollCall):
    def is_built(self, test: SelfTest[Any]) -> bool:
        return bool(test.settings.wiring.robot)


@dataclass(frozen=True)
class RobotTestDetails:
    discs: Grid
    buttons: dict[str, Point]  # where each action is on the screen


@dataclass(kw_only=True)
class Connect4SelfTest(RobotSelfTest):
    EVENTS: ClassVar = (*RobotSelfTest.EVENTS, Beam, Noise, HopperLevel, Touch, ServoDone)
    SAVED, CALIBRATION = Saved, Calibration
    STEPS: ClassVar = (
        Crosses(),
        Picture(),
        Sound(),
        SensorsClear(),
        _SensorCall(
            messages.SENSORS, messages.DIP_DISC, findings.SENSOR, SENSORS, "covered", "clear"
        ),
        HopperStep(),
        RampStep(),
        ReleaseStep(),
    )

    finger: Finger = field(default_factory=Finger)
    game: Saved | None = None
    measured: Calibration = field(default_factory=Calibration)

    def restore(self, saved: Saved | None, calibration: Calibration | None) -> None:
        robot, calibration = self.settings.robot, calibration or Calibration()
        calibration.check(robot)
        self.offers_negative = True
        self.measured, self.touch_map = calibration, calibration.touch_map(self.settings)
        self.columns_us, self.rest_us = calibration.columns(robot), calibration.rest_us(robot)
        if saved is not None:
            self.game = saved
            self.ramp_away = saved.ramp_away

    def saved(self) -> Saved | None:
        if self.game is None:
            return None
        release_open = any(servo == "release" for servo, _ in self.moves[:1])
        return self.game.after_self_test(self.ramp_away, release_open, self.disc_dropped)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        match event:
            case Touch():
                self._on_touch(event)
            case Beam(column=column, covered=covered):
                name = str(column)
                self.covered = [it for it in self.covered if it != name] + [name] * covered
                self.blocked = [it for it in self.blocked if it in self.covered]
                self.sense("sensor", name, "covered" if covered else "clear")
            case HopperLevel(low=low):
                self.hopper_low = low
                self.sense("hopper", "hopper", "clear" if low else "covered")
            case ServoDone(moved=moved):
                self.on_moved(moved)

    def find(self, *faults: Fault) -> None:
        super().find(
            *(map(findings.of_beams, faults) if self.settings.wiring.sensors.beams else faults)
        )

    def on_timer(self, timer: str) -> None:
        super().on_timer(timer)
        if timer == "hold" and self.finger.held(self.touch_map):
            self.reply("stop")

    def _on_touch(self, touch: Touch) -> None:
        if touch.kind != self.finger.kind:
            self.touch_map = self.measured.touch_map(self.settings, touch.kind)
        press = self.finger.feed(touch, self.touch_map)
        if self.finger.landed and self.number == 0:
            self.finger.ignore()  # it is left over from starting the test
        elif self.finger.landed:
            self.wait("hold", STOP_HOLD_S)
        elif press:
            self._on_tap(press)

    def _on_tap(self, press: Press) -> None:
        if isinstance(self.step, Crosses):
            self.step.touched(self, press.raw)
            return
        action = self._page().hit(press.x, press.y)
        if action == "leave":
            self.wait("leave", 0)
        elif action == "more":
            self.item = (self.item + 1) % len(self.findings)
            self.wait("leave", SUMMARY_S)
        elif action:
            self.reply(action)

    def readings(self) -> Message:
        sensors, touch = messages.NONE_COVERED, messages.UNTOUCHED
        if self.covered:
            sensors = messages.COVERED(sensors=listed(sorted(self.covered)))
        if self.finger.down:
            raw = self.finger.samples[-1]
            touch = messages.TOUCHED(raw=raw, pixel=self.touch_map.pixel(raw))
        return BOTH_READINGS(first=sensors, second=touch) if self.settings.wiring.robot else touch

    def status(self) -> Status:
        status, page = super().status(), self._page()
        working = isinstance(self.step, _WORKING) and not self.step.answers(self)
        details = RobotTestDetails(
            self.game.grid if self.game else EMPTY_GRID,
            {button.action: button.rect.centre for button in page.buttons},
        )
        return replace(status, busy=status.busy or working, page=page, details=details)

    def _page(self) -> pages.Page:
        step = self.step
        if step is None:
            return self._summary() if self.done else pages.SelfTestPage(title=SELF_TEST)
        if isinstance(step, Crosses):
            text = messages.AT_CROSS(number=len(self.touches) + 1, total=len(TARGETS))
            return pages.TargetPage(point=TARGETS[len(self.touches)], text=text)
        keys = [Key(word, label) for word, label in step.answers(self).items()]
        live = isinstance(step, RollCall | SensorsClear | ReleaseStep)
        return pages.SelfTestPage(
            title=step.title,
            text=step.say(self),
            step=messages.STEP_COUNT(number=self.number, total=len(self.steps)),
            readouts=tuple(map(self._readout, SENSORS)) if live else (),
            bars=isinstance(step, Picture),
            keys=(*keys, Key("skip", messages.SKIP))[:4],  # no room for more
        )

    def _readout(self, name: str) -> pages.Readout:
        if name in self.unusable:
            return pages.Readout(verbatim(name), messages.SENSOR_FAULT, "bad")
        if name in self.covered:
            return pages.Readout(verbatim(name), messages.SENSOR_DISC, "live")
        if name in self.seen or self.seen.get("fell") == name:
            return pages.Readout(verbatim(name), messages.SENSOR_SEEN, "good")
        return pages.Readout(verbatim(name), messages.SENSOR_CLEAR)

    def _summary(self) -> pages.Page:
        leave = Key("leave", DONE, "main")
        if not self.findings:
            title = messages.ENDED if self.unchecked else messages.PASSED
            tone: pages.Tone = "info" if self.unchecked else "good"
            return pages.NoticePage(title=title, text=self.verdict(), tone=tone, keys=(leave,))
        finding, count = self.findings[self.item], len(self.findings)
        return pages.NoticePage(
            title=messages.TO_MEND(number=self.item + 1, total=count),
            text=FINDING(problem=finding.problem, cure=finding.cure),
            tone="warning",
            keys=(Key("more", messages.NEXT), leave) if count > 1 else (leave,),
        )
