"""A sheet of the schematic. Whatever is drawn on it also enters the circuit."""

import textwrap
from collections import Counter
from collections.abc import Sequence

from rpi_games.wiring import svg
from rpi_games.wiring.circuit import GND, RAILS, SERVO_V5, V5, V33, Circuit, Component, Net, Pin
from rpi_games.wiring.svg import Canvas, Point
from rpi_games.wiring.symbols import LENGTH, Inline

RIGHT, LEFT, UP, DOWN = (1, 0), (-1, 0), (0, -1), (0, 1)
RAIL_COLOURS = {GND: svg.INK, V33: svg.ORANGE, V5: svg.RED, SERVO_V5: svg.PURPLE}

# Parts in series, and perhaps the label that they end at.
Branch = Sequence[Inline | Net]

_TURNS = {
    RIGHT: "",
    LEFT: "scale(-1 1)",
    UP: "rotate(-90)scale(1 -1)",
    DOWN: "rotate(90)scale(1 -1)",
}


def step(at: Point, way: Point, distance: float) -> Point:
    return at[0] + way[0] * distance, at[1] + way[1] * distance


class Sheet(Canvas):
    """Wires meet only at the points that they name, and get a dot where three do."""

    def __init__(self, circuit: Circuit, name: str, title: str, times: int = 1) -> None:
        super().__init__()
        self.circuit = circuit
        self.name = name
        self.title = title
        self.notes: list[str] = []
        self._times = times  # how often the circuit on it is built
        self._ends: Counter[Point] = Counter()

    def part(self, name: str, item: str, inline: bool = False) -> Component:
        return self.circuit.add(name, item, inline, self._times)

    def pin(self, part: Component, at: Point, name: str, number: int | None = None) -> None:
        part.pins.append(Pin(part, number, name, (self.name, at)))
        self._ends[at] += 1

    def wire(self, *points: Point) -> None:
        self.line(*points)
        self._ends.update(points + points[1:-1])
        for point in points[1:]:
            self.circuit.join((self.name, points[0]), (self.name, point))

    def branch(self, at: Point, way: Point, branch: Branch) -> Point:
        """Returns where it ends."""
        for it in branch:
            if isinstance(it, Net):
                self.label(at, way, it)
            else:
                at = self._inline(at, way, it)
        return at

    def shape(self, at: Point, way: Point, symbol: Inline) -> None:
        x, y = at
        turn = _TURNS[round(way[0]), round(way[1])]
        turn += f"translate({LENGTH})scale(-1 1)" if symbol.backwards else ""
        self.add("path", d=symbol.shape, transform=f"translate({x:g} {y:g}){turn}")

    def label(self, at: Point, way: Point, net: Net) -> None:
        self.circuit.join((self.name, at), net)
        self._ends[at] += 1
        if net.gpio is not None and net.use:
            self.circuit.uses[net.gpio].append(net.use)
        x, y = step(at, way, 12)
        self.line(at, (x, y))
        colour = RAIL_COLOURS.get(net, svg.BLUE if net.gpio is None else svg.GREEN)
        if net == GND and way == DOWN:
            for depth, half in ((0, 11), (5, 7), (10, 3)):
                self.line((x - half, y + depth), (x + half, y + depth))
        elif net in RAILS and way == UP:
            self.line((x - 11, y), (x + 11, y), stroke=colour, stroke_width=2.5)
            self.text((x, y - 12), net.name, 13, "middle", colour, bold=True)
        else:
            width = round(svg.text_width(net.name, 12)) + 16
            x, y = x + way[0] * width / 2, y + way[1] * 10
            self.box((x - width / 2, y - 10), width, 20, rx=10, stroke=colour, fill="white")
            self.text((x, y), net.name, 12, "middle", colour)

    def render(self) -> str:
        for point, ends in self._ends.items():
            if ends > 2:
                self.circle(point, 3, fill=svg.INK)
        left, top, right, bottom = self.bounds()
        self.text((left, top - 36), self.title, 20, bold=True)
        y = bottom + 26
        for note in self.notes:
            for line in textwrap.wrap(note, max(70, round((right - left) / 7))):
                self.text((left, y + 8), line, 13, fill=svg.GREY)
                y += 18
            y += 6
        return self.on_screen(self.title)

    def _inline(self, at: Point, way: Point, symbol: Inline) -> Point:
        room = svg.text_width(symbol.text, 12) + 10 if way[0] else 0
        # Few lengths, so that a column of lamps lines up.
        lead = 0 if room < 70 else 25 if room < 120 else 40
        start, end = step(at, way, lead), step(at, way, LENGTH + 2 * lead)
        self.shape(start, way, symbol)
        if lead:
            self.line(at, start)
            self.line(step(start, way, LENGTH), end)
        x, y = step(start, way, LENGTH / 2)
        if way[0]:
            self.text((x, y - 19), symbol.text, 12, "middle")
        else:
            self.text((x + 20, y), symbol.text, 12)
        part = self.part(symbol.text, symbol.item, inline=True)
        ends = (end, at) if symbol.backwards else (at, end)
        for point, name in zip(ends, symbol.ends, strict=True):
            self.pin(part, point, name)
        return end
