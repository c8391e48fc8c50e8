"""Nim at the cabinet. A row's button puts out one of its lamps, and DONE ends the turn."""

from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from rpi_games.core.effects import Lamps
from rpi_games.core.events import Answer
from rpi_games.core.machine import Brain, Status
from rpi_games.core.messages import Message
from rpi_games.games import Game, Stop
from rpi_games.kits.lamps.events import MoveChosen
from rpi_games.kits.lamps.game import LampGame
from rpi_games.kits.lamps.machine import LampMachine
from rpi_games_nim import rules
from rpi_games_nim.config import NimSection
from rpi_games_nim.rules import MACHINE, PLAYER, ROWS, Position

MAKER = Message("nim.maker", "After Edward Condon's Nimatron, 1940")
HOW_TO_PLAY = Message("nim.rules", "Put out any lamps of one row. Whoever takes the last one wins.")
BEGIN = Message("nim.begin", "Press a row's button to put out a lamp. Take the last one to win.")
CHOOSE = Message("nim.choose", "Your turn: press a row's button.")
GO_ON = Message("nim.go-on", "Press {row} again to take another lamp, or press DONE.")
THINKING = Message("nim.thinking", "The machine is thinking.")
OVER = Message("nim.over", "The last lamp is out. Press NEXT-GAME to play again.")
OVER_FOR_TWO = {
    "player": Message("nim.first-wins", "The first player wins! Press NEXT-GAME to play again."),
    "machine": Message("nim.second-wins", "The second player wins! Press NEXT-GAME to play again."),
}
TO_MOVE = {
    "player": Message("nim.first-to-move", "First player: press a row's button."),
    "machine": Message("nim.second-to-move", "Second player: press a row's button."),
}
STOPPED = Message("nim.stopped", "Nim is out of order.")
# For the catalogues alone: the page finds a lamp's or a button's name by such an id.
LEGENDS = (
    Message("lamp.player-wins", "PLAYER WINS"),
    Message("lamp.machine-wins", "MACHINE WINS"),
    Message("button.done", "DONE"),
    Message("button.machine-first", "MACHINE-FIRST"),
    Message("button.next-game", "NEXT-GAME"),
)


@dataclass(kw_only=True)
class NimGame(LampGame):
    moves: tuple[str, ...] = ()
    first: str | None = None  # until the game begins
    taking: str | None = None  # the move so far, which DONE would make


@dataclass(frozen=True)
class WhichMove:
    position: Position
    level: str


@dataclass(kw_only=True)
class Nim(LampMachine[NimSection]):
    SAVED = NimGame
    GAME: ClassVar[Game] = rules
    ATTRACT: ClassVar = tuple(
        tuple(f"{row}-{n % lamps + 1}" for row, lamps in ROWS.items()) for n in range(60)
    )

    settings: NimSection
    game: NimGame = field(default_factory=NimGame)

    @property
    def position(self) -> Position:
        return Position.parse(" ".join(self.game.moves), self.game.first or PLAYER)

    @property
    def machines_turn(self) -> bool:
        return self.position.to_move == MACHINE and not (self.position.over or self.two_people)

    def on_boot(self) -> None:
        self._reply_soon()

    def on_press(self, button: str) -> None:
        game = self.game
        if button == "next-game":
            self.new_game()
        elif button == "machine-first" and not (game.first or self.two_people):
            self._begin(MACHINE)
            self._reply_soon()
        elif button == "done" and game.taking:
            self._play(game.taking)
        elif button in ROWS and not self.machines_turn:
            so_far = game.taking or f"{button}0"
            row, move = so_far[0], f"{button}{int(so_far[1]) + 1}"
            if row == button and move in self.position.legal_moves():
                self._begin(game.first or PLAYER)
                game.taking = move
                if not self.position.play(move).rows[row]:
                    self._play(move)

    def on_timer(self, timer: str) -> None:
        if timer == "reply":
            self.think(WhichMove(self.position, self.level_to_play()))
        else:
            super().on_timer(timer)

    def on_answer(self, answer: Answer) -> None:
        if isinstance(answer, MoveChosen):
            self._play(answer.move)

    def new_game(self) -> None:
        if self.game.moves and not self.position.over:
            self._record()
        self.forget_game()
        self.cancel("reply")
        self.game.moves, self.game.first, self.game.taking = (), None, None

    def game_status(self) -> Status:
        position, result = self.position, self.result(self.position)
        shown = position.play(self.game.taking) if self.game.taking else position
        winner = "player" if self.two_people else result
        return Status(
            level=self.level,
            position=" ".join(position.moves),
            first=self.side(self.game.first) if self.game.first else None,
            turn=None if result else self.side(position.to_move),
            result=result,
            prompt="next-game" if result else None,
            say=self._say(),
            busy=self.machines_turn,
            lamps=Lamps(((f"{winner}-wins",) if result else shown.lamps,)),
        )

    def _say(self) -> Message:
        if self.stopped:
            return STOPPED
        if result := self.result(self.position):
            return OVER_FOR_TWO[result] if self.two_people else OVER
        if self.game.taking:
            return GO_ON(row=self.game.taking[0].upper())
        if self.two_people:
            return TO_MOVE[self.side(self.position.to_move)]
        return THINKING if self.machines_turn else CHOOSE if self.game.first else BEGIN

    def _begin(self, first: str) -> None:
        self.begin_game()
        self.game.first = first

    def _play(self, move: str) -> None:
        self.game.moves, self.game.taking = (*self.game.moves, move), None
        if self.position.over:
            self._record()
        self._reply_soon()

    def _reply_soon(self) -> None:
        if self.machines_turn:
            self.wait("reply", self.settings.pause_s)

    def _record(self) -> None:
        position = self.position
        self.record_game(str(position), self.side(position.first), self.result(position))


class NimBrain(Brain[WhichMove]):
    def answer(self, question: WhichMove, chance: Random, stop: Stop) -> Answer:
        choice = rules.choose(question.position, question.level, chance)
        return MoveChosen(choice.move, choice.mind)
