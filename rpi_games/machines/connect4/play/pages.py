"""The touch screen's pages, as plain values. The machine makes them and the painter draws them.

`page.hit(x, y)` gives the action under a finger. Most actions are those of the keys that the
machine put on the page; each page's docstring lists any of its own.
"""

from dataclasses import dataclass
from typing import Literal

from rpi_games.machines.connect4.play.layout import (
    CORNER,
    HEADER,
    SCREEN,
    along_footer,
    cell_rect,
    column_rect,
    down_side,
)
from rpi_games.screen.layout import GAP, Button, Key, Rect, place

Grid = tuple[str, ...]  # seven strings of "r" and "y", bottom first
Cell = tuple[int, int]  # column and row, from 1, with row 1 at the bottom
Tone = Literal["info", "question", "good", "warning", "fault"]

EMPTY_GRID: Grid = ("",) * 7
LEVELS = ("beginner", "easy", "medium", "hard", "perfect", "adaptive")


@dataclass(frozen=True, kw_only=True)
class Page:
    keys: tuple[Key, ...] = ()

    @property
    def buttons(self) -> tuple[Button, ...]:
        return along_footer(self.keys)

    def areas(self) -> dict[str, Rect]:
        """What can be touched besides the buttons."""
        return {}

    def targets(self) -> dict[str, Rect]:
        """Every action that can be touched now, and where."""
        live = (button for button in self.buttons if button.style != "disabled")
        return {it.action: it.rect.inset(-GAP // 2, -GAP // 2) for it in live} | self.areas()

    def hit(self, x: int, y: int, long: bool = False) -> str | None:
        """A long press counts as a tap, unless the page has a use for it."""
        return next((action for action, it in self.targets().items() if it.holds(x, y)), None)


@dataclass(frozen=True, kw_only=True)
class BoardPage(Page):
    """The game and its ending, with up to four keys. Own actions: `column:N`.

    A disc falls into `last` when that cell was empty on the board page before.
    """

    grid: Grid = EMPTY_GRID
    status: str = ""  # two or three words: "Your turn", "Thinking", "You win!"
    turn: str | None = None  # the colour to move; after the end, the winner's
    thinking: bool = False
    caption: str = ""
    tone: Tone | Literal["taunt"] = "info"  # of the caption
    last: Cell | None = None
    marked: int | None = None  # the column that a second tap drops into, or the robot's aim
    hint: int | None = None  # a column; beside `turning`, the move that would have been better
    four: tuple[Cell, ...] = ()
    turning: Cell | None = None  # the disc on which the game turned
    stuck: tuple[int, ...] = ()  # columns whose sensors are blind
    ending: Literal["win", "loss", "draw"] | None = None  # "win" whenever a person has won

    @property
    def buttons(self) -> tuple[Button, ...]:
        return down_side(self.keys)

    def areas(self) -> dict[str, Rect]:
        return {f"column:{column}": column_rect(column) for column in range(1, 8)}


@dataclass(frozen=True, kw_only=True)
class CorrectionPage(Page):
    """The player makes the board match the grid. Own actions: `cell:COLUMN:ROW`, `turn`."""

    grid: Grid
    turn: str
    caption: str = "Tap a cell to add a disc, change its colour or take it out."
    keys: tuple[Key, ...] = (Key("cancel", "Cancel"), Key("done", "Done", "main"))

    @property
    def buttons(self) -> tuple[Button, ...]:
        red = self.turn == "r"
        turn = Key("turn", "Red next", "red") if red else Key("turn", "Yellow next", "yellow")
        return down_side((turn, *self.keys))

    def areas(self) -> dict[str, Rect]:
        return {f"cell:{c}:{r}": cell_rect(c, r) for c in range(1, 8) for r in range(1, 7)}


def cycled(grid: Grid, column: int, row: int) -> Grid:
    """The grid after a tap on a cell: empty, red, yellow and round again. No disc ever floats."""
    stack = grid[column - 1]
    if row > len(stack):
        stack += "r"
    elif stack[row - 1] == "y" and row == len(stack):
        stack = stack[:-1]
    else:
        stack = stack[: row - 1] + ("y" if stack[row - 1] == "r" else "r") + stack[row:]
    return (*grid[: column - 1], stack, *grid[column:])


@dataclass(frozen=True, kw_only=True)
class NoticePage(Page):
    """A question, a fault or work in progress, with up to three keys."""

    title: str
    text: str = ""
    tone: Tone = "info"
    grid: Grid | None = None  # shown small, beside the text
    column: int | None = None  # pointed out on that grid
    progress: float | None = None  # a bar, from 0 to 1


@dataclass(frozen=True, kw_only=True)
class SettingsPage(Page):
    """Own actions: `set:KEY:VALUE` as `rpi-games set` spells them, `back`, and `operator` for a
    long press on the title."""

    level: str
    first: str
    mode: str
    opponent: str
    sound: bool

    def rows(self) -> dict[str, Rect]:
        """The label of each row, and the place of its buttons."""
        labels = ("Level", "Opponent", "Who starts", "Play with", "Sound")
        return dict(zip(labels, Rect(98, 43, 316, 238).rows(5), strict=True))

    @property
    def buttons(self) -> tuple[Button, ...]:
        level, *rows = self.rows().values()
        at = LEVELS.index(self.level)
        buttons = place(
            (
                Key("back", "Done", "main"),
                Key(f"set:level:{LEVELS[at - 1]}", "‹"),
                Key(f"set:level:{LEVELS[(at + 1) % len(LEVELS)]}", "›"),
            ),
            (CORNER, level._replace(right=level.left + 52), level._replace(left=level.right - 52)),
        )
        starters = {"player": "You", "machine": "Robot"}
        if self.opponent == "human":
            starters = {"player": "Red always starts"}
        choices = (
            ("opponent", self.opponent, {"machine": "Robot", "human": "A friend"}),
            ("first", self.first, starters),
            ("mode", self.mode, {"robot": "Real discs", "screen": "Screen"}),
            ("sound", "on" if self.sound else "off", {"on": "On", "off": "Off"}),
        )
        for row, (key, chosen, labels) in zip(rows, choices, strict=True):
            keys = [
                Key(f"set:{key}:{value}", label, "chosen" if value == chosen else "plain")
                for value, label in labels.items()
            ]
            buttons += place(keys, row.columns(len(keys)))
        return buttons

    def hit(self, x: int, y: int, long: bool = False) -> str | None:
        return super().hit(x, y) or ("operator" if long and HEADER.holds(x, y) else None)


@dataclass(frozen=True, kw_only=True)
class MenuPage(Page):
    """The operator's page: up to six keys over a line of text. Own action: `back`."""

    title: str = "Operator"
    text: str = ""

    @property
    def buttons(self) -> tuple[Button, ...]:
        rows = Rect(4, 44, 316, 199).rows(max(2, (len(self.keys) + 1) // 2))
        rects = [rect for row in rows for rect in row.columns(2)]
        return place((Key("back", "Done", "main"), *self.keys), (CORNER, *rects))


@dataclass(frozen=True, kw_only=True)
class PinPage(Page):
    """Own actions: `digit:N`, `erase`, `enter`, `back`."""

    entered: int = 0  # how many digits; the digits themselves never reach the screen
    wrong: bool = False

    @property
    def buttons(self) -> tuple[Button, ...]:
        digits = [Key(f"digit:{digit}", digit) for digit in "1234567890"]
        keys = (*digits[:9], Key("erase", "Erase"), digits[9], Key("enter", "Enter", "main"))
        rects = [rect for row in Rect(4, 44, 316, 236).rows(4) for rect in row.columns(3)]
        return place((Key("back", "Cancel"), *keys), (CORNER, *rects))


@dataclass(frozen=True, kw_only=True)
class JogPage(Page):
    """Moves a servo by hand, with up to four keys. Own actions: `servo:NAME`, `jog:±US`, `back`."""

    servo: str
    pulse_us: int
    stops_us: tuple[int, int]
    text: str = ""
    marks_us: tuple[int, ...] = ()  # ticks on the scale, such as the columns

    @property
    def buttons(self) -> tuple[Button, ...]:
        servos = [
            Key(f"servo:{it}", it.capitalize(), "chosen" if it == self.servo else "plain")
            for it in ("ramp", "release")
        ]
        steps = [Key(f"jog:{us:+}", f"{us:+}".replace("-", "−")) for us in (-50, -5, 5, 50)]
        return (
            *place(
                (*servos, Key("back", "Done", "main")), (*Rect(4, 2, 216, 38).columns(2), CORNER)
            ),
            *place(steps, Rect(4, 136, 316, 184).columns(4)),
            *along_footer(self.keys),
        )


@dataclass(frozen=True, kw_only=True)
class TargetPage(Page):
    """A cross to touch, to calibrate or to confirm. Own action: `target`, close to the cross."""

    point: tuple[int, int]
    title: str = "Touch the cross"
    text: str = ""
    confirming: bool = False

    def areas(self) -> dict[str, Rect]:
        return {"target": Rect(*self.point, *self.point).inset(-18, -18)}


@dataclass(frozen=True, kw_only=True)
class AttractPage(Page):
    """Own action: `wake`, anywhere."""

    title: str = "Can you beat me?"
    text: str = "Touch the screen to play"

    def areas(self) -> dict[str, Rect]:
        return {"wake": SCREEN}


@dataclass(frozen=True)
class Readout:
    label: str
    value: str
    state: Literal["idle", "live", "good", "bad"] = "idle"


@dataclass(frozen=True, kw_only=True)
class SelfTestPage(Page):
    """One step of the self-test, with up to four keys."""

    title: str
    text: str = ""
    step: str = ""  # such as "2 of 6"
    readouts: tuple[Readout, ...] = ()
    bars: bool = False  # red, green, blue and a grey scale, each with its name
