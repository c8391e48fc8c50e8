"""Where a game stands. It is always in one of these phases.

    Phase        It waits for                     and then becomes
    -----------  -------------------------------  ----------------------------------------------
    PersonsTurn  a disc, or two taps on a column  (the board changes)
    Choosing     the brain's column               Aimed
    Aimed        its disc to pass a sensor        (the board changes), or Stalled if none does
    Stalled      a person's help, or their word   (the board changes), or Aimed for another try
    Doubting     a disc's colour to be tapped     (the board changes)
    Over         Key move to be tapped            Reviewing
    Reviewing    Back to be tapped                Over

The board can also change at any other time: by a stray disc, a correction or a new game. That
voids all that was thought or planned, and `phase_for` the new board begins.

A dialog lies over a phase, and holds the robot still. The phase goes on when it is called off.

    Dialog       Opened by                        Closed by
    -----------  -------------------------------  ----------------------------------------------
    Emptying     New game, after real discs       It is empty (a new game), or Back
    Correcting   Fix board                        Done (the board changes), Cancel, or a pause
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rpi_games.machines.connect4.play.game import Cell, Grid, RobotGame
from rpi_games.machines.connect4.play.questions import KeyMove

Column = Annotated[int, Field(ge=1, le=7)]
# Why the robot needs a person to finish its move: no disc came, it cannot move or missed the grid,
# or it does not know whether its disc fell, since the power went or a sensor was blind.
Stall = Literal["jam", "by-hand", "cut", "unseen"]


@dataclass(frozen=True)
class PersonsTurn:
    marked: Column | None = None  # by a first tap
    hint: Column | None = None
    thinking: bool = False  # of a hint
    kind: Literal["persons-turn"] = "persons-turn"


@dataclass(frozen=True)
class Choosing:
    thinking: bool = False  # not while it is paused, or behind a dialog or a menu
    kind: Literal["choosing"] = "choosing"


@dataclass(frozen=True)
class Aimed:
    column: Column
    jammed_before: bool = False  # in this move, so that the fault stands until a disc falls
    kind: Literal["aimed"] = "aimed"


@dataclass(frozen=True)
class Stalled:
    column: Column
    why: Stall
    jammed_before: bool = False
    kind: Literal["stalled"] = "stalled"


@dataclass(frozen=True)
class Doubting:
    """Until it knows these discs' colours, it knows neither whose turn it is nor who has won."""

    cells: Annotated[tuple[Cell, ...], Field(min_length=1)]
    kind: Literal["doubting"] = "doubting"


@dataclass(frozen=True)
class Over:
    kind: Literal["over"] = "over"


@dataclass(frozen=True)
class Reviewing:
    found: KeyMove | None = None  # None while it thinks
    kind: Literal["reviewing"] = "reviewing"


@dataclass(frozen=True)
class Emptying:
    kind: Literal["emptying"] = "emptying"


@dataclass(frozen=True)
class Correcting:
    grid: Grid
    to_move: str
    kind: Literal["correcting"] = "correcting"


Phase = PersonsTurn | Choosing | Aimed | Stalled | Doubting | Over | Reviewing
Dialog = Emptying | Correcting


def phase_for(game: RobotGame, doubts: Sequence[Cell] = ()) -> Phase:
    if doubts:
        return Doubting(tuple(doubts))
    if game.result:
        return Over()
    return Choosing() if game.robots_turn else PersonsTurn()
