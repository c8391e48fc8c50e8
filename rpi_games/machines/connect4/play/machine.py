"""Joins the robot's parts. It passes each event to the one that it concerns, and decides no more.

    Beam       -> sensors -> a Sighting  -> the task, or else the referee
    Touch      -> finger  -> an action   -> whoever drew the page
    ServoDone  -> arm     -> an Outcome  -> the task, or else the game

A task is the operator's: calibrating the ramp or the touch panel, or jogging.
"""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from rpi_games.core import events
from rpi_games.core.closed import CLOSED_TEXT, CLOSED_TITLE
from rpi_games.core.effects import Count, Lamps, ResetDisplay, SwitchSelfTest
from rpi_games.core.events import Answer
from rpi_games.core.machine import Machine, Status
from rpi_games.core.messages import verbatim
from rpi_games.errors import Failure
from rpi_games.games.connect4 import LADDER
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import LONG_PRESS_S, Finger, Press
from rpi_games.kits.visitor import Visitor
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.events import ServoDone
from rpi_games.machines.connect4.play import (
    commands,
    game_keys,
    game_view,
    language_keys,
    referee,
    status,
    tunes,
)
from rpi_games.machines.connect4.play.arm import Arm
from rpi_games.machines.connect4.play.calibration import Calibration
from rpi_games.machines.connect4.play.context import Context, View, telling
from rpi_games.machines.connect4.play.game import RobotGame
from rpi_games.machines.connect4.play.hopper import Hopper
from rpi_games.machines.connect4.play.menus import CHOOSABLE, Menus, set_up_offer
from rpi_games.machines.connect4.play.pages import AttractPage, NoticePage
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
        self._know_touch(self.finger.kind)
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
        return status.status(self.play, context, self._view(context), task, self.last_task)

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
                self._touch(event)
            case ServoDone():
                self.arm.on_done(self, event, self.sensors, self.context.rest_us)
            case events.PartsChecked() if self.stopped and self.arm.busy:
                self._park()
            case events.PartsChecked(faults=faults) if self._first_crosses:
                if any(fault.stops or fault.part == "touch" for fault in faults):
                    self._end_task()
            case events.Command():
                self._command(event)
                self._attend()
            case events.SettingChanged(key=key):
                self.visitor.chosen.pop(key.lower(), None)
                if key.lower() in ("first", "mode", "opponent"):
                    self.play.follow_settings(self.context)
                if not event.from_afar:  # after a task, the idle timer sends the ramp home
                    self._attend()
        self._advance()

    def on_timer(self, timer: str) -> None:
        owner, _, name = timer.partition(":")
        if owner == "sensors" and (sighting := self.sensors.on_timer(self, name)):
            self._saw(sighting)
        elif owner == "play":
            self.play.on_timer(self.context, name)
        elif owner == "finger":
            touch_map = self.current_calibration.touch_map(self.settings, self.finger.kind)
            self._press(self.finger.held(touch_map))
        elif owner == "task":
            self._end_task()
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
            self._end_task()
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
            self._offer_crosses()
        self._attend()

    def _offer_crosses(self) -> None:
        """They stay until they are touched, a disc is played or the robot is left idle."""
        if self.touch_unknown and self.task is None and not self.arm.out:
            self.play.pause(self.context)
            self.task, self.menus.page = CalibratingTouch(first=True), None

    @property
    def _first_crosses(self) -> bool:
        return isinstance(self.task, CalibratingTouch) and self.task.first

    def _park(self) -> None:
        self.play.paused = True
        self._end_task()
        self.play.pause(self.context)
        self.arm.halt(self)

    def _attend(self) -> None:
        """Somebody is here."""
        self.attracting = None
        self.cancel("display")
        least_s = _CALIBRATION_IDLE_S if isinstance(self.task, CalibratingRamp) else 0
        self.wait("idle", max(self.settings.idle_s, least_s))

    def _go_idle(self) -> None:
        """The next person is a stranger."""
        touching = isinstance(self.task, CalibratingTouch) and "task" in self.timers
        if status.busy(self.context) or touching:
            self._attend()
            return
        self._end_task()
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
            self._end_task()
        if self.task:
            self.task.saw(self.context, sighting)
        else:
            if sighting.discs and not self.arm.out and not self.play.emptying:
                self.menus.page, self.offering = None, False
            referee.judge(self.play, self.context, sighting)
        if sighting.discs:
            self._attend()

    def _know_touch(self, kind: str) -> None:
        vouched = self.settings.wiring.display.touch_calibrated
        self.touch_unknown = not (vouched or self.current_calibration.knows_touch(kind))
        if self._first_crosses and not self.touch_unknown:
            self.task = None

    def _touch(self, touch: Touch) -> None:
        if touch.kind != self.finger.kind:
            self._know_touch(touch.kind)
        touch_map = self.current_calibration.touch_map(self.settings, touch.kind)
        press = self.finger.feed(touch, touch_map)
        if self.finger.landed:
            self.wait("finger", LONG_PRESS_S)
            if self._lands_on_language(touch):
                return  # the attract page stays until the finger lifts
            if self.attracting is not None:
                self.finger.ignore()
            if self.touch_unknown and not isinstance(self.task, CalibratingTouch):
                self.finger.ignore()
                self._offer_crosses()
            self._attend()
        elif not self.finger.down:
            self.cancel("finger")
        self._press(press)

    def _lands_on_language(self, touch: Touch) -> bool:
        if self.attracting is None or self.touch_unknown or touch.raw is None:
            return False
        point = self.current_calibration.touch_map(self.settings).pixel(touch.raw)
        return language_keys.owns(self._view(self.context).page.hit(*point))

    def _press(self, press: Press | None) -> None:
        if press is None:
            return
        context = self.context
        if isinstance(self.task, CalibratingTouch):
            self.task.touched(context, press.raw, self.finger.kind)
            return
        view = self._view(context)
        action = view.page.hit(press.x, press.y, press.long)
        if action is None and view.prompt == "refill":
            action = "retry"
        if action is None:
            return
        context.sound(tunes.TAP)
        if language_keys.owns(action):
            language_keys.press(self, action, view)
        elif self.attracting is None:
            self._act(context, action, offered=self._bare_view(context) == self._offer(context))
        if self.attracting is not None:
            self._attend()

    def _act(self, context: Context, action: str, offered: bool) -> None:
        if self.task:
            self.task.press(context, action)
        elif self.menus.page:
            self._start(self.menus.press(context, action))
        elif action == "settings":
            self.menus.page = "settings"
        elif not offered:
            game_keys.press(self.play, context, action)
        elif action == "calibrate":
            self._start(self.menus.unlock(context, action))
        elif action == "dismiss":
            self.offering = False
        else:
            self.menus.press(context, action)
        if action.startswith(("set:first", "set:mode", "set:opponent")):
            self.play.follow_settings(self.context)

    def _start(self, task: str | None) -> None:
        """A task, the self-test or the operator's page, once the PIN is given."""
        if task == "operator":
            self.menus.page = "operator"
        if task in (None, "operator") or self.arm.out:
            return
        self._end_task()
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
        self._attend()

    def _end_task(self) -> None:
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

    def _command(self, command: events.Command) -> None:
        match command:
            case events.NewGame(from_afar=True):
                at_task = isinstance(self.task, CalibratingRamp | Jogging)
                commands.require_rest(self.context, at_task)
                self._end_task()
                self.menus.page, self.offering = None, False
                self.play.pause(self.context)  # it waits for a touch, or for a disc
                self.play.want_new(self.context)
            case events.NewGame():
                self._end_task()
                self.menus.page, self.offering = None, False
                game_keys.start_afresh(self.play, self.context)
            case commands.EndTask():
                self._end_task()
            case commands.Continue():
                if not isinstance(self.task, CalibratingRamp):
                    raise Failure("no calibration is running. Start one with: rpi-games calibrate")
                self.task.press(self.context, "continue")
            case commands.CalibrateTouch():
                commands.require_no_drop(self.context)
                self._start("touch")
            case commands.CalibrateRamp():
                commands.require_servos(self.context)
                self._start("calibrate")
            case commands.JogServo():
                self._jog(command)

    def _jog(self, command: commands.JogServo) -> None:
        command.check(self.context)
        if not isinstance(self.task, Jogging):
            self._start("jog")
        assert isinstance(self.task, Jogging)
        if command.servo and not self.task.dropping:
            self.task.move(self.context, command.servo, command.pulse_us)
        if command.action:
            self.task.press(self.context, command.action)

    def _offer(self, context: Context) -> View | None:
        wanted = self.offering and context.settings.mode == "robot" and not self.play.awaits_answer
        return set_up_offer(context) if wanted else None

    def _view(self, context: Context) -> View:
        return language_keys.with_keys(self._bare_view(context), self)

    def _bare_view(self, context: Context) -> View:
        if self.task:
            return self.task.view(context)
        if self.menus.page:
            note, waiting = status.summary(self.play, context), self.play.next_game(context)
            return self.menus.view(context, note, tuple(waiting))
        for fault in (it for it in self.part_faults if it.stops):
            title, keys = messages.OUT_OF_ORDER, (game_view.SETTINGS,)
            page = NoticePage(title=title, text=fault.message, tone="fault", keys=keys)
            return telling("out-of-order", page)
        view = self._offer(context) or game_view.view(self.play, context)
        if self.attracting is None:
            return view
        title = verbatim(self.attracting) or messages.CAN_YOU_BEAT_ME
        return replace(view, page=AttractPage(title=title))
