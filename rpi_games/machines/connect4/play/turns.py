"""The course of a game: whose turn it is, when the robot thinks and drops, how games begin and end.

`advance` runs after every event and starts whatever is due, so nothing else needs to know what
comes next. What the sensors' reports mean for the game is in `referee.py`.
"""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.core.effects import Count, RecordGame
from rpi_games.core.events import Answer
from rpi_games.core.plain import Json
from rpi_games.games.adaptive import Adaptive
from rpi_games.games.connect4 import LADDER
from rpi_games.games.connect4.position import RED, YELLOW
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.arm import Outcome
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.game import SIDES, RobotGame
from rpi_games.machines.connect4.play.pages import Cell, Grid
from rpi_games.machines.connect4.play.questions import (
    AboutGame,
    ColumnChosen,
    KeyMove,
)
from rpi_games.machines.connect4.play.taunts import Taunter, mood_of

# Why the robot needs a person to finish its move: no disc came, it cannot move or missed the grid,
# or it does not know whether its disc fell, since the power went or a sensor was blind.
Stall = Literal["jam", "by-hand", "cut", "unseen"]

_SCREEN_PAUSE_S = 0.7  # so that the player sees their own disc land
_REVIEW_S = 20.0
_SURE_SCORE = 1000  # the look-ahead's values are beyond this only where it sees the end


@dataclass
class Standing:
    """The part of play that survives a power cut."""

    game: RobotGame = field(default_factory=RobotGame)
    recorded: bool = False
    record_stale: bool = False  # the board was corrected after the game seemed to have ended
    emptying: bool = False  # it has asked for the grid to be emptied
    grid_used: bool = False  # real discs may be lying in the grid
    aim: int | None = None  # the column the robot has chosen
    stall: Stall | None = None
    doubts: list[Cell] = field(default_factory=list)  # discs whose colour it must ask
    rung: float = 0.0  # for `adaptive`: its place on the ladder, and this game's level
    rung_level: str | None = None


@dataclass(frozen=True)
class Notice:
    """Something odd that it saw. Play goes on, and this stays up until the next proper move."""

    prompt: str
    text: str


