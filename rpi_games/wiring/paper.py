"""Things to print at full size: drilling templates and instruction cards. Units are mm."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rpi_games.core.messages import ENGLISH, SENTENCES, Message
from rpi_games.screen.text import face
from rpi_games.wiring import svg, typeset
from rpi_games.wiring.shapes import BUTTONS, LED_MM, PANEL_MM, BoardShape
from rpi_games.wiring.svg import Canvas, Point

CARD_MM = (148, 210)
NAME_MM = 30  # the room for a side's name, beside a card's picture
PAGE_MM = (194, 265)  # fits A4 and Letter inside a printer's margins

_LEADING = 1.3
_LEAST_FLOW_SHARE, _MOST_FLOW_SHARE = 0.72, 1.2  # of the paragraphs' sizes
_ROOM_TO_GROW = 1.35

HOW_TO_PLAY = Message("card.how-to-play", "How to play {title}")
YOU = Message("card.you", "You")
SMALL_PARTS = Message("card.small-parts", "Small parts! Not for children under 3.")


def template(title: str, board: BoardShape, artwork: Callable[[Canvas], None]) -> str:
    """`artwork` draws the panel's lines and words."""
    page = Paper()
    width, height = PANEL_MM
    page.box((0, 0), width, height, rx=3)
    artwork(page)
    for it in board.openings:
        _hole(page, it.at, it.size[0])
        if it.strip_led:
            above = it.at[0], it.at[1] - it.size[0] / 2 - 3
            page.text(above, it.strip_led, 2.4, "middle", svg.GREY)
        for size in BUTTONS if it.kind == "button" else ():
            if size > it.size[0]:
                page.circle(it.at, size / 2, stroke="#c3c9d4", stroke_width=0.15)
    for at in board.holes:
        _hole(page, at, board.hole_mm)
    counts = Counter((it.size[0], it.kind.replace("led", "LED")) for it in board.openings)
    drills = (f"{n} × {mm:g} mm ({kind}{'s' * (n > 1)})" for (mm, kind), n in counts.items())
    has_strip = any(it.strip_led for it in board.openings)
    notes = (
        f"Drill {', '.join(drills)}, and for a circuit board 4 × {board.hole_mm} mm.",
        "The faint rings are for buttons of 16, 24 and 30 mm. Measure your own parts first.",
        *["Where a hole bears a strip's name and a number, glue that LED behind it."] * has_strip,
        "Print at 100 %, not “fit to page”: this bar must measure 100 mm.",
    )
    page.text((0, height + 6), f"{title}: {width} × {height} mm, seen from the front", 4, bold=True)
    for row, note in enumerate(notes):
        page.text((0, height + 12 + 15 / len(notes) * row), note, 3.2)
    bar = height + 31
    page.line((0, bar), (100, bar), stroke_width=0.4)
    for tick in range(11):
        page.line((10 * tick, bar), (10 * tick, bar - (3 if tick % 5 else 5)))
    # The margin lets the panel's outline print whole.
    return page.on_paper(title, PAGE_MM, corner=(-2, -2))


def _hole(page: Canvas, at: Point, diameter_mm: float) -> None:
    x, y = at
    page.circle(at, diameter_mm / 2, fill="white", data_drill=diameter_mm)
    page.line((x - 1.6, y), (x + 1.6, y), stroke_width=0.15)
    page.line((x, y - 1.6), (x, y + 1.6), stroke_width=0.15)


def lamp_ring(canvas: Canvas, at: Point, colour: str) -> None:
    """Round an LED's hole. `colour` is a word."""
    canvas.circle(at, LED_MM / 2 + 0.6, stroke=svg.COLOURS[colour], stroke_width=1.2)


@dataclass(frozen=True)
class Paragraph:
    words: Message
    size: float
    gap: float  # above it
    number: int = 0  # in a disc beside it
    bold: bool = False
    fill: str = svg.INK
    rule: bool = False  # a line in its gap

    @property
    def indent(self) -> float:
        return 2.2 * self.size if self.number else 0

    def scaled(self, share: float) -> "Paragraph":
        return replace(self, size=self.size * share, gap=self.gap * share)


