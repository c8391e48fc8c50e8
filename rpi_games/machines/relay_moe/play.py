"""Relay Moe at the cabinet: eleven buttons, eighteen squares' lamps and three for the result."""

from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from rpi_games.core.effects import Result, Side
from rpi_games.core.events import Answer, Event, SettingChanged
from rpi_games.core.machine import Brain, Status
from rpi_games.games import Step, Stop, relay_moe
from rpi_games.games.relay_moe import Position
from rpi_games.games.relay_moe.cams import CASES, GAMES_PER_REVOLUTION
from rpi_games.games.relay_moe.position import GREEN, RED, SQUARES
from rpi_games.kits.lamps.events import MoveChosen, Reviewed
from rpi_games.kits.lamps.machine import Frames, LampMachine, Match, blink
from rpi_games.machines.relay_moe.config import RelayMoeSection

SIDES: dict[str, Side] = {GREEN: "player", RED: "machine"}
_RIM = (1, 2, 3, 6, 9, 8, 7, 4)
# Red chases green round the rim.
ATTRACT = tuple((f"green-{_RIM[step]}", f"red-{_RIM[step - 4]}") for step in range(8))
ENDINGS = {
    "player": ("You win!", "Green wins!"),
    "machine": ("Moe wins.", "Red wins!"),
    "draw": ("A draw.", "A draw."),
}


@dataclass(kw_only=True)
class MoeGame(Match):
    moves: str = ""
    first: str | None = None  # a colour; None until the game begins
    quarter_turns: int = 0
    case: str | None = None  # where the cams stood for this game
    cams: str = ""  # the cases still to come in this revolution
    cam_shares: list[int] = field(default_factory=list)  # what that revolution was cut to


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
    LEVELS: ClassVar = relay_moe.LEVELS
    LADDER: ClassVar = relay_moe.LADDER
    HOLDS: ClassVar = {"next-game": (2.0,), "machine-first": (2.0,)}
    RESULT_LAMPS: ClassVar = {"machine": "machine-wins", "draw": "draw", "player": "player-wins"}
    SELF_TEST_BUTTON: ClassVar = "machine-first"

    settings: RelayMoeSection
    game: MoeGame = field(default_factory=MoeGame)

    @property
    def position(self) -> Position:
        return Position(tuple(map(int, self.game.moves)), self.game.first or GREEN)

    def restore(self, saved: Match | None, calibration: None) -> None:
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

    def on_press(self, button: str) -> None:
        if button == "next-game":
            self.new_game()
        elif button == "machine-first":
            if self.game.first is None and not self.two_people:
                self._begin(RED)
                self._turn_drum()
        elif int(button) in self.position.legal_moves() and not self._moes_turn:
            if self.game.first is None:
                self._begin(GREEN)
            self._play(int(button))

    def on_hold(self, button: str, held_s: float) -> bool:
        if button == "next-game":
            self.next_level([f"green-{square}" for square in SQUARES])
        elif self.position.over:
            self.think(WhereItTurned(self.game.moves, self.position.first))
        return button == "next-game" or self.position.over

    def on_idle(self) -> None:
        self.new_game()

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
            self.mind = answer.mind | {"position": self.game.moves, "move": answer.move}
            self._play(answer.move)
        elif isinstance(answer, Reviewed):
            self.show(self._lesson(answer.turning_point))

    def new_game(self) -> None:
        if self.game.moves and not self.position.over:
            self.record(self.game.moves, SIDES[self.position.first], None)
        self.forget_game()
        self.cancel("drum")
        self.game.moves, self.game.first, self.game.case = "", None, None

    def status(self) -> Status:
        position, faults = self.position, self.button_faults()
        result = _result(position)
        lit = _squares_lit(position) + ((self.RESULT_LAMPS[result],) if result else ())
        inviting = self.idle and self.settings.attract and not self.stopped
        cams = {"cams_at": -len(self.game.cams) % GAMES_PER_REVOLUTION}
        return Status(
            level=self.level,
            position=self.game.moves,
            first=SIDES[self.game.first] if self.game.first else None,
            turn=None if result else SIDES[position.to_move],
            result=result,
            prompt="next-game" if result else None,
            say=self._say(result),
            details={
                "squares": {str(it): side for side in SIDES for it in sorted(position.held(side))},
                "line": list(position.line),
            },
            mind=self.mind | cams | {"shares": list(self.settings.shares)},
            faults=faults,
            busy=bool(self._moes_turn or self.question_token or self.buttons.contacts.unsettled),
            lamps=self.lamps(ATTRACT if inviting else (lit,), faults, result),
        )

    @property
    def _moes_turn(self) -> bool:
        position = self.position
        return position.to_move == RED and not position.over and not self.two_people

    def _begin(self, first: str) -> None:
        self.begin()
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
        if result := _result(self.position):
            self.record(self.game.moves, SIDES[self.position.first], result)
        self._turn_drum()

    def _turn_drum(self) -> None:
        if self._moes_turn:
            self.wait("drum", self.settings.drum_s)

    def _lesson(self, turning_point: Step | None) -> Frames:
        """The winning line blinks; then the move that turned the game; then the better one."""
        position = self.position
        line = [f"{position.winner}-{square}" for square in position.line] or ["draw"]
        frames = blink(line, [it for it in _squares_lit(position) if it not in line], times=5)
        if turning_point:
            before = Position(position.moves[: turning_point.number - 1], position.first)
            lit, better = _squares_lit(before), turning_point.better
            frames += blink([f"{before.to_move}-{turning_point.move}"], lit, times=5)
            frames += blink([f"green-{better}", f"red-{better}"], lit, times=5)
        return frames

    def _say(self, result: Result | None) -> str:
        if self.stopped:
            return "Relay Moe is out of order."
        if result:
            return f"{ENDINGS[result][self.two_people]} Press NEXT-GAME to play again."
        if self.two_people:
            return f"{self.position.to_move.capitalize()} to move: press a square's button."
        if self.game.first is None:
            return "Press a square's button, or MACHINE-FIRST to let Moe start."
        return "Moe is thinking." if self._moes_turn else "Your turn: press a square's button."


def _result(position: Position) -> Result | None:
    return SIDES[position.winner] if position.winner else "draw" if position.over else None


def _squares_lit(position: Position) -> tuple[str, ...]:
    return tuple(f"{colour}-{it}" for colour in SIDES for it in sorted(position.held(colour)))


class MoeBrain(Brain[WhichSquare | WhereItTurned]):
    def answer(self, question: WhichSquare | WhereItTurned, chance: Random, stop: Stop) -> Answer:
        position = Position.parse(question.moves, question.first)
        if isinstance(question, WhereItTurned):
            return Reviewed(relay_moe.review(position).turning_point)
        choice = relay_moe.choose(
            position, question.level, chance, case=question.case, quarter_turns=question.turns
        )
        return MoveChosen(choice.move, choice.mind)
