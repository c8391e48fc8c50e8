"""Things to print at full size: drilling templates and instruction cards. Units are mm."""

import textwrap
from collections.abc import Sequence

from rpi_games.core.messages import Message
from rpi_games.wiring import svg
from rpi_games.wiring.svg import Canvas, Point

PANEL_MM = 190  # square
LED_MM, BUTTON_MM = 5, 12
CARD_MM = (148, 210)

_TEMPLATE_MM = (194, 240)  # fits A4 and Letter inside a printer's margins

HOW_TO_PLAY = Message("card.how-to-play", "How to play {title}")
YOU = Message("card.you", "You")
SMALL_PARTS = Message("card.small-parts", "Small parts! Not for children under 3.")


class Template(Canvas):
    """The panel's top left corner is at (2, 2), so that its outline prints whole."""

    def __init__(self) -> None:
        super().__init__()
        self.box((2, 2), PANEL_MM, PANEL_MM, rx=3)

    def hole(self, at: Point, diameter_mm: float, colour: str = svg.INK) -> None:
        x, y = at
        if colour != svg.INK:
            self.circle(at, diameter_mm / 2 + 0.6, stroke=colour, stroke_width=1.2)
        self.circle(at, diameter_mm / 2, fill="white", data_drill=diameter_mm)
        self.line((x - 1.6, y), (x + 1.6, y), stroke_width=0.15)
        self.line((x, y - 1.6), (x, y + 1.6), stroke_width=0.15)

    def finish(self, title: str, holes: str) -> str:
        self.text(
            (2, 200), f"{title}: {PANEL_MM} × {PANEL_MM} mm, seen from the front", 4, bold=True
        )
        self.text((2, 207), f"Drill {holes}.", 3.4)
        self.text((2, 213), "Measure your own parts first, and try each drill on an offcut.", 3.4)
        self.line((2, 226), (102, 226), stroke_width=0.4)
        for tick in range(11):
            self.line((2 + 10 * tick, 226), (2 + 10 * tick, 223 if tick % 5 else 221))
        self.text((2, 232), "Print at 100 %, not “fit to page”: this bar must measure 100 mm.", 3.4)
        return self.on_paper(title, _TEMPLATE_MM)


class Card(Canvas):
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
        self.text((74, 32), aim, 5, "middle")
        y = 111.0
        for number, words in enumerate(steps, 1):
            self.circle((16, y), 3.8, fill=svg.INK)
            self.text((16, y), str(number), 4.8, "middle", "white", bold=True)
            y = self._paragraph((23, y), words, 4.4, 54) + 4.6
        self.line((12, y - 2), (136, y - 2), stroke=svg.GREY)
        y += 3
        for words in more:
            y = self._paragraph((12, y), words, 3.5, 74) + 1.2
        self.text((74, 200), credit, 2.8, "middle", svg.GREY)
        return self.on_paper(str(HOW_TO_PLAY(title=title)), CARD_MM)

    def _paragraph(self, at: Point, words: Message, size: float, letters: int) -> float:
        x, y = at
        for line in textwrap.wrap(str(words), letters):
            self.text((x, y), line, size)
            y += size * 1.3
        return y
