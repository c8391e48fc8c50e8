"""The course of a game: whose turn it is, when the robot thinks and drops, how games begin and end.

`phases.py` has the table of its phases. `advance` runs after every event and starts whatever is
due, so nothing else needs to know what comes next. What the sensors' reports mean for the game is
in `referee.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rpi_games.core.effects import Count, RecordGame
from rpi_games.core.events import Answer
from rpi_games.core.machine import Mind
from rpi_games.core.messages import NOTHING, Message
from rpi_games.games.connect4 import LADDER
from rpi_games.games.connect4.position import YELLOW
from rpi_games.machines.connect4.play import phases, tunes
from rpi_games.machines.connect4.play.arm import STRAGGLER_S, WATCH_S, Outcome
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.game import SIDES, Cell, RobotGame
from rpi_games.machines.connect4.play.questions import AboutGame, ColumnChosen, KeyMove
from rpi_games.machines.connect4.play.taunts import Taunter, mood_of, voice

# Of this game. It is stale if the board was corrected after the game seemed to have ended.
Record = Literal["none", "written", "stale"]

_SCREEN_PAUSE_S = 0.7  # so that the player sees their own disc land
_REVIEW_S = 20.0
_SURE_SCORE = 1000  # the look-ahead's values are beyond this only where it sees the end


@dataclass(frozen=True)
class Notice:
    """Something odd that it saw. Play goes on, and this stays up until the next proper move."""

    prompt: Literal["two-discs", "hand-over-sensors", "column-full", "out-of-turn"]
    text: Message


@dataclass
class Play:
    game: RobotGame = field(default_factory=RobotGame)
    phase: phases.Phase = field(default_factory=phases.PersonsTurn)
    dialog: phases.Dialog | None = None
    record: Record = "none"
    paused: bool = False  # the robot does nothing until somebody shows that they want to play
    grid_used: bool = False  # real discs may be lying in the grid
    suspect: bool = False  # its last drop was odd, so a disc right after it may be its own
    notice: Notice | None = None
    remark: Message = NOTHING
    taunt: str = ""
    taunter: Taunter = field(default_factory=Taunter)
    mind: Mind = field(default_factory=dict)
    uncounted: int = 0  # discs that fell while it waited for the grid to be emptied
    together: str = ""  # the columns of the last two discs, if they fell at the same time
    tries: int = 3  # a boot sets it from the config. Three is for recordings from before that key
    asked_at: str | None = None  # the level of the move that it is choosing

    @property
    def aim(self) -> int | None:
        return self.phase.column if isinstance(self.phase, phases.Aimed | phases.Stalled) else None

    @property
    def stall(self) -> phases.Stall | None:
        return self.phase.why if isinstance(self.phase, phases.Stalled) else None

    @property
    def jammed(self) -> bool:
        earlier = isinstance(self.phase, phases.Aimed | phases.Stalled) and self.phase.jammed_before
        return earlier or self.stall == "jam"

    @property
    def doubts(self) -> tuple[Cell, ...]:
        return self.phase.cells if isinstance(self.phase, phases.Doubting) else ()

    @property
    def thinking(self) -> bool:
        if isinstance(self.phase, phases.PersonsTurn | phases.Choosing):
            return self.phase.thinking
        return self.phase == phases.Reviewing()

    @property
    def over(self) -> bool:
        return isinstance(self.phase, phases.Over | phases.Reviewing)

    @property
    def emptying(self) -> bool:
        return isinstance(self.dialog, phases.Emptying)

    @property
    def awaits_answer(self) -> bool:
        """Whether a game is under way, which nobody may inherit unawares."""
        return not self.emptying and bool(self.game.going or self.stall or self.doubts)

    def advance(self, context: Context) -> None:
        self.suspect &= context.arm.busy
        if self.over and self.record != "written":
            self._finish(context)
        if self.paused or self.dialog or context.machine.stopped or context.behind_menu:
            return
        match self.phase:
            case phases.Choosing(thinking=False):
                self.phase, self.asked_at = phases.Choosing(thinking=True), _level(context)
                self._ask(context, "move", self.asked_at)
            case phases.Aimed(column) if "play:pause" not in context.machine.timers:
                if self.game.mode == "screen":
                    self.put(context, column, YELLOW)
                elif not context.robot.end_stops_confirmed:
                    self.set_stall("by-hand")
                elif not context.arm.busy and not context.sensors.falling:
                    watch_s = STRAGGLER_S if self.tries == 1 else WATCH_S
                    context.drop(context.columns_us[column - 1], self.tries, watch_s)

    def seek_hint(self, context: Context, turn: phases.PersonsTurn) -> None:
        self.phase, self.notice = replace(turn, thinking=True), None
        self._ask(context, "hint", "perfect")

    def review(self, context: Context) -> None:
        self.phase = phases.Reviewing()
        self._ask(context, "review", "perfect")
        context.machine.wait("play:review", _REVIEW_S)

    def on_answer(self, context: Context, answer: Answer) -> None:
        match self.phase, answer:
            case phases.Choosing(), ColumnChosen(column=column, proved=proved, mind=mind):
                self.phase = phases.Aimed(column)
                self.mind = {**mind, "move": column, "level": self.asked_at or _level(context)}
                if not proved:
                    context.machine.do(Count("unproved"))
            case phases.PersonsTurn(marked), ColumnChosen(column=column):
                self.phase = phases.PersonsTurn(marked, hint=column)
                context.sound(tunes.HINT)
            case phases.Reviewing(), KeyMove() as found:
                self.phase = phases.Reviewing(found)
                context.machine.cancel("play:review")

    def on_timer(self, context: Context, timer: str) -> None:
        if timer == "review":
            context.machine.stop_thinking()
            self.on_answer(context, KeyMove(finished=False))

    def dropped(self, context: Context, outcome: Outcome) -> None:
        if outcome != "fell" and self.aim and not self.emptying:
            stalls: dict[str, phases.Stall] = {"jam": "jam", "refused": "by-hand"}
            if outcome == "jam" and self.aim in context.sensors.dead:
                outcome = "unseen"
            self.set_stall(stalls.get(outcome, "unseen" if context.arm.most_tries else "cut"))
            context.sound(tunes.ATTENTION)
        if not self.paused:
            context.rest()

    def set_stall(self, why: phases.Stall | None) -> None:
        """Of the robot's move, if it has chosen one. With None it tries again."""
        if aim := self.aim:
            jammed = self.jammed
            self.phase = phases.Stalled(aim, why, jammed) if why else phases.Aimed(aim, jammed)

    def put(self, context: Context, column: int, colour: str) -> None:
        """A disc joins the game."""
        context.sensors.told_of_disc(column)
        self.change(context, self.game.with_disc(column, colour), self.doubts)
        robots = colour == YELLOW and self.game.opponent == "machine"
        context.sound(tunes.ROBOT_MOVE if colour == YELLOW else tunes.PLAYER_MOVE)
        if robots and not self.game.result:
            self._taunt(context, mood_of(self.game.position(), column, self._prospect(column)))

    def correct(self, context: Context, game: RobotGame, doubts: Sequence[Cell] = ()) -> None:
        """On a person's word."""
        if game.grid != self.game.grid:
            self.mind = {}  # it reasoned about a board that never was
        self.change(context, game, doubts)

    def change(self, context: Context, game: RobotGame, doubts: Sequence[Cell] = ()) -> None:
        """Whatever was thought or planned for the old board is void."""
        self._stop_thinking(context)
        if context.arm.aiming and not self.paused:
            context.rest()
        if self.record == "written" and game != self.game:
            self.record = "stale"
        self.game, self.phase, self.remark = game, phases.phase_for(game, doubts), NOTHING
        self.grid_used |= game.mode == "robot" and game.begun
        self.wait_for_hands(context)

    def wait_for_hands(self, context: Context) -> None:
        if self.game.robots_turn:
            pause_s = _SCREEN_PAUSE_S if self.game.mode == "screen" else context.robot.hand_clear_s
            context.machine.wait("play:pause", pause_s)

    def hold(self, context: Context) -> None:
        """Stops the robot's turn, if its disc is not out yet."""
        self._stop_thinking(context)
        if context.arm.busy and not self.paused:
            context.rest()

    def pause(self, context: Context) -> None:
        self.hold(context)
        self.paused = True
        if isinstance(self.dialog, phases.Correcting):
            self.dialog = None
        if isinstance(self.phase, phases.PersonsTurn):
            self.phase = replace(self.phase, marked=None)

    def go_on(self, context: Context) -> None:
        if self.paused:
            self.paused = False
            context.rest()
            self.wait_for_hands(context)

    def want_new(self, context: Context) -> None:
        if context.next_settings.mode == "robot" and (self.grid_used or context.arm.out):
            self.hold(context)
            self.dialog = phases.Emptying()
        else:
            self.begin(context)

    def begin(self, context: Context) -> None:
        """A new game. For real discs, the grid is empty."""
        if self.record == "stale" or (self.record == "none" and self.game.begun):
            self._record(context, finished=False)
        self.hold(context)
        self.change(context, RobotGame.new(context.next_settings))
        self.grid_used &= self.game.mode == "screen"
        self.dialog, self.notice, self.uncounted = None, None, 0
        self.record, self.suspect, self.mind, self.taunt = "none", False, {}, ""
        context.visitor.next_game()
        if self.game.opponent == "machine":
            self._taunt(context, "start")

    def abandon(self, context: Context) -> None:
        """Nobody has come for a while."""
        self.notice, self.remark = None, NOTHING
        if self.over:
            self.want_new(context)
        self.follow_settings(context)
        self.pause(context)
        context.machine.cancel("play:pause")

    def lose_grid(self, context: Context) -> None:
        """The real grid has been put to another use."""
        if self.game.mode == "robot":
            self.begin(context)
            self.dialog = phases.Emptying() if self.game.mode == "robot" else None
        self.grid_used = True

    def follow_settings(self, context: Context) -> None:
        """Who starts, who plays and with what can change only while no disc is in."""
        fresh = RobotGame.new(context.next_settings)
        if self.emptying and fresh.mode == "screen":
            self.begin(context)
        elif self.game.begun or self.emptying or context.arm.out or fresh == self.game:
            return
        else:
            self.want_new(context)
        self.pause(context)

    def next_game(self, context: Context) -> dict[str, str]:
        """Who is to play and with what, where that has been changed during this game."""
        game, fresh = self.game, context.next_settings
        if self.emptying or not game.begun:
            return {}
        keys = [it for it in ("opponent", "mode") if getattr(fresh, it) != getattr(game, it)]
        return {key: getattr(fresh, key) for key in keys}

    def _ask(self, context: Context, kind: Literal["move", "hint", "review"], level: str) -> None:
        game, think_s = self.game, context.settings.think_s
        question = AboutGame(kind, game.grid, game.to_move, game.order, game.first, think_s, level)
        context.machine.think(question)

    def _stop_thinking(self, context: Context) -> None:
        if self.thinking:
            context.machine.stop_thinking()
            context.machine.cancel("play:review")
            if isinstance(self.phase, phases.PersonsTurn):
                self.phase = replace(self.phase, thinking=False)
            else:
                self.phase = phases.phase_for(self.game)

    def _prospect(self, column: int) -> int:
        """Above 0 if its search saw a win by the move that it has just made, below 0 if a loss."""
        value: int = self.mind.get("values", {}).get(str(column), 0)
        return value if self.mind.get("level") == "perfect" or abs(value) > _SURE_SCORE else 0

    def _taunt(self, context: Context, mood: str) -> None:
        machine = context.machine
        lines = voice(machine.texts, machine.language)
        self.taunt = self.taunter.choose(lines, mood, machine.chance())

    def _finish(self, context: Context) -> None:
        game, first_ending = self.game, self.record == "none"
        self._record(context, finished=True)
        beaten = game.result == "machine" and game.opponent == "machine"
        context.sound(tunes.DRAW if game.result == "draw" else tunes.LOSS if beaten else tunes.WIN)
        if game.opponent == "machine":
            self._taunt(context, mood_of(game.position()))
            if first_ending and not game.counted_apart:
                context.visitor.note_result(context.settings.level, LADDER, game.result)

    def _record(self, context: Context, finished: bool) -> None:
        game, amends = self.game, self.record != "none"
        level = context.visitor.level_played(context.settings.level, LADDER)
        first, result = SIDES[game.first], game.result if finished else None
        record = RecordGame(game.order, first, result, level, game.opponent, amends)
        if game.order is None:
            record = replace(record, order_known=False, board=str(game.position()))
        context.machine.do(replace(record, corrected=game.counted_apart))
        self.record = "written"


def _level(context: Context) -> str:
    return context.visitor.level_to_play(context.settings.level, LADDER, context.machine.chance)
