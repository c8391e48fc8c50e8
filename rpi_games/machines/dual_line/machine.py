"""Dual Line's turn-taking.

Little is remembered beyond the pegs that count. What to ask of the player follows each time from
comparing those with the panel, so no order of pulling and pushing pegs can leave it confused.

A socket with a fault is "unfelt": it is taken to hold what play put there, and BLUE GO vouches
for a new peg in it.
"""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from rpi_games.config.dual_line import DualLineSection
from rpi_games.faults import Fault
from rpi_games.games import dual_line
from rpi_games.games.dual_line.position import BLUE, RED, SOCKETS, Position
from rpi_games.machines.base import Json, Outlook
from rpi_games.machines.debounce import Debouncer
from rpi_games.machines.dual_line import signs
from rpi_games.machines.dual_line.game import SIDES, DualLineGame, winner_of
from rpi_games.machines.dual_line.referee import Verdict, half_inserted, judge, standing_pegs
from rpi_games.machines.effects import Count
from rpi_games.machines.events import Event, PartsChecked, Scan, SettingChanged
from rpi_games.machines.faults import SOCKET_STUCK, WIRE_BROKEN, WIRE_SHORTED
from rpi_games.machines.lamp_machine import Frames, LampMachine, blink

# A metal peg reads red until it touches the sleeve.
STEADY_S = 0.2
HOLD_S, GIVE_UP_S = 2.0, 5.0
# How long a press of BLUE GO waits for a peg that is still moving.
PRESS_WAITS_S = 2.0
# After giving up, sockets still full this long after the last peg came out are stuck. More than
# a few are just pegs that somebody left, unless BLUE GO is held a second time.
STAYS_FULL_S, FEW_STUCK = 10.0, 2
CONFIRM_S = 5.0
# With BLUE GO stuck, a peg that has stood this long counts as pressed for.
UNPRESSED_S = 3.0
_WIRE_FAULTS = {"broken": WIRE_BROKEN, "shorted": WIRE_SHORTED}


