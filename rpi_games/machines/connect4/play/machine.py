"""Joins the robot's parts. It passes each event to the one that it concerns, and decides no more.

    Beam       -> sensors -> a Sighting  -> the task, or else the referee
    Touch      -> finger  -> an action   -> whoever drew the page
    ServoDone  -> arm     -> an Outcome  -> the task, or else the game

A task is the operator's: calibrating the ramp or the touch panel, or jogging.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from rpi_games.core import events
from rpi_games.core.closed import CLOSED_TEXT, CLOSED_TITLE
from rpi_games.core.effects import Count, Lamps, ResetDisplay, SwitchSelfTest
from rpi_games.core.events import Answer
from rpi_games.core.machine import Machine, Status
from rpi_games.games.connect4 import LADDER
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import Finger
from rpi_games.kits.visitor import Visitor
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.events import ServoDone
from rpi_games.machines.connect4.play import (
    commands,
    obeying,
    referee,
    status,
    touches,
    views,
)
from rpi_games.machines.connect4.play.arm import Arm
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.game import RobotGame
from rpi_games.machines.connect4.play.hopper import Hopper
from rpi_games.machines.connect4.play.menus import CHOOSABLE, Menus
from rpi_games.machines.connect4.play.pages import NoticePage
from rpi_games.machines.connect4.play.phases import Emptying, phase_for
from rpi_games.machines.connect4.play.questions import ColumnChosen, ColumnsFound, KeyMove
from rpi_games.machines.connect4.play.saved import Saved
from rpi_games.machines.connect4.play.sensors import Sensors, Sighting
from rpi_games.machines.connect4.play.tasks.calibrate_ramp import CalibratingRamp, RampProgress
from rpi_games.machines.connect4.play.tasks.calibrate_touch import CalibratingTouch, TouchProgress
from rpi_games.machines.connect4.play.tasks.jog import Jogging, JogProgress
from rpi_games.machines.connect4.play.taunts import retold, voice
from rpi_games.machines.connect4.play.turns import Play
from rpi_games.parts.hopper_sensor.events import HopperLevel
from rpi_games.parts.photosensor.events import Beam, Noise

_CALIBRATION_IDLE_S = 900.0  # emptying the grid and finding the discs can take a while
_RESET_DISPLAY_EVERY_S = 300.0


@dataclass(kw_only=True)
class Connect4(Machine[Connect4Section]):
    EVENTS: ClassVar = (
        *Machine.EVENTS,
        events.Restored,
        Beam,
        Noise,
        HopperLevel,
        Touch,
        ServoDone,
        ColumnChosen,
        KeyMove,
        ColumnsFound,
        *commands.COMMANDS,
    )
    SAVED, CALIBRATION = Saved, Calibration

    settings: Connect4Section
    sensors: Sensors = field(default_factory=Sensors)
    hopper: Hopper = field(default_factory=Hopper)
    arm: Arm = field(default_factory=Arm)
    current_calibration: Calibration = field(default_factory=Calibration)
    finger: Finger = field(default_factory=Finger)
    play: Play = field(default_factory=Play)
    visitor: Visitor = field(default_factory=Visitor)
    menus: Menus = field(default_factory=Menus)
    task: CalibratingRamp | Jogging | CalibratingTouch | None = None
    last_task: RampProgress | JogProgress | TouchProgress | None = None  # how it ended
    attracting: str | None = None  # the line that it invites play with
    offering: bool = True  # to be set up, if it needs that
    touch_unknown: bool = False  # no key can be hit until the crosses have been touched

    @property
    def context(self) -> Context:
        settings, in_menu = self.visitor.settings(self.settings), self.menus.page is not None
        calibration = self.current_calibration
        return Context(
            self, settings, self.visitor, self.arm, self.sensors, calibration, in_menu, self.hopper
        )

    def restore(self, saved: Saved | None, calibration: Calibration | None) -> None:
        if calibration is not None:
            calibration.check(self.settings.robot)
            self.current_calibration = calibration
        touches.know_touch(self, self.finger.kind)
        if saved is None:
            game = RobotGame.new(self.settings)
            self.play = Play(game, phase_for(game))
        else:
            saved = saved if self.settings.wiring.robot else saved.without_robot()
            saved.visitor.check(self.settings, LADDER, CHOOSABLE)
            self.play, self.visitor = saved.play(), saved.visitor
            self.sensors.discs = list(saved.falling)
            self.arm = Arm(away=saved.ramp_away, open=saved.release_open, out=saved.disc_out)
        self.play.tries = self.settings.robot.release_tries

    def saved(self) -> Saved:
        return Saved.of(self.play, self.visitor, self.arm, self.sensors.falling)

    def calibration(self) -> Calibration | None:
        return None if self.current_calibration == Calibration() else self.current_calibration

    def status(self) -> Status:
        context = self.context
        task = self.task.progress(context) if self.task else None
        return status.status(self.play, context, views.shown(self, context), task, self.last_task)

    def closed_sign(self) -> tuple[Lamps, object]:
        return Lamps(), NoticePage(title=CLOSED_TITLE, text=CLOSED_TEXT)

    def while_closed(self, event: events.Event) -> None:
        """A disc may have gone in. A game under way asks by itself if the grid is as it was."""
        play = self.play
        if isinstance(event, Beam) and event.covered:
            play.grid_used = True
            if play.game.mode == "robot" and not (play.game.begun or play.awaits_answer):
                play.dialog = Emptying()

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Boot():
                self._boot()
            case events.Restored(displaced=displaced) if not self.saved().fits_grid_of(displaced):
                self.play.lose_grid(self.context)
            case Beam():
                if sighting := self.sensors.catch_up(self, event.at_s):
                    self._saw(sighting)
                self.sensors.feed(self, event)
            case Noise():
                self.sensors.hear(event)
            case HopperLevel(low=low):
                self.hopper.sense(low, self.play.game)
            case Touch():
                touches.feed(self, event)
            case ServoDone():
                self.arm.on_done(self, event, self.sensors, self.context.rest_us)
            case events.PartsChecked() if self.stopped and self.arm.busy:
                self._park()
            case events.PartsChecked(faults=faults) if self.first_crosses:
                if any(fault.stops or fault.part == "touch" for fault in faults):
                    self.end_task()
            case events.Command():
                obeying.obey(self, event)
                self.attend()
            case events.SettingChanged(key=key):
                self.visitor.chosen.pop(key.lower(), None)
                if key.lower() in ("first", "mode", "opponent"):
                    self.play.follow_settings(self.context)
                if not event.from_afar:  # after a task, the idle timer sends the ramp home
                    self.attend()
        self._advance()

    def on_timer(self, timer: str) -> None:
        owner, _, name = timer.partition(":")
        if owner == "sensors" and (sighting := self.sensors.on_timer(self, name)):
            self._saw(sighting)
        elif owner == "play":
            self.play.on_timer(self.context, name)
        elif owner == "finger":
            touch_map = self.current_calibration.touch_map(self.settings, self.finger.kind)
            touches.act_on(self, self.finger.held(touch_map))
        elif owner == "task":
            self.end_task()
        elif owner == "pin":
            self.menus.lock_ended()
        elif owner == "idle":
            self._go_idle()
        elif owner == "display":
            self._reset_display()
        self._advance()

    def on_answer(self, answer: Answer) -> None:
        (self.task or self.play).on_answer(self.context, answer)
        self._advance()

    def on_language(self) -> None:
        self.play.taunt = retold(self.play.taunt, self.texts, self.language)
        self.attracting = self.attracting and retold(self.attracting, self.texts, self.language)

    def _advance(self) -> None:
        context = self.context
        if self.task and self.task.spoilt_grid:
            self.task.spoilt_grid = False
            self.play.lose_grid(context)
        if self.task and self.task.over:
            self.end_task()
        for _ in range(2):  # once for what has ended, and once for what that has started
            if outcome := self.arm.advance(self, self.sensors):
                (self.task or self.play).dropped(context, outcome)
            if self.task is None:
                self.play.advance(context)
        self.arm.advance(self, self.sensors)

    def _boot(self) -> None:
        self.play.paused = True
        self.sensors.recall(self)
        self.arm.recall(self)
        self.play.follow_settings(self.context)
        if not self.play.awaits_answer:
            self.offer_crosses()
        self.attend()

    def offer_crosses(self) -> None:
        """They stay until they are touched, a disc is played or the robot is left idle."""
        if self.touch_unknown and self.task is None and not self.arm.out:
            self.play.pause(self.context)
            self.task, self.menus.page = CalibratingTouch(first=True), None

    @property
    def first_crosses(self) -> bool:
        return isinstance(self.task, CalibratingTouch) and self.task.first

    def _park(self) -> None:
        self.play.paused = True
        self.end_task()
        self.play.pause(self.context)
        self.arm.halt(self)

    def attend(self) -> None:
        """Somebody is here."""
        self.attracting = None
        self.cancel("display")
        least_s = _CALIBRATION_IDLE_S if isinstance(self.task, CalibratingRamp) else 0
        self.wait("idle", max(self.settings.idle_s, least_s))

    def _go_idle(self) -> None:
        """The next person is a stranger."""
        touching = isinstance(self.task, CalibratingTouch) and "task" in self.timers
        if status.busy(self.context) or touching:
            self.attend()
            return
        self.end_task()
        self.visitor.leave(in_game=self.play.awaits_answer)
        self.choose_language(None)
        self.menus.page, self.offering = None, True
        self.play.abandon(self.context)
        if self.settings.attract and not self.play.awaits_answer:
            lines = voice(self.texts, self.language)
            self.attracting = self.play.taunter.choose(lines, "attract", self.chance())
        self._reset_display()

    def _reset_display(self) -> None:
        """A glitch leaves it white, which cannot be read back. Nobody minds a blink while idle."""
        self.do(ResetDisplay())
        self.wait("display", _RESET_DISPLAY_EVERY_S)

    def _saw(self, sighting: Sighting) -> None:
        for column in sighting.discs:
            self.do(Count("input", f"sensor-{column}"))
        if isinstance(self.task, CalibratingTouch) and sighting.discs:
            self.end_task()
        if self.task:
            self.task.saw(self.context, sighting)
        else:
            if sighting.discs and not self.arm.out and not self.play.emptying:
                self.menus.page, self.offering = None, False
            referee.judge(self.play, self.context, sighting)
        if sighting.discs:
            self.attend()

    def start_task(self, task: str | None) -> None:
        """A task, the self-test or the operator's page, once the PIN is given."""
        if task == "operator":
            self.menus.page = "operator"
        if task in (None, "operator") or self.arm.out:
            return
        self.end_task()
        context, self.menus.page, self.last_task = self.context, None, None
        self.play.pause(context)
        if task == "selftest":
            if not self.play.game.going:
                self.play.lose_grid(context)  # its sensor test needs discs
            self.do(SwitchSelfTest(True))
        elif task == "calibrate":
            self.task = CalibratingRamp()
        else:
            self.task = Jogging.start(context) if task == "jog" else CalibratingTouch.start(context)
        self.attend()

    def end_task(self) -> None:
        if self.task is None:
            return
        task, self.last_task, self.task = self.task, self.task.progress(self.context), None
        self.touch_unknown &= not self.current_calibration.knows_touch(self.finger.kind)
        self.cancel("task")
        self.stop_thinking()
        if self.arm.out:
            self.play.lose_grid(self.context)
        if not isinstance(task, CalibratingTouch):
            self.context.rest()
