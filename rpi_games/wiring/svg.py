"""Just enough SVG. The same calls give the same bytes, whatever fonts are installed."""

import re
from html import escape
from xml.etree.ElementTree import Element, tostring

from rpi_games.core.messages import Message
from rpi_games.wiring.typeset import fitted

Point = tuple[float, float]

INK = "#1c2330"
GREY = "#667085"
RED = "#cf2a27"
BLUE = "#1f5fbf"
GREEN = "#1d8348"
YELLOW = "#f2c12e"
ORANGE = "#b85c00"
PURPLE = "#6941c6"
PAPER = "#f3f5f9"
COLOURS = {"red": RED, "green": GREEN, "blue": BLUE, "yellow": YELLOW, "white": GREY}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def text_width(text: str, size: float) -> float:
    """An estimate on the wide side for Helvetica and its like."""
    ems = (0.3 if it in " .,:;'()fijlrt·" else 0.72 if it.isupper() else 0.58 for it in text)
    return sum(ems) * size


def _widest(text: str, size: float, bold: bool) -> float:
    """A reader without Helvetica may get a font as wide as DejaVu Sans."""
    broad = sum(it in "mwMW@%" for it in text) * 0.35 * size
    return (text_width(text, size) + broad) * (1.25 if bold else 1.1)


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


class Canvas:
    """Keyword arguments are SVG attributes, with _ for -."""

    def __init__(self) -> None:
        self._elements: list[str] = []
        self._reached: list[Point] = []

    def add(self, tag: str, content: str = "", **attributes: str | float) -> None:
        element = Element(tag)
        element.text = content
        for name, value in attributes.items():
            element.set(name.replace("_", "-"), value if isinstance(value, str) else _number(value))
        self._elements.append(tostring(element, "unicode").replace(" />", "/>"))

    def line(self, *points: Point, **style: str | float) -> None:
        self._reached += points
        path = "L".join(f"{_number(x)} {_number(y)}" for x, y in points)
        self.add("path", "", d=f"M{path}", **style)

    def box(self, at: Point, width: float, height: float, **style: str | float) -> None:
        x, y = at
        self._reached += [at, (x + width, y + height)]
        self.add("rect", "", x=x, y=y, width=width, height=height, **style)

    def circle(self, at: Point, radius: float, **style: str | float) -> None:
        self.add("circle", "", cx=at[0], cy=at[1], r=radius, **style)

    def text(
        self,
        at: Point,
        words: Message | str,
        size: float = 13,
        anchor: str = "start",
        fill: str = INK,
        bold: bool = False,
    ) -> None:
        """`at` is at half the height of a capital."""
        (x, y), text = at, str(words)
        width = _widest(text, size, bold)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self._reached += [(left, y - size / 2), (left + width, y + size / 2)]
        style: dict[str, str | float] = {"font_size": size, "fill": fill}
        style |= {"text_anchor": anchor} if anchor != "start" else {}
        style |= {"font_weight": "bold"} if bold else {}
        self.add("text", text, x=x, y=y + size * 0.35, **style, **self._face(text, size, bold))

    def legend(
        self,
        at: Point,
        words: Message | str,
        size: float,
        room: float,
        fill: str = INK,
        bold: bool = True,
        anchor: str = "middle",
    ) -> None:
        """One line in any language, made smaller if it is wider than `room`."""
        text, size = fitted(words, size, room, bold)
        self.text(at, text, size, anchor, fill, bold)

    def _face(self, text: str, size: float, bold: bool) -> dict[str, str | float]:
        """Further attributes of a text."""
        return {}

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of what is drawn so far."""
        xs, ys = zip(*self._reached, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def on_screen(self, title: str) -> str:
        left, top, right, bottom = map(round, self.bounds())
        margin = 24
        size = (right - left + 2 * margin, bottom - top + 2 * margin)
        return self._document(title, (left - margin, top - margin), size, "", 1.5)

    def on_paper(self, title: str, size_mm: Point, corner: Point = (0, 0)) -> str:
        """One unit is a millimetre."""
        return self._document(title, corner, size_mm, "mm", 0.25)

    def _document(self, title: str, corner: Point, size: Point, unit: str, pen: float) -> str:
        (x, y), (width, height) = corner, size
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" '
            f'height="{height}{unit}" viewBox="{x} {y} {width} {height}" '
            'font-family="Helvetica, Arial, Liberation Sans, sans-serif">',
            f"<title>{escape(title)}</title>",
            # With its usual margins, a browser would shrink a template to fit A4.
            "<style>text{stroke:none}@page{margin:7mm}</style>",
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>',
            f'<g fill="none" stroke="{INK}" stroke-width="{pen}" stroke-linecap="round" '
            'stroke-linejoin="round">',
            *self._elements,
            "</g></svg>\n",
        ]
        return _NOT_XML.sub("\ufffd", "\n".join(lines))
