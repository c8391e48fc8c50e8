"""Relay Moe at the cabinet: eleven buttons, eighteen squares' lamps and three for the result."""

from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from rpi_games.core.effects import Lamps, Result
from rpi_games.core.events import Answer, Event, SettingChanged
from rpi_games.core.machine import Brain, Mind, Status
from rpi_games.core.messages import NOTHING, Message, sentences
from rpi_games.games import Game, Step, Stop, relay_moe
from rpi_games.games.relay_moe import Position
from rpi_games.games.relay_moe.cams import CASES, GAMES_PER_REVOLUTION
from rpi_games.games.relay_moe.position import GREEN, RED, SQUARES
from rpi_games.kits.lamps.buttons import STEADY_S
from rpi_games.kits.lamps.chatter import BLIP_S, WINDOW_S
from rpi_games.kits.lamps.events import Contact, MoveChosen, Reviewed
from rpi_games.kits.lamps.game import LampGame
from rpi_games.kits.lamps.machine import Frames, LampMachine, blink
from rpi_games.machines.relay_moe.config import RelayMoeSection

_RIM = (1, 2, 3, 6, 9, 8, 7, 4)

OUT_OF_ORDER = Message("relay-moe.out-of-order", "Relay Moe is out of order.")
START = Message("relay-moe.start", "Press a square's button, or MACHINE-FIRST to let Moe start.")
YOUR_TURN = Message("relay-moe.your-turn", "Your turn: press a square's button.")
THINKING = Message("relay-moe.thinking", "Moe is thinking.")
TO_MOVE = {
    GREEN: Message("relay-moe.green-to-move", "Green to move: press a square's button."),
    RED: Message("relay-moe.red-to-move", "Red to move: press a square's button."),
}
ENDINGS = {
    "player": Message("relay-moe.you-win", "You win!"),
    "machine": Message("relay-moe.moe-wins", "Moe wins."),
    "draw": Message("relay-moe.draw", "A draw."),
}
ENDINGS_FOR_TWO = ENDINGS | {
    "player": Message("relay-moe.green-wins", "Green wins!"),
    "machine": Message("relay-moe.red-wins", "Red wins!"),
}
PLAY_AGAIN = Message("relay-moe.play-again", "Press NEXT-GAME to play again.")
LEFT_MINUTES = Message(
    "relay-moe.left-minutes",
    "Nobody moved for {count} minute, so the game was cleared.",
    "Nobody moved for {count} minutes, so the game was cleared.",
)
LEFT_SECONDS = Message(
    "relay-moe.left-seconds", "Nobody moved for {seconds} s, so the game was cleared."
)


@dataclass(kw_only=True)
class MoeGame(LampGame):
    moves: str = ""
    first: str | None = None  # a colour; None until the game begins
    quarter_turns: int = 0
    case: str | None = None  # where the cams stood for this game
    cams: str = ""  # the cases still to come in this revolution
    cam_shares: list[int] = field(default_factory=list)  # what that revolution was cut to
    mind: Mind = field(default_factory=dict)  # the reasoning behind its last move
    recorded: bool = False  # as ended, by a move that was then taken back


@dataclass
class LastPress:
    """A square acts at once, before anybody can tell a finger from a loose wire."""

    button: str
    at_s: float
    before: MoeGame
    held_s: float | None = None  # once it has opened again


@dataclass(frozen=True)
class MoeDetails:
    squares: dict[int, str]  # the colour that holds each
    line: tuple[int, ...]


@dataclass(frozen=True)
class WhichSquare:
    moves: str
    first: str
    level: str
    case: str | None
    turns: int


@dataclass(frozen=True)
class WhereItTurned:
    moves: str
    first: str


