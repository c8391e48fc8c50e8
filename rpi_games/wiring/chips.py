"""A chip's pin-out, and the chip drawn as it lies on the board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rpi_games.wiring import svg
from rpi_games.wiring.circuit import GND, V33, Component, Net
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, UP, Branch, Sheet, step
from rpi_games.wiring.svg import Point
from rpi_games.wiring.symbols import capacitor

ROW = 46
_WIDTH = 170
_LEG = 34

# What hangs on each pin, by the pin's name. A pin that is left out stays open.
Hookup = Mapping[str, Sequence[Branch]]


@dataclass(frozen=True)
class Pinout:
    model: str
    pin_names: str  # from pin 1 on
    remark: str

    @property
    def pins(self) -> list[str]:
        return self.pin_names.split()

    def number(self, name: str) -> int:
        return self.pins.index(name) + 1


SEEN_FROM_ABOVE = (
    "Chips are seen from above, notch at the top. Labels with the same name are joined, on any "
    "sheet; green ones go to the Pi's header. A pin marked × stays open. Put each 100 nF "
    "capacitor right at its chip."
)


def direct(nets: Mapping[str, Net]) -> dict[str, Sequence[Branch]]:
    """Pins that go straight to a label."""
    return {name: [[net]] for name, net in nets.items()}


def add_chip(sheet: Sheet, name: str, chip: Pinout) -> Component:
    legs = len(chip.pins)
    sheet.circuit.items[f"IC socket, DIP-{legs}"] += 1
    return sheet.part(name, f"{chip.model} ({chip.remark}), DIP-{legs}")


def decouple(sheet: Sheet, at: Point, rail: Net = V33) -> None:
    sheet.label(at, UP, rail)
    sheet.branch(at, DOWN, [capacitor("100 nF"), GND])


def draw_chip(sheet: Sheet, at: Point, name: str, chip: Pinout, hookup: Hookup) -> None:
    """`at` is the middle of its top edge."""
    part = add_chip(sheet, name, chip)
    x, top = at
    pins = list(enumerate(chip.pins, 1))
    rows = list(zip(pins[: len(pins) // 2], reversed(pins), strict=False))
    heights = [ROW * max(len(hookup.get(pin, [()])) for _, pin in row) for row in rows]
    sheet.box((x - _WIDTH / 2, top), _WIDTH, sum(heights) + 10, rx=4, fill=svg.PAPER)
    sheet.add("path", d=f"M{x - 12:g} {top:g}a12 12 0 0 0 24 0", fill="white")
    sheet.text((x, top - 34), name, 15, "middle", bold=True)
    sheet.text((x, top - 15), chip.model, 13, "middle")
    y = top + 28
    for row, height in zip(rows, heights, strict=True):
        for (number, pin), way in zip(row, (LEFT, RIGHT), strict=True):
            edge = step((x, y), way, _WIDTH / 2)
            draw_leg(sheet, part, edge, way, pin, number, hookup.get(pin, ()))
        y += height
    start = (x - 30, top + sum(heights) + 56)
    sheet.label(start, LEFT, V33)
    sheet.branch(start, RIGHT, [capacitor("100 nF"), GND])


def draw_leg(
    sheet: Sheet,
    part: Component,
    edge: Point,
    way: Point,
    name: str,
    number: int | None,
    branches: Sequence[Branch],
) -> None:
    x, y = tip = step(edge, way, _LEG)
    sheet.text(step(edge, way, -8), name, 13, "start" if way == LEFT else "end")
    if number:
        sheet.text((edge[0] + way[0] * 14, y - 9), str(number), 12, "middle", bold=True)
    sheet.line(edge, tip)
    sheet.pin(part, tip, name, number)
    if not branches:
        sheet.line((x - 4, y - 4), (x + 4, y + 4), stroke=svg.GREY)
        sheet.line((x - 4, y + 4), (x + 4, y - 4), stroke=svg.GREY)
    draw_branches(sheet, tip, way, branches)


def draw_branches(sheet: Sheet, at: Point, way: Point, branches: Sequence[Branch]) -> None:
    """One below the other, all joined at their start."""
    for row, branch in enumerate(branches):
        start = step(at, DOWN, ROW * row)
        if row:
            sheet.wire(step(start, UP, ROW), start)
        sheet.branch(start, way, branch)


def lead(
    sheet: Sheet, part: Component, chip: Pinout, name: str, tip: Point, inwards: Point
) -> None:
    """A numbered pin of a chip that is drawn as a symbol."""
    sheet.line(tip, step(tip, inwards, 26))
    sheet.pin(part, tip, name, chip.number(name))
    x, y = step(tip, inwards, 14)
    beside = (x, y - 9) if inwards[0] else (x + 11, y)
    sheet.text(beside, str(chip.number(name)), 12, "middle", bold=True)
