"""One sitting at the terminal: a game, its review, and perhaps another."""

import sys
from dataclasses import dataclass
from random import Random
from typing import Any

from rpi_games.cli.prompts import Prompts
from rpi_games.cli.reviewing import draw_review
from rpi_games.cli.thinker import Thinker
from rpi_games.cli.views import VIEWS
from rpi_games.errors import BadInput
from rpi_games.games import GAMES, Adaptive
from rpi_games.kits.terminal.text import beside, paint, printable, wants_colour

_QUIT = ("quit", "q", "exit")


@dataclass(frozen=True)
class GameOptions:
    machine: str
    level: str | None  # None when two people play
    machine_first: bool = False
    handicap: bool = False


class TerminalGame:
    def __init__(self, terms: GameOptions, rng: Random) -> None:
        self._terms, self._rng = terms, rng
        self._game, self._view = GAMES[terms.machine], VIEWS[terms.machine]
        self._prompts, self._thinker, self._colour = Prompts(), Thinker(), wants_colour()
        self._options = self._view.taken(handicap=terms.handicap, stop=self._thinker.stop)
        self._history: list[Any] = []

    def run(self) -> None:
        adaptive = Adaptive(self._game.LADDER)
        try:
            while True:
                level = self._terms.level
                result = self._play(adaptive.level(self._rng) if level == "adaptive" else level)
                adaptive = adaptive.after(result)
                self._review()
                if not self._prompts.live or not self._agrees("Another game?"):
                    return
        except (EOFError, KeyboardInterrupt):
            self._say("")
            if self._history and self._position.moves and not self._position.over:
                self._say(f"Left unfinished at {self._position}")

    @property
    def _position(self) -> Any:
        return self._history[-1]

    def _is_machines(self, position: Any) -> bool:
        return self._terms.level is not None and position.to_move == self._game.MACHINE

    def _play(self, level: str | None) -> str:
        """Plays one game to its end, and returns "player", "machine" or "draw"."""
        game = self._game
        first = game.MACHINE if self._terms.machine_first else game.PLAYER
        self._history = [game.Position.parse("", first)]
        options = self._options | game.deal(self._rng)
        while not self._position.over:
            if self._is_machines(self._position):
                choice = self._thinker.run(game.choose, self._position, level, self._rng, **options)
                self._history.append(self._position.play(choice.move))
            else:
                self._draw()
                self._take_turn()
        self._draw()
        result = {game.PLAYER: "player", game.MACHINE: "machine", None: "draw"}
        self._say(self._last_move() + self._ending(result[self._position.winner]))
        return result[self._position.winner]

    def _take_turn(self) -> None:
        """Asks until the position has changed."""
        news, position = self._last_move(), self._position
        name = self._view.name(position.to_move, self._colour)
        while self._position is position:
            try:
                self._obey(self._prompts.ask(f"{news}{name}, your {self._view.noun}: "))
            except BadInput as error:
                message = str(error)
                print(message[0].upper() + message[1:], file=sys.stderr, flush=True)
            news = ""

    def _obey(self, typed: str) -> None:
        if typed in _QUIT:
            raise EOFError
        if typed in ("hint", "h"):
            choice = self._thinker.run(self._game.hint, self._position, **self._options)
            self._say(f"Try {self._view.noun} {choice.move}.")
        elif typed in ("undo", "u"):
            self._undo()
        elif typed in ("help", "?", ""):
            moves = " ".join(map(str, self._allowed()))
            self._say(f"Type hint, undo, quit, or a {self._view.noun}: {moves}")
        else:
            move = self._position.parse_move(typed)
            after = self._position.play(move)
            if move not in self._allowed():
                raise BadInput(f"the handicap rule bars {move} as an opening. Choose another.")
            self._history.append(after)

    def _allowed(self) -> Any:
        return self._position.legal_moves(**self._view.taken(handicap=self._terms.handicap))

    def _undo(self) -> None:
        """Goes back to the last time that a person was to move."""
        turns = [at for at, it in enumerate(self._history[:-1]) if not self._is_machines(it)]
        if not turns:
            raise BadInput("there is no move to take back yet.")
        del self._history[turns[-1] + 1 :]

    def _draw(self) -> None:
        position, view, colour = self._position, self._view, self._colour
        against = f"level {self._terms.level}" if self._terms.level else "two players"
        side = [
            f"{paint(view.title, 'bold', colour)}, {against}",
            "",
            *view.rules(colour),
            "",
            f"Type a {view.noun}, or",
            "hint, undo or quit.",
        ]
        board = view.board(position, colour, position.line or position.moves[-1:])
        self._say("", *beside(board, side))

    def _last_move(self) -> str:
        if len(self._history) < 2:
            return ""
        name = self._view.name(self._history[-2].to_move, self._colour)
        return f"{name} played {self._position.moves[-1]}. "

    def _ending(self, result: str) -> str:
        if result == "draw":
            return "It is a draw."
        if self._terms.level is None:
            return f"{self._view.name(self._position.winner, self._colour)} wins!"
        return "You win!" if result == "player" else "The machine wins."

    def _review(self) -> None:
        self._say(f"The game was {self._position}")
        # At a terminal the review would scroll the final board away before it was seen.
        if self._prompts.live and not self._agrees("See the review?"):
            return
        game = self._game
        review = self._thinker.run(game.review, self._position, **self._options)
        who = {game.PLAYER: "you", game.MACHINE: "machine"} if self._terms.level else None
        self._say("", *draw_review(self._terms.machine, self._position, review, self._colour, who))

    def _agrees(self, question: str) -> bool:
        while (answer := self._prompts.ask(f"{question} [Y/n] ")) not in ("", "y", "yes"):
            if answer in _QUIT:
                raise EOFError
            if answer in ("n", "no"):
                return False
        return True

    def _say(self, *lines: str) -> None:
        print(printable(lines), flush=True)
