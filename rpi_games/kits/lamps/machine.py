"""The base of a machine of lamps and buttons."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rpi_games.config.section import SectionT
from rpi_games.core.effects import Count, Lamps, RecordGame, Result, Side, SwitchSelfTest
from rpi_games.core.events import Boot, Event, NewGame, SettingChanged
from rpi_games.core.machine import Machine, Mind, Status
from rpi_games.games import Game
from rpi_games.games.notation import AnyPosition
from rpi_games.kits.lamps.buttons import Buttons, Gesture, Holds
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.events import Contact, MoveChosen, Muted, Reviewed
from rpi_games.kits.lamps.faults import BUTTON_CHATTERS, BUTTON_STUCK
from rpi_games.kits.lamps.game import LampGame

FRAME_S = 0.25
_LEVEL_FRAMES = 8
_CLOSED_FRAME_S = 1.0
_BOARD_FRAMES = 16  # between two signs of a fault, on a panel without result lamps

Frames = tuple[tuple[str, ...], ...]  # the lamps that are lit, for each quarter of a second


def blink(on: Iterable[str], steady: Iterable[str] = (), times: int = 1) -> Frames:
    lit = tuple(steady)
    return (tuple(dict.fromkeys((*lit, *on))), lit) * times


def without(lamps: Collection[str], frames: Frames) -> Frames:
    return tuple(tuple(it for it in frame if it not in lamps) for frame in frames)


@dataclass(kw_only=True)
class LampMachine(Machine[SectionT]):
    """Reads the buttons, keeps the level, notices being left idle and shows faults in lamps.

    A subclass names its `GAME` and its `SAVED`, declares `settings` and `game` again with its
    own types, and writes the three abstract methods. Its `on_timer` and `on_event` pass on to
    these what is not theirs.
    """

    EVENTS: ClassVar = (*Machine.EVENTS, Contact, Muted, MoveChosen, Reviewed)
    GAME: ClassVar[Game]  # spell the type out in a subclass too: mypy cannot infer a module's
    # The buttons that do something else when held, and after how many seconds.
    HOLDS: ClassVar[Holds] = {}
    # By result. While there is a fault, those that the panel has all blink.
    RESULT_LAMPS: ClassVar[Mapping[str, str]] = {
        "machine": "machine-wins",
        "draw": "draw",
        "player": "player-wins",
    }
    # Held at power-on. By default it is the wiring's first button.
    SELF_TEST_BUTTON: ClassVar[str | None] = None
    # Invites play when it is left idle and has no prompt.
    ATTRACT: ClassVar[Frames] = ()
    # Only for a game with levels that are not on its ladder.
    WEAKEST_FIRST: ClassVar[tuple[str, ...]] = ()

    game: LampGame
    mind: Mind = field(default_factory=dict)  # the reasoning behind its last move
    buttons: Buttons = field(default_factory=Buttons)
    powering_on: bool = False
    idle: bool = False
    notice: Frames = ()  # shown once, in place of the board
    level_on_offer: str | None = None  # until the button is let go

    # What a subclass writes

    @abstractmethod
    def on_press(self, button: str) -> None: ...

    @abstractmethod
    def new_game(self) -> None:
        """Records a game that is given up, calls `forget_game` and clears the board."""

    @abstractmethod
    def game_status(self) -> Status:
        """With the board as its lamps. `status` adds faults, notices and the invitation."""

    def on_boot(self) -> None:
        """Takes up the saved game, where that was waiting for a timer or an answer."""

    def on_hold(self, button: str, held_s: float) -> bool:
        """False if the hold means nothing now, so that letting go is still a press.

        The button may only be stuck, so leave what cannot be undone to `on_let_go`.
        """
        return False

    def on_let_go(self, button: str, held_s: float) -> None:
        """After a hold that meant something. `held_s` is the last of its marks that passed."""

    def on_button_useless(self) -> None:
        """One has just been found stuck or chattering, and `buttons.useless` names it."""

    def on_idle(self) -> None:
        self.new_game()

    # What a subclass calls

    @property
    def level(self) -> str:
        """As chosen at the cabinet, or else as set."""
        return self.game.visitor.chosen.get("level", self.settings.level)

    @property
    def two_people(self) -> bool:
        return (self.game.opponent or self.settings.opponent) == "human"

    def level_to_play(self) -> str:
        """For the brain. It is never `adaptive`, but what that has drawn for this game."""
        return self.game.visitor.level_to_play(self.level, self.GAME.LADDER, self.chance)

    def next_level(self, lamps: Sequence[str]) -> None:
        """Shows it by lighting that many of these lamps, and takes it once no button is held."""
        levels = self.GAME.LEVELS
        index = (levels.index(self.level) + 1) % len(levels)
        if any(it.passed_s and not it.ignored for it in self.buttons.down.values()):
            self.level_on_offer = levels[index]
        else:
            self.game.visitor.choose("level", levels[index])
        self.show((tuple(lamps[: index + 1]),) * _LEVEL_FRAMES)

    def side(self, colour: str) -> Side:
        return "player" if colour == self.GAME.PLAYER else "machine"

    def result(self, position: AnyPosition) -> Result | None:
        return self.side(position.winner) if position.winner else "draw" if position.over else None

    def begin_game(self) -> None:
        """From now until `forget_game` the opponent stays, whatever is set."""
        self.game.opponent = self.game.opponent or self.settings.opponent

    def record_game(
        self,
        position: str | None,
        first: Side,
        result: Result | None,
        corrected: bool = False,
        board: str | None = None,
        amends: bool = False,
    ) -> None:
        """`board` stands in for a position whose order of moves is not known.

        One that `amends` takes the place of the machine's last record.
        """
        opponent = "human" if self.two_people else "machine"
        level = self.game.visitor.level_played(self.level, self.WEAKEST_FIRST or self.GAME.LADDER)
        game = RecordGame(position, first, result, level, opponent, amends)
        self.do(replace(game, corrected=corrected, board=board))
        if not self.two_people and not corrected:
            self.game.visitor.note_result(level, self.GAME.LADDER, result)

    def forget_game(self) -> None:
        self.stop_thinking()
        self.game.visitor.next_game()
        self.game.opponent, self.mind = None, {}

    def show(self, frames: Frames) -> None:
        """Once, in place of the board. A touch cuts it short."""
        self.notice = frames
        self.wait("notice", len(frames) * FRAME_S)

    def wake(self) -> None:
        """Somebody touched the machine. Its buttons say so by themselves."""
        self.idle, self.notice, self.powering_on = False, (), False
        self.wait("idle", self.settings.idle_s)

    # What the service calls

    def restore(self, saved: LampGame | None, calibration: None) -> None:
        if saved is not None:
            saved.visitor.check(self.settings, self.GAME.LADDER, choosable=["level"])
            self.game = saved

    def saved(self) -> LampGame:
        return self.game

    def on_event(self, event: Event) -> None:
        match event:
            case Boot(power_on=power_on):
                self.powering_on = power_on
                self.wait("idle", self.settings.idle_s)
                self.on_boot()
            case Contact() | Muted():
                self._read_buttons(event.at_s)
                self._read_buttons(event.at_s, event)
            case NewGame():
                self.wake()
                self.new_game()
            case SettingChanged(key=key):
                self.game.visitor.chosen.pop(key, None)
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
            begun = self.game.opponent is not None
            self.game.visitor.leave(in_game=begun and not self.game_status().result)

    def status(self) -> Status:
        status = self.game_status()
        stuck, chattering = self.buttons.stuck, self.buttons.chattering
        faults = (*status.faults, *map(BUTTON_STUCK, stuck), *map(BUTTON_CHATTERS, chattering))
        inviting = self.idle and self.settings.attract and not (self.stopped or status.prompt)
        frames = self.notice or (self.ATTRACT if inviting else ()) or status.lamps.frames
        if faults or self.part_faults:
            frames = self._with_fault_sign(frames, status.result)
        if left_out := self._wiring.left_out:
            frames = without(left_out, frames)
        return replace(
            status,
            mind=self.mind | status.mind,
            opponent="human" if self.two_people else "machine",
            faults=faults,
            busy=bool(status.busy or self.question_token or self.buttons.undecided),
            lamps=Lamps(frames, FRAME_S),
        )

    def closed_sign(self) -> tuple[Lamps, object]:
        """A dark board, over which every result lamp winks slowly; with none, every lamp does."""
        return Lamps((self._signs or self._fitted, (), (), ()), _CLOSED_FRAME_S), None

    @property
    def _fitted(self) -> tuple[str, ...]:
        return tuple(name for name, line in self._wiring.lamps.items() if line)

    @property
    def _signs(self) -> tuple[str, ...]:
        return tuple(lamp for lamp in self.RESULT_LAMPS.values() if self._wiring.lamps.get(lamp))

    @property
    def _wiring(self) -> PanelWiring:
        assert isinstance(self.settings.wiring, PanelWiring)
        return self.settings.wiring

    def _with_fault_sign(self, frames: Frames, result: Result | None) -> Frames:
        """Every result lamp blinks, save that a result still shows steadily."""
        signs = self._signs
        if not signs and self._wiring.left_out:
            # The board comes first and has most of the time, since the game may go on.
            return frames * -(-_BOARD_FRAMES // len(frames)) + blink(self._fitted, times=2)
        kept = self.RESULT_LAMPS.get(result or "")
        return tuple(
            tuple(dict.fromkeys(frame + signs))
            if index % 2 == 0
            else tuple(lamp for lamp in frame if lamp not in signs or lamp == kept)
            for index, frame in enumerate(frames * (1 + len(frames) % 2))
        )

    def _read_buttons(self, now_s: float, contact: Contact | Muted | None = None) -> None:
        useless = self.buttons.useless
        if contact:
            self.buttons.note(contact)
        for gesture in self.buttons.gestures(now_s, self.HOLDS):
            if not self.stopped:
                self._on_gesture(gesture)
        if (due_s := self.buttons.due_s(self.HOLDS)) is None:
            self.cancel("buttons")
        else:
            self.wait("buttons", max(due_s - now_s, 0))
        if set(self.buttons.useless).difference(useless):
            self.on_button_useless()

    def _on_gesture(self, gesture: Gesture) -> None:
        if gesture.kind == "down-at-start":
            wanted = self.SELF_TEST_BUTTON or next(iter(self._wiring.BUTTONS))
            if self.powering_on and gesture.button == wanted:
                self.do(SwitchSelfTest(True))
            return
        offered, self.level_on_offer = self.level_on_offer, None
        if gesture.kind == "let-go":
            if offered:
                self.game.visitor.choose("level", offered)
            self.on_let_go(gesture.button, gesture.held_s)
            return
        self.do(Count("input", gesture.button))
        self.wake()
        if gesture.kind == "press":
            self.on_press(gesture.button)
        elif self.on_hold(gesture.button, gesture.held_s):
            self.buttons.used(gesture.button)
