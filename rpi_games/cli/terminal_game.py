"""A game at the terminal, its review, and perhaps another."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rpi_games.cli.review import draw_review
from rpi_games.cli.search_thread import SearchThread
from rpi_games.errors import BadInput
from rpi_games.games import Adaptive
from rpi_games.kits.terminal.commands import Rule
from rpi_games.kits.terminal.lines import numbered_lines
from rpi_games.kits.terminal.text import beside, paint, printable, wants_colour
from rpi_games.kits.terminal.view import TerminalView

_QUIT = ("quit", "q", "exit")


@dataclass
class TerminalGame:
    view: TerminalView
    title: str
    level: str | None  # None when two people play
    machine_first: bool
    rules: Sequence[Rule]
    rng: Random

    def __post_init__(self) -> None:
        self._game = self.view.game
        self._live, self._colour = sys.stdin.isatty(), wants_colour()
        self._piped = numbered_lines(sys.stdin.buffer)
        self._searches = SearchThread(self.view.stoppable)
        self._rules = {str(it.name): True for it in self.rules}
        self._history: list[Any] = []

    def run(self) -> None:
        adaptive = Adaptive(self._game.LADDER)
        try:
            while True:
                level = self.level
                result = self._play(adaptive.level(self.rng) if level == "adaptive" else level)
                adaptive = adaptive.after(result)
                self._review()
                if not self._live or not self._agrees("Another game?"):
                    return
        except (EOFError, KeyboardInterrupt):
            self._say("")
            if self._history and self._position.moves and not self._position.over:
                self._say(f"Left unfinished at {self._position}")

    @property
    def _position(self) -> Any:
        return self._history[-1]

    def _is_machines(self, position: Any) -> bool:
        return self.level is not None and position.to_move == self._game.MACHINE

    def _play(self, level: str | None) -> str:
        """Plays one game to its end, and returns "player", "machine" or "draw"."""
        game = self._game
        first = game.MACHINE if self.machine_first else game.PLAYER
        self._history = [game.Position.parse("", first)]
        terms = self._rules | game.deal(self.rng)
        while not self._position.over:
            if self._is_machines(self._position):
                choice = self._searches.run(game.choose, self._position, level, self.rng, **terms)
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
        name = self.view.painted_name(position.to_move, self._colour)
        while self._position is position:
            try:
                self._obey(self._ask(f"{news}{name}, your {self.view.noun}: "))
            except BadInput as error:
                message = str(error)
                print(message[0].upper() + message[1:], file=sys.stderr, flush=True)
            news = ""

    def _obey(self, typed: str) -> None:
        if typed in _QUIT:
            raise EOFError
        if typed in ("hint", "h"):
            choice = self._searches.run(self._game.hint, self._position, **self._rules)
            self._say(f"Try {self.view.noun} {choice.move}.")
        elif typed in ("undo", "u"):
            self._undo()
        elif typed in ("help", "?", ""):
            moves = " ".join(map(str, self._position.legal_moves(**self._rules)))
            self._say(f"Type hint, undo, quit, or a {self.view.noun}: {moves}")
        else:
            move = self._position.parse_move(typed)
            after = self._position.play(move)
            for rule in self.rules:
                if move not in self._position.legal_moves(**{str(rule.name): True}):
                    raise BadInput(rule.refusal.format(move=move))
            self._history.append(after)

    def _undo(self) -> None:
        """Goes back to the last time that a person was to move."""
        turns = [at for at, it in enumerate(self._history[:-1]) if not self._is_machines(it)]
        if not turns:
            raise BadInput("there is no move to take back yet.")
        del self._history[turns[-1] + 1 :]

    def _draw(self) -> None:
        position, view, colour = self._position, self.view, self._colour
        against = f"level {self.level}" if self.level else "two players"
        side = [
            f"{paint(self.title, 'bold', colour)}, {against}",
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
        name = self.view.painted_name(self._history[-2].to_move, self._colour)
        return f"{name} played {self._position.moves[-1]}. "

    def _ending(self, result: str) -> str:
        if result == "draw":
            return "It is a draw."
        if self.level is None:
            return f"{self.view.painted_name(self._position.winner, self._colour)} wins!"
        return "You win!" if result == "player" else "The machine wins."

    def _review(self) -> None:
        self._say(f"The game was {self._position}")
        # At a terminal the review would scroll the final board away before it was seen.
        if self._live and not self._agrees("See the review?"):
            return
        game = self._game
        review = self._searches.run(game.review, self._position, **self._rules)
        who = {game.PLAYER: "you", game.MACHINE: "machine"} if self.level else None
        self._say("", *draw_review(self.view, self._position, review, self._colour, who))

    def _agrees(self, question: str) -> bool:
        while (answer := self._ask(f"{question} [Y/n] ")) not in ("", "y", "yes"):
            if answer in _QUIT:
                raise EOFError
            if answer in ("n", "no"):
                return False
        return True

    def _ask(self, prompt: str) -> str:
        """The answer in lower case. Raises EOFError when there are no more."""
        print(printable([prompt]), end="", flush=True)
        if self._live:
            if not (typed := sys.stdin.buffer.readline()):
                raise EOFError
            return typed.decode(errors="replace").strip().lower()
        if (line := next(self._piped, None)) is None:
            raise EOFError
        # Nobody typed it, so echo it: the output then reads as the game would have looked.
        self._say("".join(filter(str.isprintable, line.text)))
        return line.text.lower()

    def _say(self, *lines: str) -> None:
        print(printable(lines), flush=True)