@dataclass
class Play(Standing):
    paused: bool = False  # the robot does nothing until somebody shows that they want to play
    thinking: Literal["move", "hint", "review"] | None = None
    jammed: bool = False
    suspect: bool = False  # its last drop was odd, so a disc right after it may be its own
    draft: Grid | None = None  # the board being corrected
    draft_turn: str = RED
    marked: int | None = None
    hint: int | None = None
    turning: KeyMove | None = None
    notice: Notice | None = None
    remark: str = ""
    taunt: str = ""
    taunter: Taunter = field(default_factory=Taunter)
    mind: Json = field(default_factory=dict)

    @property
    def awaits_answer(self) -> bool:
        """Whether a game is under way, which nobody may inherit unawares."""
        return not self.emptying and bool(self.game.going or self.stall or self.doubts)

    def advance(self, work: Context, may_start: bool) -> None:
        game = self.game
        self.suspect &= work.arm.busy
        if game.result and not self.doubts and (self.record_stale or not self.recorded):
            self._finish(work)
        held = self.paused or self.emptying or self.stall or self.doubts or self.draft
        if held or self.thinking or not game.robots_turn or work.port.stopped or not may_start:
            return
        if self.aim is None:
            self.ask(work, "move")
        elif "play:pause" in work.port.timers:
            return
        elif game.mode == "screen":
            self.put(work, self.aim, YELLOW)
        elif not work.settings.robot.end_stops_confirmed:
            self.stall = "by-hand"
        elif not work.arm.busy and not work.sensors.falling:
            work.drop(work.columns_us[self.aim - 1])

    def ask(self, work: Context, kind: Literal["move", "hint", "review"]) -> None:
        self.thinking = kind
        game = self.game
        level = self._level(work) if kind == "move" else "perfect"
        work.port.think(
            AboutGame(
                kind, game.grid, game.to_move, game.order, game.first, work.settings.think_s, level
            )
        )
        if kind == "review":
            work.port.wait("play:review", _REVIEW_S)

    def on_answer(self, work: Context, answer: Answer) -> None:
        kind, self.thinking = self.thinking, None
        if isinstance(answer, ColumnChosen) and kind == "move":
            self.aim = answer.column
            self.mind = {**answer.mind, "move": self.aim, "level": self._level(work)}
            if not answer.proved:
                work.port.do(Count("unproved"))
        elif isinstance(answer, ColumnChosen):
            self.hint = answer.column
            work.sound(tunes.HINT)
        elif isinstance(answer, KeyMove):
            work.port.cancel("play:review")
            self.turning = answer

    def on_timer(self, work: Context, timer: str) -> None:
        if timer == "review":
            work.port.stop_thinking()
            self.on_answer(work, KeyMove(finished=False))

    def dropped(self, work: Context, outcome: Outcome) -> None:
        if outcome != "fell" and self.aim is not None and not self.emptying:
            stalls: dict[str, Stall] = {"jam": "jam", "refused": "by-hand"}
            self.stall = stalls.get(outcome, "unseen" if work.arm.most_tries else "cut")
            self.jammed |= outcome == "jam"
            work.sound(tunes.ATTENTION)
        if not self.paused:
            work.rest()

    def put(self, work: Context, column: int, colour: str) -> None:
        """A disc joins the game."""
        self.change(work, self.game.with_disc(column, colour))
        robots = colour == YELLOW and self.game.opponent == "machine"
        work.sound(tunes.ROBOT_MOVE if colour == YELLOW else tunes.PLAYER_MOVE)
        if robots and not self.game.result:
            self._taunt(work, mood_of(self.game.position(), column, self._prospect()))

    def change(self, work: Context, game: RobotGame) -> None:
        """Whatever was thought or planned for the old board is void."""
        self.stop_thinking(work)
        if work.arm.aiming and not self.paused:
            work.rest()
        self.record_stale |= self.recorded and game != self.game
        self.game, self.remark, self.jammed = game, "", False
        self.aim = self.stall = self.marked = self.hint = self.turning = None
        self.grid_used |= game.mode == "robot" and game.begun
        self.wait_for_hands(work)

    def wait_for_hands(self, work: Context) -> None:
        if self.game.robots_turn:
            on_screen = self.game.mode == "screen"
            pause_s = _SCREEN_PAUSE_S if on_screen else work.settings.robot.hand_clear_s
            work.port.wait("play:pause", pause_s)

    def stop_thinking(self, work: Context) -> None:
        if self.thinking:
            self.thinking = None
            work.port.stop_thinking()
            work.port.cancel("play:review")

    def hold(self, work: Context) -> None:
        """Stops the robot's turn, if its disc is not out yet."""
        self.stop_thinking(work)
        if work.arm.busy and not self.paused:
            work.rest()

    def pause(self, work: Context) -> None:
        self.hold(work)
        self.paused, self.draft, self.marked = True, None, None

    def go_on(self, work: Context) -> None:
        if self.paused:
            self.paused = False
            work.rest()
            self.wait_for_hands(work)

    def want_new(self, work: Context) -> None:
        if work.settings.mode == "robot" and (self.grid_used or work.arm.out):
            self.hold(work)
            self.emptying, self.draft = True, None
        else:
            self.begin(work)

    def begin(self, work: Context) -> None:
        """A new game. For real discs, the grid is empty."""
        self.give_up(work)
        self.hold(work)
        self.change(work, RobotGame.new(work.settings))
        if self.game.mode == "robot":
            self.grid_used = False
        self.recorded = self.record_stale = self.emptying = self.suspect = False
        self.draft = self.notice = self.rung_level = None
        self.doubts, self.mind, self.taunt = [], {}, ""
        if self.game.opponent == "machine":
            self._taunt(work, "start")

    def give_up(self, work: Context) -> None:
        if self.record_stale or (self.game.begun and not self.recorded):
            self._record(work, finished=False)

    def abandon(self, work: Context) -> None:
        """Nobody has come for a while."""
        self.rung, self.notice, self.remark = 0.0, None, ""
        if self.game.result and not self.doubts:
            self.want_new(work)
        self.follow_settings(work)
        self.pause(work)
        work.port.cancel("play:pause")

    def lose_grid(self, work: Context) -> None:
        """The real grid has been put to another use."""
        if self.game.mode == "robot":
            self.begin(work)
            self.emptying = self.game.mode == "robot"
        self.grid_used = True

    def follow_settings(self, work: Context) -> None:
        """Who starts, who plays and with what can change only while no disc is in."""
        fresh = RobotGame.new(work.settings)
        if self.emptying and fresh.mode == "screen":
            self.begin(work)
        elif self.game.begun or self.emptying or work.arm.out or fresh == self.game:
            return
        else:
            self.want_new(work)
        self.pause(work)

    def _level(self, work: Context) -> str:
        if work.settings.level != "adaptive":
            return work.settings.level
        if self.rung_level is None:
            self.rung_level = Adaptive(LADDER, self.rung).level(work.port.chance())
        return self.rung_level

    def _prospect(self) -> int:
        """Above 0 if its search saw a win by the move that it has just made, below 0 if a loss."""
        column = self.game.last[0] if self.game.last else None
        value: int = self.mind.get("values", {}).get(str(column), 0)
        return value if self.mind.get("level") == "perfect" or abs(value) > _SURE_SCORE else 0

    def _taunt(self, work: Context, mood: str) -> None:
        self.taunt = self.taunter.choose(work.port.texts, mood, work.port.chance())

    def _finish(self, work: Context) -> None:
        game, ended_before = self.game, self.recorded
        self._record(work, finished=True)
        beaten = game.result == "machine" and game.opponent == "machine"
        work.sound(tunes.DRAW if game.result == "draw" else tunes.LOSS if beaten else tunes.WIN)
        if game.opponent == "machine":
            self._taunt(work, mood_of(game.position()))
            if work.settings.level == "adaptive" and not ended_before:
                self.rung = Adaptive(LADDER, self.rung).after(game.result).rung

    def _record(self, work: Context, finished: bool) -> None:
        game, level = self.game, work.settings.level
        result = game.result if finished else None
        first = SIDES[game.first]
        work.port.do(RecordGame(game.order, first, result, level, game.opponent, self.recorded))
        self.recorded, self.record_stale = True, False