class Paper(Canvas):
    """It carries the font by which its words were fitted."""

    def _face(self, text: str, size: float, bold: bool) -> dict[str, str | float]:
        style: dict[str, str | float] = {"class": "set"}
        if typeset.missing_letters(text):
            return style
        # A viewer that ignores the font must still keep to its widths.
        length = typeset.width(text, round(size, 2), bold)
        return style | {"textLength": length, "lengthAdjust": "spacingAndGlyphs"}

    def on_paper(self, title: str, size_mm: Point, corner: Point = (0, 0)) -> str:
        self.add("style", _font_rules())
        return super().on_paper(title, size_mm, corner)

    def flow(self, top_left: Point, bottom_right: Point, paragraphs: Sequence[Paragraph]) -> None:
        """One below the other, and all as large as the room allows."""
        (left, y), (right, bottom) = top_left, bottom_right
        texts, share = [typeset.spelt(it.words) for it in paragraphs], _MOST_FLOW_SHARE
        while True:
            sized = [it.scaled(share) for it in paragraphs]
            blocks = [
                (it, typeset.wrapped(text, it.size, right - left - it.indent, it.bold))
                for it, text in zip(sized, texts, strict=True)
            ]
            if sum(it.gap + len(lines) * it.size * _LEADING for it, lines in blocks) <= bottom - y:
                break
            share *= 0.98
        if share < _LEAST_FLOW_SHARE:
            _blame([it.words for it in paragraphs])
        for it, lines in blocks:
            if it.rule:
                self.line((left, y + it.gap * 0.55), (right, y + it.gap * 0.55), stroke=svg.GREY)
            y += it.gap
            if it.number:
                middle = left + 0.8 * it.size, y + it.size * _LEADING / 2
                self.circle(middle, 0.7 * it.size, fill=svg.INK)
                self.text(middle, str(it.number), it.size, "middle", "white", bold=True)
            for line in lines:
                at = left + it.indent, y + it.size * _LEADING / 2
                self.text(at, line, it.size, fill=it.fill, bold=it.bold)
                y += it.size * _LEADING


def _blame(messages: Sequence[Message]) -> None:
    """A block is too long as a whole. It has room for each message to grow by _ROOM_TO_GROW."""
    growth = {
        it: typeset.width(str(it), 1) / typeset.width(it.words(ENGLISH), 1)
        for whole in messages
        for it in _sentences(whole)
    }
    for words, grown in growth.items():
        if grown >= min(_ROOM_TO_GROW, max(growth.values())):
            typeset.too_long(words, 100 * (1 - _ROOM_TO_GROW / grown))


def _sentences(words: Message) -> list[Message]:
    if words.id != SENTENCES.id:
        return [words]
    return [
        it for _, half in words.arguments if isinstance(half, Message) for it in _sentences(half)
    ]


@cache
def _font_rules() -> str:
    rules = ['.set{font-family:"Fira Sans",Helvetica,Arial,sans-serif;font-kerning:none}']
    for weight, bold in (("normal", False), ("bold", True)):
        data = b64encode(
            Path(str(face(typeset.UNITS_PER_EM, bold).font.path)).read_bytes()
        ).decode()
        source = f"src:url(data:font/ttf;base64,{data})"
        rules.append(f'@font-face{{font-family:"Fira Sans";font-weight:{weight};{source}}}')
    return "\n".join(rules)


class Card(Paper):
    """A5. The picture goes between y = 42 and y = 102."""

    def finish(
        self,
        title: str,
        aim: Message,
        steps: Sequence[Message],
        more: Sequence[Message],
        credit: Message,
    ) -> str:
        self.box((5, 5), 138, 200, rx=4, stroke_width=0.6)
        self.text((74, 18), title, 13, "middle", bold=True)
        self.legend((74, 32), aim, 5, 130, bold=False)
        paragraphs = [Paragraph(it, 4.5, 3.6, number=n) for n, it in enumerate(steps, 1)]
        paragraphs += [Paragraph(it, 3.6, 1 if n else 7, rule=not n) for n, it in enumerate(more)]
        self.flow((12, 103), (136, 195), paragraphs)
        self.legend((74, 200), credit, 2.8, 130, svg.GREY, bold=False)
        return self.on_paper(str(HOW_TO_PLAY(title=title)), CARD_MM)