@dataclass(kw_only=True)
class RelayMoe(LampMachine[RelayMoeSection]):
    SAVED = MoeGame
    GAME: ClassVar[Game] = relay_moe
    HOLDS: ClassVar = {"next-game": (2.0,), "machine-first": (2.0,)}
    SELF_TEST_BUTTON: ClassVar = "machine-first"
    WEAKEST_FIRST: ClassVar = ("beginner", "B", "C", "D", "cams", "A", "perfect")
    # Red chases green round the rim.
    ATTRACT: ClassVar = tuple((f"green-{_RIM[it]}", f"red-{_RIM[it - 4]}") for it in range(8))

    settings: RelayMoeSection
    game: MoeGame = field(default_factory=MoeGame)
    left_s: int | None = None  # how long the last game had been left, if it was cleared for that
    last_press: LastPress | None = None

    @property
    def position(self) -> Position:
        return Position(tuple(map(int, self.game.moves)), self.game.first or GREEN)

    def restore(self, saved: LampGame | None, calibration: None) -> None:
        super().restore(saved, calibration)
        Position.parse(self.game.moves, self.game.first or GREEN)
        if not set(self.game.cams + (self.game.case or "")) <= set(CASES):
            raise ValueError("the cams hold an unknown case")

    def on_boot(self) -> None:
        self._turn_drum()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, SettingChanged) and event.key == "rotation":
            self.game.quarter_turns *= self.settings.rotation
        press = self.last_press
        if press and press.held_s is None and event == Contact(event.at_s, press.button, False):
            press.held_s = event.at_s - press.at_s + STEADY_S

    def on_press(self, button: str) -> None:
        if button == "next-game":
            self.new_game()
        elif button == "machine-first":
            if self.game.first is None and not self.two_people:
                self._begin(RED)
                self._turn_drum()
        elif int(button) in self.position.legal_moves() and not self._moes_turn:
            self.last_press = LastPress(button, self.now_s, deepcopy(self.game))
            if self.game.first is None:
                self._begin(GREEN)
            self._play(int(button))

    def on_button_useless(self) -> None:
        """Takes back a move that chatter made, and Moe's reply."""
        press = self.last_press
        if press is None or press.button not in self.buttons.chattering:
            return
        if self.now_s - press.at_s < WINDOW_S and (press.held_s or BLIP_S) < BLIP_S:
            ended, self.game, self.last_press = self.position.over, press.before, None
            self.stop_thinking()
            self.cancel("drum")
            if ended:
                self.game.recorded = True
                self._record(None)

    def on_hold(self, button: str, held_s: float) -> bool:
        if button == "next-game":
            self.next_level([f"green-{square}" for square in SQUARES])
        elif self.position.over:
            self.think(WhereItTurned(self.game.moves, self.position.first))
        return button == "next-game" or self.position.over

    def on_timer(self, timer: str) -> None:
        if timer != "drum":
            super().on_timer(timer)
            return
        level = self.level_to_play()
        if level == "cams":
            self._set_cams()
        game = self.game
        self.think(
            WhichSquare(game.moves, self.position.first, level, game.case, game.quarter_turns)
        )

    def on_answer(self, answer: Answer) -> None:
        if isinstance(answer, MoveChosen):
            self.game.mind = answer.mind | {"position": self.game.moves, "move": answer.move}
            self._play(answer.move)
        elif isinstance(answer, Reviewed):
            self.show(self._lesson(answer.turning_point))

    def on_idle(self) -> None:
        left = bool(self.game.moves) and not self.position.over
        self.new_game()
        self.left_s = round(self.settings.idle_s) if left else None

    def new_game(self) -> None:
        if self.game.moves and not self.position.over:
            self._record(None)
        self.forget_game()
        self.cancel("drum")
        self.game.moves, self.game.first, self.game.case = "", None, None
        self.game.mind, self.game.recorded, self.left_s, self.last_press = {}, False, None, None

    def game_status(self) -> Status:
        position = self.position
        result = self.result(position)
        return Status(
            level=self.level,
            position=self.game.moves,
            first=self.side(self.game.first) if self.game.first else None,
            turn=None if result else self.side(position.to_move),
            result=result,
            prompt="next-game" if result else None,
            say=self._say(result),
            details=MoeDetails(_squares(position), position.line),
            mind={
                **self.game.mind,
                "cams_at": -len(self.game.cams) % GAMES_PER_REVOLUTION,
                "shares": list(self.settings.shares),
            },
            busy=self._moes_turn,
            lamps=Lamps(self._frames(result)),
        )

    @property
    def _moes_turn(self) -> bool:
        position = self.position
        return position.to_move == RED and not position.over and not self.two_people

    def _begin(self, first: str) -> None:
        self.begin_game()
        self.game.first = first
        self.game.quarter_turns = self.chance().randrange(4) if self.settings.rotation else 0

    def _set_cams(self) -> None:
        """They move on once in each game that is played by them."""
        game, shares = self.game, list(self.settings.shares)
        if game.case is None:
            if not game.cams or game.cam_shares != shares:
                game.cams = relay_moe.revolution(
                    self.chance(), dict(zip(CASES, shares, strict=True))
                )
                game.cam_shares = shares
            game.case, game.cams = game.cams[0], game.cams[1:]

    def _play(self, square: int) -> None:
        self.game.moves += str(square)
        if result := self.result(self.position):
            self._record(result)
        self._turn_drum()

    def _record(self, result: Result | None) -> None:
        first = self.side(self.position.first)
        self.record_game(self.game.moves, first, result, amends=self.game.recorded)

    def _turn_drum(self) -> None:
        if self._moes_turn:
            self.wait("drum", self.settings.drum_s)

    def _frames(self, result: Result | None) -> Frames:
        """No result lamp names a colour, so between two people the winner's own row blinks.

        So it does where the lamp is left out, and for a draw the whole board does.
        """
        position, lamp = self.position, self.RESULT_LAMPS.get(result or "")
        unlit = lamp in self.settings.wiring.left_out
        if position.winner and (self.two_people or unlit):
            return _blink_line(position)
        if unlit:
            return blink(_squares_lit(position))
        return (_squares_lit(position) + ((lamp,) if lamp else ()),)

    def _lesson(self, turning_point: Step | None) -> Frames:
        """The winning line blinks; then the move that turned the game; then the better one."""
        position = self.position
        frames = _blink_line(position) * 5
        if turning_point:
            before = Position(position.moves[: turning_point.number - 1], position.first)
            lit, better = _squares_lit(before), turning_point.better
            frames += blink([f"{before.to_move}-{turning_point.move}"], lit, times=5)
            frames += blink([f"green-{better}", f"red-{better}"], lit, times=5)
        return frames

    def _say(self, result: Result | None) -> Message:
        if self.stopped:
            return OUT_OF_ORDER
        if result:
            return sentences((ENDINGS_FOR_TWO if self.two_people else ENDINGS)[result], PLAY_AGAIN)
        to_move = TO_MOVE[self.position.to_move]
        if self.game.first is None:
            return sentences(_left_for(self.left_s), to_move if self.two_people else START)
        return to_move if self.two_people else THINKING if self._moes_turn else YOUR_TURN


def _left_for(left_s: int | None) -> Message:
    if left_s is None:
        return NOTHING
    return LEFT_SECONDS(seconds=left_s) if left_s % 60 else LEFT_MINUTES(count=left_s // 60)


def _blink_line(position: Position) -> Frames:
    line = [f"{position.winner}-{square}" for square in position.line] or ["draw"]
    return blink(line, [it for it in _squares_lit(position) if it not in line])


def _squares(position: Position) -> dict[int, str]:
    return {square: colour for colour in (GREEN, RED) for square in sorted(position.held(colour))}


def _squares_lit(position: Position) -> tuple[str, ...]:
    return tuple(f"{colour}-{square}" for square, colour in _squares(position).items())


class MoeBrain(Brain[WhichSquare | WhereItTurned]):
    def answer(self, question: WhichSquare | WhereItTurned, chance: Random, stop: Stop) -> Answer:
        position = Position.parse(question.moves, question.first)
        if isinstance(question, WhereItTurned):
            return Reviewed(relay_moe.review(position).turning_point)
        choice = relay_moe.choose(
            position, question.level, chance, case=question.case, quarter_turns=question.turns
        )
        return MoveChosen(choice.move, choice.mind)
