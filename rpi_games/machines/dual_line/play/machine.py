"""Dual Line's turn-taking.

Little is remembered beyond the pegs that count. What to ask of the player follows each time from
comparing those with the panel, so no order of pulling and pushing pegs can leave it confused.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from rpi_games.core.effects import Count, Lamps, Result
from rpi_games.core.events import Answer, Event, PartsChecked, SettingChanged
from rpi_games.core.machine import Status
from rpi_games.games import Game, dual_line
from rpi_games.games.dual_line.position import BLUE, RED, SOCKETS, Position
from rpi_games.kits.lamps.debounce import Debouncer
from rpi_games.kits.lamps.events import MoveChosen, Reviewed
from rpi_games.kits.lamps.game import LampGame
from rpi_games.kits.lamps.machine import LampMachine
from rpi_games.machines.dual_line.config import DualLineSection
from rpi_games.machines.dual_line.events import Scan
from rpi_games.machines.dual_line.play import signs
from rpi_games.machines.dual_line.play.board import STEADY_S, WIRE_FAULTS, Board, feel
from rpi_games.machines.dual_line.play.brain import WhereItTurned, WhichSocket
from rpi_games.machines.dual_line.play.game import SIDES, DualLineGame, winner_of
from rpi_games.machines.dual_line.play.prompts import Prompt, colour_wanted, prompt_for, say
from rpi_games.machines.dual_line.play.referee import Ruling, rule

HOLD_S, GIVE_UP_S = 2.0, 5.0
# How long a press of BLUE GO waits for a peg that is still moving.
PRESS_WAITS_S = 2.0
# After giving up, sockets still full this long after the last peg came out are stuck. More than
# a few are just pegs that somebody left, unless BLUE GO is held a second time.
STAYS_FULL_S, FEW_STUCK = 10.0, 2
CONFIRM_S = 5.0
# With BLUE GO stuck or chattering, a peg that has stood this long counts as pressed for.
UNPRESSED_S = 3.0
# With the referee off, red that lasts this long in the machine's socket is no blue peg going in.
REALLY_RED_S = 1.5


@dataclass(frozen=True)
class DualLineDetails:
    pegs: dict[str, str]  # as the panel feels them
    pointing: str | None
    socket: str | None  # that the prompt concerns
    line: tuple[str, ...]
    colour: str | None  # of the next peg that should go in
    counted: dict[str, str]  # the pegs that the machine goes by


@dataclass(kw_only=True)
class DualLine(LampMachine[DualLineSection]):
    EVENTS: ClassVar = (*LampMachine.EVENTS, Scan)
    SAVED = DualLineGame
    GAME: ClassVar[Game] = dual_line
    HOLDS: ClassVar = {"blue-go": (HOLD_S, GIVE_UP_S)}
    RESULT_LAMPS: ClassVar = {"player": "red-wins", "machine": "blue-wins"}
    ATTRACT: ClassVar = signs.ATTRACT

    settings: DualLineSection
    game: DualLineGame = field(default_factory=DualLineGame)
    sockets: Debouncer = field(default_factory=lambda: Debouncer(STEADY_S))
    offered: str | None = None  # the unfelt socket that a second press would vouch for
    offers_lapsed: int = 0  # so that each unfelt socket has its turn
    most_stuck: int = 0  # how many sockets may be reported for staying full
    emptied: bool = False  # the last game ended because its pegs came out

    def restore(self, saved: LampGame | None, calibration: None) -> None:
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
            self.offers_lapsed += self.offered is not None
            self.offered = None
        elif timer == "stays-full":
            if self.game.given_up and len(self._board.full) <= self.most_stuck:
                self.game.stuck += self._board.full
                self._follow_board()
        elif timer == "really-red":
            if self._red_wins_in_blues_socket() and not self.stopped:
                self.game.pointing = None
                self._follow_board()
        elif timer == "unpressed":
            if self.buttons.useless and self._ruling().new_peg:
                self._go()
        else:
            super().on_timer(timer)

    def on_button_useless(self) -> None:
        self._follow_board()

    def on_press(self, button: str) -> None:
        self.wait("press", PRESS_WAITS_S)
        self._follow_board()

    def on_hold(self, button: str, held_s: float) -> bool:
        game = self.game
        if held_s == GIVE_UP_S:
            self.show(signs.LET_GO)
        elif game.winner:
            if game.notation is None:
                self.on_answer(Reviewed(None))
            else:
                self.think(WhereItTurned(game.notation, self.settings.handicap))
        elif not game.moves and not self._board.full and not game.pointing:
            self.next_level(signs.ROW_LAMPS)
        else:
            return False
        return True

    def on_let_go(self, button: str, held_s: float) -> None:
        if held_s == GIVE_UP_S:
            most_stuck = len(SOCKETS) if self.game.given_up else FEW_STUCK
            self.notice = ()
            self.new_game()
            self.most_stuck = most_stuck

    def on_idle(self) -> None:
        if not self.game.moves and not self.game.given_up:
            self._end_game()

    def on_answer(self, answer: Answer) -> None:
        game = self.game
        if isinstance(answer, MoveChosen):
            game.asked, game.pointing = False, answer.move
            game.mind = game.mind | {"move": answer.move}
            self._follow_board()
        elif isinstance(answer, Reviewed) and game.winner:
            line = Position.from_pegs(game.pegs, BLUE).line
            self.show(signs.lesson(line, game.winner, answer.turning_point))

    def new_game(self) -> None:
        self._end_game()
        self.game.given_up = True
        self.wait("stays-full", STAYS_FULL_S)
        self._follow_board()

    @property
    def _board(self) -> Board:
        return feel(self.sockets, self.game)

    @property
    def _colour_due(self) -> str | None:
        return self.game.colour_due(self.two_people)

    def _ruling(self) -> Ruling:
        return rule(self._board, self.game, self.settings, self.two_people)

    def _read_sockets(self, now_s: float) -> None:
        changes = self.sockets.settle(now_s)
        for socket, before, _ in changes:
            reading = self.sockets.steady[socket]
            if reading == "empty" and socket in self.game.stuck:
                self.game.stuck.remove(socket)
            if before is not None and reading in (RED, BLUE):
                self.do(Count("input", socket))
            if before is not None and not {before, reading} & WIRE_FAULTS.keys():
                self.wake()
        if changes and self.game.given_up:
            self.wait("stays-full", STAYS_FULL_S)
        if changes or "press" in self.timers:
            self._follow_board()
        if (due_s := self.sockets.due_s) is not None:
            self.wait("sockets", max(due_s - now_s, 0))

    def _follow_board(self) -> None:
        game = self.game
        if self.stopped or len(self.sockets.steady) < len(SOCKETS):
            return
        felt_pegs = game.pegs.keys() - self._board.unfelt
        if not self._board.full and (felt_pegs or game.given_up):
            if game.movable and len(game.moves) == 1:
                game.moves.clear()  # the first peg is being moved, which is no game yet
            self._end_game()
        if self.settings.referee:
            self._take_legal_pegs()
        elif not game.given_up:
            self._take_any_pegs()
        if "press" in self.timers and not self._board.moving:
            self.cancel("press")
            self._go()
        if winner := game.winner:
            if game.asked:
                self.stop_thinking()
            game.asked, game.pointing, game.movable = False, None, False
            if not game.recorded:
                game.recorded = True
                self._record(SIDES[winner])
        if self.buttons.useless:
            self.wait("unpressed", UNPRESSED_S)
        if not self._red_wins_in_blues_socket():
            self.cancel("really-red")
        elif "really-red" not in self.timers:
            self.wait("really-red", REALLY_RED_S)

    def _red_wins_in_blues_socket(self) -> bool:
        if self.settings.referee or not self.game.pointing:
            return False
        return winner_of(self._board.pegs) == RED

    def _take_legal_pegs(self) -> None:
        game = self.game
        if game.movable and self._board.readings[game.moves[-1][1:]] == "empty":
            game.moves.pop()
            game.movable = False
        while (ruling := self._ruling()).new_peg and (due := self._colour_due):
            wins = winner_of(game.pegs | {ruling.new_peg: due})
            if not game.pointing and (ruling.complaint or not (wins or self.two_people)):
                break
            self._commit(ruling.new_peg, due)
            game.movable = self.two_people

    def _take_any_pegs(self) -> None:
        """With the referee off, the board counts as it stands whenever that decides something."""
        game, felt = self.game, self._board.pegs
        if game.pointing and felt.get(game.pointing) == BLUE:
            self._commit(game.pointing, BLUE)
        elif game.pointing:
            felt.pop(game.pointing, None)  # red there is the blue peg on its way in
        if felt and (self.two_people or game.recorded or winner_of(felt)):
            self.begin_game()
            game.adopt(felt)
            game.movable = False

    def _go(self) -> None:
        """BLUE GO, on a board at rest."""
        game, ruling, due = self.game, self._ruling(), self._colour_due
        if due is None or game.asked or ruling.complaint or ruling.clearing:
            return
        game.movable = False
        if game.pointing in self._board.unfelt:
            self._commit(game.pointing or "", BLUE)
        elif not self.settings.referee and not self.two_people:
            felt = self._board.pegs
            if felt != game.pegs or not game.pointing:
                game.adopt(felt)
                self._ask()
        elif game.pointing:
            return
        elif socket := ruling.new_peg or self.offered:
            self._commit(socket, due)
            self._ask()
        elif not game.moves:
            self._ask()
        elif free := [it for it in self._board.unfelt if it not in game.pegs]:
            self.offered = free[self.offers_lapsed % len(free)]
            self.wait("confirm", CONFIRM_S)

    def _commit(self, socket: str, colour: str) -> None:
        self.begin_game()
        self.game.add(socket, colour)
        self.game.pointing = self.offered = None

    def _ask(self) -> None:
        game = self.game
        if self.two_people or game.winner:
            return
        self.begin_game()
        game.asked, game.pointing = True, None
        blue_is_next = not game.moves or game.moves[-1][0] == "r"
        position = game.notation if blue_is_next else None
        level = self.level_to_play()
        game.mind = {"level": level}
        self.think(WhichSocket(game.pegs, position, level, self.settings.handicap))

    def _record(self, result: Result | None) -> None:
        game, moves = self.game, self.game.notation
        board = None if moves else str(Position.from_pegs(game.pegs, RED))
        self.record_game(moves, game.first or "player", result, game.tampered or not moves, board)

    def _end_game(self) -> None:
        game = self.game
        self.emptied = bool(game.moves) and not game.recorded
        if self.emptied:
            self._record(None)
        game.clear()
        self.forget_game()
        self.offered, self.most_stuck = None, 0

    def _counted(self, board: Board, ruling: Ruling) -> dict[str, str]:
        """A move that is on show keeps the board on which it was chosen."""
        game, due = self.game, self._colour_due
        if game.pointing or due is None:
            return game.pegs
        if not self.settings.referee:
            return board.pegs
        return game.pegs | ({ruling.new_peg: due} if ruling.new_peg else {})

    def game_status(self) -> Status:
        game, board, due, ruling = self.game, self._board, self._colour_due, self._ruling()
        prompt = prompt_for(game, board, ruling, self.offered, self.idle)
        if self.stopped:
            prompt = Prompt("out-of-order")
        position, frames = Position.from_pegs(game.pegs, BLUE), prompt.frames
        if frames == ((lamp := f"{game.winner}-wins",),) and lamp in self.settings.wiring.left_out:
            frames = signs.point_in_turn(position.line)
        return Status(
            level=self.level,
            position=game.notation,
            first=game.first,
            turn=SIDES[due] if due else None,
            result=SIDES[position.winner] if position.winner else None,
            prompt=prompt.code,
            say=say(prompt, game, self.two_people, self.emptied),
            details=DualLineDetails(
                pegs=board.pegs,
                pointing=game.pointing,
                socket=prompt.socket,
                line=position.line,
                colour=colour_wanted(prompt, game, self.two_people),
                counted=self._counted(board, ruling),
            ),
            mind=dict(game.mind),
            faults=tuple(board.unfelt.values()),
            busy="really-red" in self.timers or board.moving,
            lamps=Lamps(frames),
        )