@dataclass(kw_only=True)
class DualLine(LampMachine[DualLineSection]):
    LEVELS: ClassVar = dual_line.LEVELS
    LADDER: ClassVar = dual_line.LADDER
    HOLDS: ClassVar = {"blue-go": (HOLD_S, GIVE_UP_S)}
    RESULT_LAMPS: ClassVar = {"player": "red-wins", "machine": "blue-wins"}
    SELF_TEST_BUTTON: ClassVar = "blue-go"

    settings: DualLineSection
    game: DualLineGame = field(default_factory=DualLineGame)
    sockets: Debouncer = field(default_factory=lambda: Debouncer(STEADY_S))
    offered: str | None = None  # the unfelt socket that a second press would vouch for
    most_stuck: int = 0  # how many sockets may be reported for staying full

    def restore(self, saved: Json | None, calibration: Json | None) -> None:
        super().restore(saved, calibration)
        game = self.game
        if not {*game.pegs, *game.stuck, game.pointing or "LG"} <= set(SOCKETS):
            raise ValueError("an unknown socket was saved")

    def on_boot(self) -> None:
        if self.game.asked:
            self._ask()

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Scan):
            self._read_sockets(event.at_s)
            for socket, reading in event.readings.items():
                self.sockets.note(socket, reading, event.at_s)
            self._read_sockets(event.at_s)
        elif isinstance(event, SettingChanged | PartsChecked):
            self._follow_board()

    def on_timer(self, timer: str) -> None:
        if timer == "sockets":
            self._read_sockets(self.now_s)
        elif timer == "confirm":
            self.offered = None
        elif timer == "stays-full":
            if self.game.given_up and len(self._full) <= self.most_stuck:
                self.game.stuck += self._full
                self._follow_board()
        elif timer == "unpressed":
            if self.buttons.stuck and self._verdict().new_peg:
                self._go()
        else:
            super().on_timer(timer)
            if timer == "buttons" and self.buttons.stuck:
                self._follow_board()

    def on_press(self, button: str, woke: bool) -> None:
        self.wait("press", PRESS_WAITS_S)
        self._follow_board()

    def on_hold(self, button: str, held_s: float) -> bool:
        game = self.game
        if held_s == GIVE_UP_S:
            most_stuck = len(SOCKETS) if game.given_up else FEW_STUCK
            self.new_game()
            self.most_stuck = most_stuck
        elif game.winner:
            if game.notation is None:
                self.on_answer({"turning_point": None})
            else:
                self.think({"review": game.notation, "handicap": self.settings.handicap})
        elif not game.moves and not self._full and not game.pointing:
            self.next_level(signs.ROW_LAMPS)
        else:
            return False
        return True

    def on_idle(self) -> None:
        if not self.game.moves and not self.game.given_up:
            self._end_game()

    def on_answer(self, answer: Json) -> None:
        game = self.game
        if "move" in answer:
            game.asked, game.pointing = False, answer["move"]
            self.mind = answer["mind"] | {"pegs": game.pegs, "move": answer["move"]}
            self._follow_board()
        elif game.winner:
            line = Position.from_pegs(game.pegs, BLUE).line
            self.show(signs.lesson(line, game.winner, answer["turning_point"]))

    def new_game(self) -> None:
        self._end_game()
        self.game.given_up = True
        self.wait("stays-full", STAYS_FULL_S)
        self._follow_board()

    # What the panel shows

    @property
    def _unfelt(self) -> list[str]:
        steady = self.sockets.steady
        return [it for it in SOCKETS if steady.get(it) in _WIRE_FAULTS or it in self.game.stuck]

    @property
    def _board(self) -> dict[str, str]:
        """The steady readings, oldest first. Until a socket has one it holds what was saved."""
        pegs, steady = self.game.pegs, self.sockets.steady
        assumed = [*self._unfelt, *(socket for socket in SOCKETS if socket not in steady)]
        return steady | {socket: pegs.get(socket, "empty") for socket in assumed}

    @property
    def _full(self) -> list[str]:
        board, unfelt = self._board, self._unfelt
        return [socket for socket in SOCKETS if board[socket] != "empty" and socket not in unfelt]

    @property
    def _colour_due(self) -> str | None:
        game = self.game
        if game.winner or game.given_up:
            return None
        last_was_red = game.moves and game.moves[-1][0] == "r"
        return BLUE if game.asked or game.pointing or (self.two_people and last_was_red) else RED

    def _verdict(self) -> Verdict:
        game, board, due = self.game, self._board, self._colour_due
        if due == BLUE and not self.two_people:
            allowed: tuple[str, ...] = (game.pointing,) if game.pointing else ()
        else:
            allowed = Position.from_pegs(game.pegs, RED).legal_moves(
                handicap=self.settings.handicap
            )
        verdict = judge(board, game.pegs, due, allowed)
        if game.given_up or (self.settings.referee and not game.winner):
            return replace(verdict, clearing=verdict.clearing or game.given_up)
        if game.winner:  # nobody can cheat any more
            return Verdict(clearing=verdict.clearing and self.settings.referee)
        socket = half_inserted(board)
        return Verdict(verdict.new_peg, "push-peg-in" if socket else None, socket)

    def _read_sockets(self, now_s: float) -> None:
        changes = self.sockets.settle(now_s)
        for socket, before, _ in changes:
            reading = self.sockets.steady[socket]
            if reading == "empty" and socket in self.game.stuck:
                self.game.stuck.remove(socket)
            if before is not None and reading in (RED, BLUE):
                self.do(Count("input", socket))
            if before is not None and not {before, reading} & _WIRE_FAULTS.keys():
                self.wake()
        if changes and self.game.given_up:
            self.wait("stays-full", STAYS_FULL_S)
        if changes or "press" in self.timers:
            self._follow_board()
        if (due_s := self.sockets.due_s) is not None:
            self.wait("sockets", max(due_s - now_s, 0))

    # What follows from it

    def _follow_board(self) -> None:
        game = self.game
        if self.stopped or len(self.sockets.steady) < len(SOCKETS):
            return
        felt_pegs = game.pegs.keys() - self._unfelt
        if not self._full and (felt_pegs or game.given_up):
            if game.movable and len(game.moves) == 1:
                game.moves.clear()  # the first peg is being moved, which is no game yet
            self._end_game()
        if self.settings.referee:
            self._take_legal_pegs()
        elif not game.given_up:
            self._take_any_pegs()
        if "press" in self.timers and not self._peg_moving():
            self.cancel("press")
            self._go()
        if winner := game.winner:
            if game.asked:
                self.stop_thinking()
            game.asked, game.pointing, game.movable = False, None, False
            if not game.recorded:
                game.recorded = True
                self.record(game.notation, game.first or "player", SIDES[winner])
        if self.buttons.stuck:
            self.wait("unpressed", UNPRESSED_S)

    def _peg_moving(self) -> bool:
        return bool(self.sockets.unsettled.keys() - self._unfelt)

    def _take_legal_pegs(self) -> None:
        game = self.game
        if game.movable and self._board[game.moves[-1][1:]] == "empty":
            game.moves.pop()
            game.movable = False
        while (verdict := self._verdict()).new_peg and (due := self._colour_due):
            wins = winner_of(game.pegs | {verdict.new_peg: due})
            if not game.pointing and (verdict.complaint or not (wins or self.two_people)):
                break
            self._commit(verdict.new_peg, due)
            game.movable = self.two_people

    def _take_any_pegs(self) -> None:
        """With the referee off, the board counts as it stands whenever that decides something."""
        game, standing = self.game, standing_pegs(self._board)
        if game.pointing and standing.get(game.pointing) == BLUE:
            self._commit(game.pointing, BLUE)
        elif game.pointing:
            standing.pop(game.pointing, None)  # red there is the blue peg on its way in
        if standing and (self.two_people or game.recorded or winner_of(standing)):
            self.begin()
            game.adopt(standing)
            game.movable = False

    def _go(self) -> None:
        """BLUE GO, on a board at rest."""
        game, verdict, due = self.game, self._verdict(), self._colour_due
        if due is None or game.asked or verdict.complaint or verdict.clearing:
            return
        game.movable = False
        if game.pointing in self._unfelt:
            self._commit(game.pointing or "", BLUE)
        elif not self.settings.referee and not self.two_people:
            standing = standing_pegs(self._board)
            if standing != game.pegs or not game.pointing:
                game.adopt(standing)
                self._ask()
        elif game.pointing:
            return
        elif socket := verdict.new_peg or self.offered:
            self._commit(socket, due)
            self._ask()
        elif not game.moves:
            self._ask()
        elif self.offered is None:
            self.offered = next((it for it in self._unfelt if it not in game.pegs), None)
            self.wait("confirm", CONFIRM_S)

    def _commit(self, socket: str, colour: str) -> None:
        self.begin()
        self.game.add(socket, colour)
        self.game.pointing = self.offered = None

    def _ask(self) -> None:
        game = self.game
        if self.two_people or game.winner:
            return
        self.begin()
        game.asked, game.pointing = True, None
        blue_is_next = not game.moves or game.moves[-1][0] == "r"
        board = {"pegs": game.pegs, "position": game.notation if blue_is_next else None}
        self.think(board | {"level": self.level_to_play(), "handicap": self.settings.handicap})

    def _end_game(self) -> None:
        game = self.game
        if game.moves and not game.recorded:
            self.record(game.notation, game.first or "player", None)
        game.clear()
        self.forget_game()
        self.offered, self.most_stuck = None, 0

    # What it shows

    def outlook(self) -> Outlook:
        game, faults, due = self.game, self._faults(), self._colour_due
        result = SIDES[game.winner] if game.winner else None
        prompt, socket, frames = self._signs()
        return Outlook(
            level=self.level,
            position=game.notation,
            first=game.first,
            turn=SIDES[due] if due else None,
            result=result,
            prompt=prompt,
            say=self._say(prompt, socket),
            details={
                "pegs": standing_pegs(self._board),
                "pointing": game.pointing,
                "socket": socket,
                "line": list(Position.from_pegs(game.pegs, BLUE).line),
            },
            mind=self.mind,
            faults=faults,
            busy=bool(self.question_token or self.buttons.contacts.unsettled or self._peg_moving()),
            lamps=self.lamps(frames, faults, result),
        )

    def _faults(self) -> tuple[Fault, ...]:
        steady = self.sockets.steady
        kinds = {it: _WIRE_FAULTS.get(steady.get(it, ""), SOCKET_STUCK) for it in self._unfelt}
        return (*(kind(socket) for socket, kind in kinds.items()), *self.button_faults())

    def _signs(self) -> tuple[str | None, str | None, Frames]:
        """The prompt, the socket that it concerns, and the LEDs' way of saying so."""
        game, verdict = self.game, self._verdict()
        won = (f"{game.winner}-wins",) if game.winner else ()
        if self.stopped:
            return "out-of-order", None, ((),)
        if verdict.clearing or won:
            return "clear-board", None, signs.walk(self._full if verdict.clearing else (), won)
        if verdict.complaint and verdict.socket:
            return verdict.complaint, verdict.socket, blink(signs.pointer(verdict.socket))
        if self.idle and (pegs := [*game.pegs] or self._full):
            return "go-on-or-clear", game.pointing, signs.offer_to_clear(pegs, game.pointing)
        if game.pointing:
            prompt = "place-unfelt-peg" if game.pointing in self._unfelt else "place-blue-peg"
            return prompt, game.pointing, (signs.pointer(game.pointing),)
        if verdict.new_peg:
            return "press-blue-go", verdict.new_peg, ((),)
        if self.offered:
            return "confirm-unfelt-peg", self.offered, blink(signs.pointer(self.offered))
        return None, None, signs.ATTRACT if self.idle and self.settings.attract else ((),)

    def _say(self, prompt: str | None, socket: str | None) -> str:
        game = self.game
        if prompt:
            sentence = signs.SENTENCES[prompt].format(
                socket=socket, colour=game.pegs.get(socket or "")
            )
            return f"{game.winner.upper()} wins! {sentence}" if game.winner else sentence
        if self.two_people:
            return f"{str(self._colour_due).upper()} to move: put in a peg."
        if game.asked:
            return "BLUE is thinking."
        if game.moves:
            return "Your turn: put in a red peg, then press BLUE GO."
        return "Put a red peg in any socket, or press BLUE GO to let the machine start."
