"""The touch screen's pages, as plain values. The machine makes them and the painter draws them.

`page.hit(x, y)` gives the action under a finger. Most actions are those of the keys that the
machine put on the page; each page's docstring lists any of its own.

A field that a page gains goes last, with repr=False, so that old recordings still replay.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from rpi_games.core.messages import NOTHING, Message, verbatim
from rpi_games.games.connect4 import LEVELS
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play import layout
from rpi_games.machines.connect4.play.game import EMPTY_GRID, Cell, Grid
from rpi_games.machines.connect4.play.layout import CORNER
from rpi_games.screen.layout import GAP, Button, Key, Rect, place

Tone = Literal["info", "question", "good", "warning", "fault"]

_DONE = Key("back", messages.DONE, "main")
_JOG_STEPS_US = ("-50", "-5", "+5", "+50")


@dataclass(frozen=True, kw_only=True)
class Page:
    keys: tuple[Key, ...] = ()

    @property
    def buttons(self) -> tuple[Button, ...]:
        return layout.along_footer(self.keys)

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
    status: Message = NOTHING  # two or three words: "Your turn", "Thinking", "You win!"
    turn: str | None = None  # the colour to move; after the end, the winner's
    thinking: bool = False
    caption: Message = NOTHING
    tone: Tone | Literal["taunt"] = "info"  # of the caption
    last: Cell | None = None
    marked: int | None = None  # the column that a second tap drops into, or the robot's aim
    hint: int | None = None  # a column; beside `turning`, the move that would have been better
    four: tuple[Cell, ...] = ()
    turning: Cell | None = None  # the disc on which the game turned
    stuck: tuple[int, ...] = ()  # columns whose sensors are blind
    ending: Literal["win", "loss", "draw"] | None = None  # "win" whenever a person has won
    # The globe, which halves any key for Settings; then those that cover the caption.
    languages: tuple[Key, ...] = field(default=(), repr=False)

    @property
    def buttons(self) -> tuple[Button, ...]:
        side = layout.down_side(self.keys)
        if not self.languages:
            return side
        globe, *listed = self.languages
        row = place(listed, layout.CAPTION.columns(len(listed))) if listed else ()
        if side[-1].action != "settings":
            return layout.down_side((*self.keys, globe)) + row
        left, right = side[-1].rect.columns(2)
        return (
            *side[:-1],
            replace(side[-1], style="gear", rect=left),
            *place([globe], [right]),
            *row,
        )

    def areas(self) -> dict[str, Rect]:
        return {f"column:{column}": layout.column_rect(column) for column in range(1, 8)}


@dataclass(frozen=True, kw_only=True)
class CorrectionPage(Page):
    """The player makes the board match the grid. Own actions: `cell:COLUMN:ROW`, `turn`."""

    grid: Grid
    turn: str
    caption: Message = messages.TAP_A_CELL
    keys: tuple[Key, ...] = (Key("cancel", messages.CANCEL), Key("done", messages.DONE, "main"))

    @property
    def buttons(self) -> tuple[Button, ...]:
        red = self.turn == "r"
        label, disc = (messages.RED_NEXT, "red") if red else (messages.YELLOW_NEXT, "yellow")
        return layout.down_side((Key("turn", label, disc), *self.keys))

    def areas(self) -> dict[str, Rect]:
        return {f"cell:{c}:{r}": layout.cell_rect(c, r) for c in range(1, 8) for r in range(1, 7)}


@dataclass(frozen=True, kw_only=True)
class NoticePage(Page):
    """A question, a fault or work in progress, with up to four keys."""

    title: Message
    text: Message = NOTHING
    tone: Tone = "info"
    grid: Grid | None = None  # shown small, beside the text
    column: int | None = None  # pointed out on that grid
    progress: float | None = None  # a bar, from 0 to 1
    alert: Message = field(default=NOTHING, repr=False)  # stands out, under the text
    languages: tuple[Key, ...] = field(default=(), repr=False)  # the globe

    @property
    def buttons(self) -> tuple[Button, ...]:
        return super().buttons + place(self.languages, [layout.GLOBE])


@dataclass(frozen=True, kw_only=True)
class SettingsPage(Page):
    """Own actions: `set:KEY:VALUE` as `rpi-games set` spells them, `back`, and `operator` for a
    long press on the title."""

    level: str
    first: str
    mode: str
    opponent: str
    sound: bool
    next_game: tuple[str, ...] = field(default=(), repr=False)  # keys whose change waits for it
    left_out: tuple[str, ...] = field(default=(), repr=False)  # keys whose part is not built
    languages: tuple[Key, ...] = field(default=(), repr=False)  # the globe

    @property
    def rows(self) -> dict[str, Rect]:
        every = ("level", "opponent", "first", "mode", "sound")
        keys = [it for it in every if it not in self.left_out]
        return dict(zip(keys, layout.SETTINGS_AREA.rows(len(keys)), strict=True))

    @property
    def buttons(self) -> tuple[Button, ...]:
        rows = self.rows
        level = rows["level"]
        at = LEVELS.index(self.level)
        buttons = place(
            (
                _DONE,
                Key(f"set:level:{LEVELS[at - 1]}", verbatim("‹"), "previous"),
                Key(f"set:level:{LEVELS[(at + 1) % len(LEVELS)]}", verbatim("›"), "next"),
            ),
            (CORNER, level._replace(right=level.left + 52), level._replace(left=level.right - 52)),
        )
        starters = {"player": messages.YOU, "machine": messages.ROBOT}
        if self.opponent == "human":
            starters = {"player": messages.RED_STARTS}
        choices = (
            ("opponent", self.opponent, {"machine": messages.ROBOT, "human": messages.A_FRIEND}),
            ("first", self.first, starters),
            ("mode", self.mode, {"robot": messages.WITH_REAL_DISCS, "screen": messages.SCREEN}),
            ("sound", "on" if self.sound else "off", {"on": messages.ON, "off": messages.OFF}),
        )
        for key, chosen, labels in choices:
            keys = [
                Key(f"set:{key}:{value}", label, "chosen" if value == chosen else "plain")
                for value, label in labels.items()
            ]
            buttons += place(keys, rows[key].columns(len(keys))) if key in rows else ()
        beside_done = CORNER._replace(left=CORNER.left - GAP - 46, right=CORNER.left - GAP)
        return buttons + place(self.languages, [beside_done])

    @property
    def title_rect(self) -> Rect:
        keys = (it.rect for it in self.buttons if it.rect.meets(layout.HEADER))
        return layout.HEADER._replace(right=min(it.left for it in keys))

    def hit(self, x: int, y: int, long: bool = False) -> str | None:
        return super().hit(x, y) or ("operator" if long and layout.HEADER.holds(x, y) else None)


@dataclass(frozen=True, kw_only=True)
class MenuPage(Page):
    """The operator's page: up to six keys over a line of text. Own action: `back`."""

    title: Message = messages.OPERATOR
    text: Message = NOTHING

    @property
    def buttons(self) -> tuple[Button, ...]:
        rows = Rect(4, 44, 316, 199).rows(max(2, (len(self.keys) + 1) // 2))
        rects = [rect for row in rows for rect in row.columns(2)]
        return place((_DONE, *self.keys), (CORNER, *rects))


@dataclass(frozen=True, kw_only=True)
class PinPage(Page):
    """Own actions: `digit:N`, `erase`, `enter`, `back`."""

    entered: int = 0  # how many digits; the digits themselves never reach the screen
    wrong: bool = False
    locked: bool = field(default=False, repr=False)

    @property
    def buttons(self) -> tuple[Button, ...]:
        digits = [Key(f"digit:{digit}", verbatim(digit)) for digit in "1234567890"]
        erase, enter = Key("erase", messages.ERASE), Key("enter", messages.ENTER, "main")
        keys = (*digits[:9], erase, digits[9], enter)
        rects = [rect for row in Rect(4, 44, 316, 236).rows(4) for rect in row.columns(3)]
        return place((Key("back", messages.CANCEL), *keys), (CORNER, *rects))


@dataclass(frozen=True, kw_only=True)
class JogPage(Page):
    """Moves a servo by hand, with up to four keys. Own actions: `servo:NAME`, `jog:±US`, `back`."""

    servo: str
    pulse_us: int
    stops_us: tuple[int, int]
    text: Message = NOTHING
    marks_us: tuple[int, ...] = ()  # ticks on the scale, such as the columns

    @property
    def buttons(self) -> tuple[Button, ...]:
        servos = [
            Key(f"servo:{servo}", label, "chosen" if servo == self.servo else "plain")
            for servo, label in (("ramp", messages.RAMP), ("release", messages.RELEASE))
        ]
        steps = [Key(f"jog:{us}", verbatim(us.replace("-", "−"))) for us in _JOG_STEPS_US]
        top = place((*servos, _DONE), (*Rect(4, 2, 216, 38).columns(2), CORNER))
        return top + place(steps, Rect(4, 136, 316, 184).columns(4)) + super().buttons


@dataclass(frozen=True, kw_only=True)
class TargetPage(Page):
    """A cross to touch, to calibrate or to confirm. Own action: `target`, close to the cross."""

    point: tuple[int, int]
    title: Message = messages.TOUCH_THE_CROSS
    text: Message = NOTHING
    confirming: bool = False

    def areas(self) -> dict[str, Rect]:
        return {"target": Rect(*self.point, *self.point).inset(-18, -18)}


@dataclass(frozen=True, kw_only=True)
class AttractPage(Page):
    """Own action: `wake`, anywhere but on a key."""

    title: Message = messages.CAN_YOU_BEAT_ME
    text: Message = messages.TOUCH_TO_PLAY
    languages: tuple[Key, ...] = field(default=(), repr=False)  # one for each

    @property
    def buttons(self) -> tuple[Button, ...]:
        return layout.language_rows(self.languages) if self.languages else ()

    def areas(self) -> dict[str, Rect]:
        top = min((it.rect.top - GAP // 2 for it in self.buttons), default=layout.HEIGHT)
        return {"wake": layout.SCREEN._replace(bottom=top)}

    def hit(self, x: int, y: int, long: bool = False) -> str | None:
        return super().hit(x, y) or "wake"


@dataclass(frozen=True)
class Readout:
    label: Message
    value: Message
    state: Literal["idle", "live", "good", "bad"] = "idle"


@dataclass(frozen=True, kw_only=True)
class SelfTestPage(Page):
    """One step of the self-test, with up to four keys."""

    title: Message
    text: Message = NOTHING
    step: Message = NOTHING  # such as "2 of 6"
    readouts: tuple[Readout, ...] = ()
    bars: bool = False  # red, green, blue and a grey scale, each with its name
