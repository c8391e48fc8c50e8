"""Joins the robot's steps to its touch screen, sensors and servos."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from rpi_games.core.events import Event
from rpi_games.core.machine import Status
from rpi_games.core.plain import Json
from rpi_games.kits.selftest.roll_call import RollCall
from rpi_games.kits.selftest.walk import SUMMARY_S
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import TARGETS, Finger, Press
from rpi_games.machines.connect4.events import ServoDone
from rpi_games.machines.connect4.play import stored
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.pages import (
    EMPTY_GRID,
    NoticePage,
    Page,
    Readout,
    SelfTestPage,
    TargetPage,
    Tone,
)
from rpi_games.machines.connect4.selftest.base import SENSORS, RobotSelfTest
from rpi_games.machines.connect4.selftest.robot_steps import RampStep, ReleaseStep, SensorsClear
from rpi_games.machines.connect4.selftest.screen_steps import Crosses, Picture, Sound
from rpi_games.parts.photosensor.events import Beam
from rpi_games.screen.layout import Key

STOP_HOLD_S = 3.0

_SENSOR_CALL = RollCall(
    "Sensors",
    "sensor",
    SENSORS,
    "covered",
    "Dip a disc into the top of each column in turn, from left to right.",
)


@dataclass(kw_only=True)
class Connect4SelfTest(RobotSelfTest):
    EVENTS: ClassVar = (*RobotSelfTest.EVENTS, Beam, Touch, ServoDone)
    SAVED, CALIBRATION = stored.Saved, Calibration
    STEPS: ClassVar = (
        Crosses(),
        Picture(),
        Sound(),
        SensorsClear(),
        _SENSOR_CALL,
        RampStep(),
        ReleaseStep(),
    )

    finger: Finger = field(default_factory=Finger)
    game: stored.Saved | None = None

    def restore(self, saved: stored.Saved | None, calibration: Calibration | None) -> None:
        robot, build = self.settings.robot, calibration or Calibration()
        build.check(robot)
        self.touch_map = build.touch_map(self.settings)
        self.columns_us, self.rest_us = build.columns(robot), build.rest_us(robot)
        if saved is not None:
            self.game = saved
            self.ramp_away = self.game.ramp_away

    def saved(self) -> stored.Saved | None:
        """The game must learn where the test has left the ramp, and of the disc that it drops."""
        if self.game is None:
            return None
        standing = self.game.standing
        if self.disc_dropped:
            # A game under way asks by itself whether the grid is still as it was.
            emptying = standing.emptying or not standing.game.going
            standing = replace(standing, grid_used=True, emptying=emptying and self._real_discs)
        release_open = self.game.release_open or any(it == "release" for it, _ in self.moves[:1])
        return replace(
            self.game, standing=standing, ramp_away=self.ramp_away, release_open=release_open
        )

    @property
    def _real_discs(self) -> bool:
        return self.game is not None and self.game.standing.game.mode == "robot"

    def details(self) -> Json:
        return {
            "discs": list(self.game.standing.game.grid if self.game else EMPTY_GRID),
            "buttons": {it.action: list(it.rect.centre) for it in self._page().buttons},
        }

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
            case ServoDone(moved=moved):
                self.on_moved(moved)

    def on_timer(self, timer: str) -> None:
        super().on_timer(timer)
        if timer == "hold" and self.finger.held(self.touch_map):
            self.reply("stop")

    def _on_touch(self, touch: Touch) -> None:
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

    def readings(self) -> str:
        touch = "none"
        if self.finger.down:
            raw = self.finger.samples[-1]
            touch = f"raw {raw}, pixel {self.touch_map.pixel(raw)}"
        return f"sensors covered: {', '.join(sorted(self.covered)) or 'none'}; touch: {touch}"

    def status(self) -> Status:
        status = super().status()
        working = isinstance(self.step, RampStep | ReleaseStep) and not self.step.answers(self)
        return replace(status, busy=status.busy or working)

    def shown(self) -> Json:
        return {"page": self._page()}

    def _page(self) -> Page:
        step = self.step
        if step is None:
            return self._summary() if self.done else SelfTestPage(title="Self-test")
        if isinstance(step, Crosses):
            count = f"{len(self.touches) + 1} of {len(TARGETS)}"
            text = f"{count}\nTo leave the self-test, hold a finger on the screen."
            return TargetPage(point=TARGETS[len(self.touches)], text=text)
        keys = [Key(word, label) for word, label in step.answers(self).items()]
        live = step is _SENSOR_CALL or isinstance(step, SensorsClear | ReleaseStep)
        return SelfTestPage(
            title=step.title,
            text=step.say(self),
            step=f"{self.number} of {len(self.STEPS)}",
            readouts=tuple(map(self._readout, SENSORS)) if live else (),
            bars=isinstance(step, Picture),
            keys=(*keys, Key("skip", "Skip")),
        )

    def _readout(self, name: str) -> Readout:
        if name in self.unusable:
            return Readout(name, "fault", "bad")
        if name in self.covered:
            return Readout(name, "disc", "live")
        if name in self.seen or self.seen.get("fell") == name:
            return Readout(name, "seen", "good")
        return Readout(name, "clear")

    def _summary(self) -> Page:
        leave = Key("leave", "Done", "main")
        if not self.findings:
            title = "Self-test ended" if self.unchecked else "Self-test passed"
            tone: Tone = "info" if self.unchecked else "good"
            return NoticePage(title=title, text=self.verdict(), tone=tone, keys=(leave,))
        finding, count = self.findings[self.item], len(self.findings)
        return NoticePage(
            title=f"To mend: {self.item + 1} of {count}",
            text=f"{finding.problem}\n{finding.cure}".replace("`", ""),
            tone="warning",
            keys=(Key("more", "Next"), leave) if count > 1 else (leave,),
        )
