"""Joins the robot's parts. It passes each event to the one that it concerns, and decides no more.

    Beam       -> sensors -> a Sighting  -> the task, or else the referee
    Touch      -> finger  -> an action   -> whoever drew the page
    ServoDone  -> arm     -> an Outcome  -> the task, or else the game

A task is an operator's job: calibrating the ramp or the touch panel, or jogging.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar

from pydantic import Field

from rpi_games.core import events
from rpi_games.core.effects import Count, ResetDisplay, SwitchSelfTest
from rpi_games.core.events import Answer
from rpi_games.core.machine import Machine, Status
from rpi_games.core.plain import Json
from rpi_games.errors import Failure
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import LONG_PRESS_S, Finger, Press
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.events import ServoDone
from rpi_games.machines.connect4.play import commands, keys, referee, status, stored, tunes
from rpi_games.machines.connect4.play.arm import Arm
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.calibrator import Calibrator
from rpi_games.machines.connect4.play.context import Context, View, asking
from rpi_games.machines.connect4.play.game import RobotGame
from rpi_games.machines.connect4.play.jog import Jog
from rpi_games.machines.connect4.play.menus import Menus, set_up_offer
from rpi_games.machines.connect4.play.pages import AttractPage, NoticePage
from rpi_games.machines.connect4.play.questions import (
    ColumnChosen,
    ColumnsFound,
    KeyMove,
)
from rpi_games.machines.connect4.play.sensors import Sensors, Sighting
from rpi_games.machines.connect4.play.touch_setup import TouchSetup
from rpi_games.machines.connect4.play.turns import Play
from rpi_games.machines.connect4.play.views import view as play_view
from rpi_games.parts.photosensor.events import Beam
from rpi_games.screen.layout import Key

AnyTask = Annotated[Calibrator | Jog | TouchSetup, Field(discriminator="kind")]

_CALIBRATION_IDLE_S = 900.0  # emptying the grid and finding the discs can take a while
_RESET_DISPLAY_EVERY_S = 300.0


@dataclass(kw_only=True)
class Connect4(Machine[Connect4Section]):
    EVENTS: ClassVar = (
        *Machine.EVENTS,
        Beam,
        Touch,
        ServoDone,
        ColumnChosen,
        KeyMove,
        ColumnsFound,
        *commands.COMMANDS,
    )
    SAVED, CALIBRATION = stored.Saved, Calibration

    settings: Connect4Section
    sensors: Sensors = field(default_factory=Sensors)
    arm: Arm = field(default_factory=Arm)
    build: Calibration = field(default_factory=Calibration)
    finger: Finger = field(default_factory=Finger)
    play: Play = field(default_factory=Play)
    menus: Menus = field(default_factory=Menus)
    task: AnyTask | None = None
    last_task: Json | None = None  # how it ended
    attracting: str | None = None  # the line that it invites play with
    offering: bool = True  # to be set up, if it needs that

    @property
    def work(self) -> Context:
        settings, in_menu = self.menus.over(self.settings), self.menus.page is not None
        return Context(self, settings, self.arm, self.sensors, self.build, in_menu)

    def restore(self, saved: stored.Saved | None, calibration: Calibration | None) -> None:
        if calibration is not None:
            self.build = calibration
            self.build.check(self.settings.robot)
        if saved is None:
            self.play.game = RobotGame.new(self.settings)
            return
        state = saved
        self.play, self.menus = state.play(), Menus(chosen=state.chosen)
        self.menus.check(self.settings)
        self.sensors.discs = list(state.falling)
        self.arm = Arm(away=state.ramp_away, open=state.release_open, out=state.disc_out)

    def saved(self) -> stored.Saved:
        arm, falling = self.arm, self.sensors.falling
        return stored.Saved(self.play, self.menus.chosen, falling, arm.away, arm.open, arm.out)

    def calibration(self) -> Calibration | None:
        return None if self.build == Calibration() else self.build

    def status(self) -> Status:
        work = self.work
        details = {"task": self._task_details(), "last_task": self.last_task}
        return status.status(self.play, work, self._view(work), details)

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Boot():
                self._boot()
            case Beam():
                if sighting := self.sensors.catch_up(self, event.at_s):
                    self._saw(sighting)
                self.sensors.feed(self, event)
            case Touch():
                self._touch(event)
            case ServoDone():
                self.arm.on_done(self, event, self.sensors, self.work.rest_us)
            case events.PartsChecked() if self.stopped and self.arm.busy:
                self._park()
            case events.Command():
                self._command(event)
                self._attend()
            case events.SettingChanged(key=key):
                self.menus.chosen.pop(key.lower(), None)
                if key.lower() in ("first", "mode", "opponent"):
                    self.play.follow_settings(self.work)
                self._attend()
        self._advance()

    def on_timer(self, timer: str) -> None:
        owner, _, name = timer.partition(":")
        if owner == "sensors" and (sighting := self.sensors.on_timer(self, name)):
            self._saw(sighting)
        elif owner == "play":
            self.play.on_timer(self.work, name)
        elif owner == "finger":
            self._press(self.finger.held(self.build.touch_map(self.settings)))
        elif owner == "task":
            self._end_task()
        elif owner == "idle":
            self._go_idle()
        elif owner == "display":
            self._reset_display()
        self._advance()

    def on_answer(self, answer: Answer) -> None:
        (self.task or self.play).on_answer(self.work, answer)
        self._advance()

    def _advance(self) -> None:
        work = self.work
        if self.task and self.task.spoilt_grid:
            self.task.spoilt_grid = False
            self.play.lose_grid(work)
        if self.task and self.task.over:
            self._end_task()
        for _ in range(2):  # once for what has ended, and once for what that has started
            if outcome := self.arm.advance(self, self.sensors):
                (self.task or self.play).dropped(work, outcome)
            if self.task is None:
                self.play.advance(work, may_start=self.menus.page is None)
        self.arm.advance(self, self.sensors)

    def _boot(self) -> None:
        self.play.paused = True
        self.play.jammed = self.play.stall == "jam"
        self.sensors.recall(self)
        self.arm.recall(self)
        self.play.follow_settings(self.work)
        self._attend()

    def _park(self) -> None:
        self.play.paused = True
        self._end_task()
        self.play.pause(self.work)
        self.arm.halt(self)

    def _attend(self) -> None:
        """Somebody is here."""
        self.attracting = None
        self.cancel("display")
        least_s = _CALIBRATION_IDLE_S if isinstance(self.task, Calibrator) else 0
        self.wait("idle", max(self.settings.idle_s, least_s))

    def _go_idle(self) -> None:
        """The next person is a stranger."""
        if status.busy(self.work) or isinstance(self.task, TouchSetup):
            self._attend()
            return
        self._end_task()
        self.menus = replace(self.menus, page=None, chosen={})
        self.offering = True
        self.play.abandon(self.work)
        if self.settings.attract and not self.play.awaits_answer:
            self.attracting = self.play.taunter.choose(self.texts, "attract", self.chance())
        self._reset_display()

    def _reset_display(self) -> None:
        """A glitch leaves it white, which cannot be read back. Nobody minds a blink while idle."""
        self.do(ResetDisplay())
        self.wait("display", _RESET_DISPLAY_EVERY_S)

    def _saw(self, sighting: Sighting) -> None:
        for column in sighting.discs:
            self.do(Count("input", f"sensor-{column}"))
        if isinstance(self.task, TouchSetup) and sighting.discs:
            self._end_task()
        if self.task:
            self.task.saw(self.work, sighting)
        else:
            if sighting.discs and not self.arm.out and not self.play.emptying:
                self.menus.page, self.offering = None, False
            referee.judge(self.play, self.work, sighting)
        if sighting.discs:
            self._attend()

    def _touch(self, touch: Touch) -> None:
        press = self.finger.feed(touch, self.build.touch_map(self.settings))
        if self.finger.landed:
            self.wait("finger", LONG_PRESS_S)
            if self.attracting is not None:
                self.finger.ignore()
            self._attend()
        elif not self.finger.down:
            self.cancel("finger")
        self._press(press)

    def _press(self, press: Press | None) -> None:
        if press is None:
            return
        work = self.work
        if isinstance(self.task, TouchSetup):
            self.task.touched(work, press.raw)
            return
        view = self._view(work)
        action = view.page.hit(press.x, press.y, press.long)
        if action is None and view.prompt == "refill":
            action = "retry"
        if action is not None:
            work.sound(tunes.TAP)
            self._act(work, action, offered=view == self._offer(work))

    def _act(self, work: Context, action: str, offered: bool) -> None:
        if self.task:
            self.task.press(work, action)
        elif self.menus.page:
            self._start(self.menus.press(work, action))
        elif action == "settings":
            self.menus.page = "settings"
        elif not offered:
            keys.press(self.play, work, action)
        elif action == "calibrate":
            self._start(self.menus.unlock(work, action))
        elif action == "dismiss":
            self.offering = False
        else:
            self.menus.press(work, action)
        if action.startswith(("set:first", "set:mode", "set:opponent")):
            self.play.follow_settings(self.work)

    def _start(self, job: str | None) -> None:
        """An operator's job, once the PIN is given."""
        if job == "operator":
            self.menus.page = "operator"
        if job in (None, "operator") or self.arm.out:
            return
        self._end_task()
        work, self.menus.page, self.last_task = self.work, None, None
        self.play.pause(work)
        if job == "selftest":
            if not self.play.game.going:
                self.play.lose_grid(work)  # its sensor test needs discs
            self.do(SwitchSelfTest(True))
        elif job == "calibrate":
            self.task = Calibrator()
        else:
            self.task = Jog.start(work) if job == "jog" else TouchSetup.start(work)
        self._attend()

    def _end_task(self) -> None:
        if self.task is None:
            return
        task, self.last_task, self.task = self.task, self._task_details(), None
        self.cancel("task")
        self.stop_thinking()
        if self.arm.out:
            self.play.lose_grid(self.work)
        if not isinstance(task, TouchSetup):
            self.work.rest()

    def _command(self, command: events.Command) -> None:
        match command:
            case events.NewGame():
                self._end_task()
                self.menus.page, self.offering = None, False
                keys.start_afresh(self.play, self.work)
            case commands.EndTask():
                self._end_task()
            case commands.Continue():
                if not isinstance(self.task, Calibrator):
                    raise Failure("no calibration is running. Start one with: rpi-games calibrate")
                self.task.press(self.work, "continue")
            case commands.CalibrateTouch():
                commands.require_no_drop(self.work)
                self._start("touch")
            case commands.CalibrateRamp():
                commands.require_servos(self.work)
                self._start("calibrate")
            case commands.JogServo():
                self._jog(command)

    def _jog(self, command: commands.JogServo) -> None:
        command.check(self.work)
        if not isinstance(self.task, Jog):
            self._start("jog")
        assert isinstance(self.task, Jog)
        if command.servo and not self.task.dropping:
            self.task.move(self.work, command.servo, command.pulse_us)
        if command.action:
            self.task.press(self.work, command.action)

    def _task_details(self) -> Json | None:
        if (task := self.task) is None:
            return None
        return {"kind": task.kind, "outcome": task.outcome, **task.details(self.work)}

    def _offer(self, work: Context) -> View | None:
        wanted = self.offering and work.settings.mode == "robot" and not self.play.awaits_answer
        return set_up_offer(work) if wanted else None

    def _view(self, work: Context) -> View:
        if self.task:
            return self.task.view(work)
        if self.menus.page:
            return self.menus.view(work, status.summary(self.play, work))
        for fault in (it for it in self.part_faults if it.stops):
            keys = (Key("settings", "Settings"),)
            page = NoticePage(title="Out of order", text=fault.message, tone="fault", keys=keys)
            return asking("out-of-order", page)
        view = self._offer(work) or play_view(self.play, work)
        if self.attracting is None:
            return view
        attract = AttractPage(title=self.attracting) if self.attracting else AttractPage()
        return replace(view, page=attract)
