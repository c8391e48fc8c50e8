"""What Dual Line and Relay Moe share: buttons, a level chosen at the cabinet, being left idle."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from rpi_games.config.section import SectionT
from rpi_games.core.effects import Count, Lamps, RecordGame, Result, Side, SwitchSelfTest
from rpi_games.core.events import Boot, Event, NewGame, SettingChanged
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Machine, Mind
from rpi_games.games import Adaptive
from rpi_games.games.interface import check_level
from rpi_games.kits.lamps.buttons import Buttons, Gesture, Holds
from rpi_games.kits.lamps.events import Contact, MoveChosen, Reviewed
from rpi_games.kits.lamps.faults import BUTTON_STUCK

FRAME_S = 0.25
LEVEL_FRAMES = 8

Frames = tuple[tuple[str, ...], ...]


def blink(on: Iterable[str], steady: Iterable[str] = (), times: int = 1) -> Frames:
    lit = tuple(steady)
    return (tuple(dict.fromkeys((*lit, *on))), lit) * times


@dataclass(kw_only=True)
class Match:
    """The part of the saved state that both have."""

    opponent: str | None = None  # of the game under way; a new setting waits for the next
    chosen_level: str | None = None  # at the cabinet, until it is left idle
    rung: float = 0.0  # where `adaptive` stands
    rung_level: str | None = None  # and what it drew for this game


@dataclass(kw_only=True)
class LampMachine(Machine[SectionT]):
    EVENTS: ClassVar = (*Machine.EVENTS, Contact, MoveChosen, Reviewed)
    LEVELS: ClassVar[tuple[str, ...]]
    LADDER: ClassVar[tuple[str, ...]]
    HOLDS: ClassVar[Holds]
    RESULT_LAMPS: ClassVar[dict[str, str]]
    SELF_TEST_BUTTON: ClassVar[str]

    game: Match
    buttons: Buttons = field(default_factory=Buttons)
    powering_on: bool = False
    idle: bool = False
    notice: Frames = ()  # shown once, in place of the board
    mind: Mind = field(default_factory=dict)

    @abstractmethod
    def on_boot(self) -> None: ...

    @abstractmethod
    def on_press(self, button: str) -> None: ...

    @abstractmethod
    def on_hold(self, button: str, held_s: float) -> bool:
        """False if the hold means nothing now, so that letting go is still a press."""

    @abstractmethod
    def on_idle(self) -> None: ...

    @abstractmethod
    def new_game(self) -> None: ...

    def restore(self, saved: Match | None, calibration: None) -> None:
        if saved is not None:
            self.game = saved
            check_level(self.level, self.LEVELS)
            check_level(self.game.rung_level or self.LADDER[0], self.LADDER)

    def saved(self) -> Match:
        return self.game

    def on_event(self, event: Event) -> None:
        match event:
            case Boot(power_on=power_on):
                self.powering_on = power_on
                self.wait("idle", self.settings.idle_s)
                self.on_boot()
            case Contact():
                self._read_buttons(event.at_s)
                self.buttons.note(event)
                self._read_buttons(event.at_s)
            case NewGame():
                self.wake()
                self.new_game()
            case SettingChanged(key=key):
                if key == "level":
                    self.game.chosen_level = None
                if not self.idle:
                    self.wait("idle", self.settings.idle_s)
        if self.stopped:
            self.buttons.ignore_those_down()

    def on_timer(self, timer: str) -> None:
        if timer == "buttons":
            self._read_buttons(self.now_s)
        elif timer == "notice":
            self.notice = ()
        elif timer == "idle":
            self.idle = True
            self.on_idle()
            # The next player is a stranger.
            self.game.chosen_level, self.game.rung = None, 0.0

    def wake(self) -> None:
        """Somebody touched the machine."""
        self.idle, self.notice, self.powering_on = False, (), False
        self.wait("idle", self.settings.idle_s)

    def show(self, frames: Frames) -> None:
        self.notice = frames
        self.wait("notice", len(frames) * FRAME_S)

    @property
    def level(self) -> str:
        return self.game.chosen_level or self.settings.level

    @property
    def two_people(self) -> bool:
        return (self.game.opponent or self.settings.opponent) == "human"

    def next_level(self, lamps: Sequence[str]) -> None:
        """Shows the new level by lighting that many of these lamps."""
        index = (self.LEVELS.index(self.level) + 1) % len(self.LEVELS)
        self.game.chosen_level = self.LEVELS[index]
        self.show((tuple(lamps[: index + 1]),) * LEVEL_FRAMES)

    def level_to_play(self) -> str:
        if self.level != "adaptive":
            return self.level
        if self.game.rung_level is None:
            self.game.rung_level = Adaptive(self.LADDER, self.game.rung).level(self.chance())
        return self.game.rung_level

    def begin(self) -> None:
        self.game.opponent = self.game.opponent or self.settings.opponent

    def record(self, position: str | None, first: Side, result: Result | None) -> None:
        opponent = "human" if self.two_people else "machine"
        self.do(RecordGame(position, first, result, self.level, opponent))
        if self.level == "adaptive" and not self.two_people:
            self.game.rung = Adaptive(self.LADDER, self.game.rung).after(result).rung

    def forget_game(self) -> None:
        self.stop_thinking()
        self.game.opponent = self.game.rung_level = None
        self.mind = {}

    def button_faults(self) -> tuple[Fault, ...]:
        return tuple(BUTTON_STUCK(button) for button in self.buttons.stuck)

    def lamps(self, frames: Frames, faults: tuple[Fault, ...], result: Result | None) -> Lamps:
        """With a fault every result lamp blinks, save that a result still shows steadily."""
        frames = self.notice or frames
        if faults or self.part_faults:
            signs = tuple(self.RESULT_LAMPS.values())
            kept = self.RESULT_LAMPS.get(result or "")
            frames = tuple(
                tuple(dict.fromkeys(frame + signs))
                if index % 2 == 0
                else tuple(lamp for lamp in frame if lamp not in signs or lamp == kept)
                for index, frame in enumerate(frames * (1 + len(frames) % 2))
            )
        return Lamps(frames, FRAME_S)

    def _read_buttons(self, now_s: float) -> None:
        for gesture in self.buttons.gestures(now_s, self.HOLDS):
            if not self.stopped:
                self._on_gesture(gesture)
        if (due_s := self.buttons.due_s(self.HOLDS)) is None:
            self.cancel("buttons")
        else:
            self.wait("buttons", max(due_s - now_s, 0))

    def _on_gesture(self, gesture: Gesture) -> None:
        if gesture.kind == "down-at-start":
            if self.powering_on and gesture.button == self.SELF_TEST_BUTTON:
                self.do(SwitchSelfTest(True))
            return
        self.do(Count("input", gesture.button))
        self.wake()
        if gesture.kind == "press":
            self.on_press(gesture.button)
        elif self.on_hold(gesture.button, gesture.held_s):
            self.buttons.used(gesture.button)
