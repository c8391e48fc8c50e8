"""Lays parts out on sheets, one material at a time, and adds the kerf."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import shapely
from shapely import affinity

from rpi_games.errors import BadInput
from rpi_games.plans.choices import Choices, Material
from rpi_games.plans.numbering import Kind
from rpi_games.plans.shapes import Shape, grown

_GAP_MM = 2
_CELL_MM = 2
_SMALL_MM2 = 2500

# A part as the cells that it covers: a number for each row, with a bit for each cell.
_Rows = list[int]
_ORDERS: tuple[Callable[[Kind], float], ...] = (
    lambda it: _squared(it)[1],
    lambda it: max(it.size_mm),
)


@dataclass(frozen=True)
class Placed:
    kind: Kind
    path: Shape  # where the beam's middle goes
    marks: Shape


@dataclass
class Sheet:
    material: Material
    size_mm: tuple[float, float]
    margin_mm: float
    placed: list[Placed] = field(default_factory=list)

    @property
    def used_mm(self) -> tuple[float, float]:
        """The smallest offcut that would do, with its margins."""
        right, top = (max(it.path.bounds[side] for it in self.placed) for side in (2, 3))
        return right + self.margin_mm, top + self.margin_mm

    @property
    def cut_m(self) -> float:
        return float(sum(it.path.length for it in self.placed) / 1000)


def nest(kinds: Sequence[Kind], choices: Choices) -> list[Sheet]:
    _refuse_small_sheets(kinds, choices)
    stamps = {it: _stamps(it, choices.kerf_mm) for it in kinds}
    sheets = []
    for material in dict.fromkeys(it.parts[0].material for it in kinds):
        own = [it for it in kinds if it.parts[0].material == material]
        orders = (sorted(own, key=lambda it: -round(size(it))) for size in _ORDERS)
        tries = (_fill([stamps[it] for it in order], material, choices) for order in orders)
        fewest = min(tries, key=len)
        sheets += fewest
    return sheets


def _cells(length_mm: float) -> int:
    """How many a part needs, with its share of the gap."""
    return math.ceil(round(length_mm + _GAP_MM, 2) / _CELL_MM)


def _room(choices: Choices) -> list[int]:
    """A sheet's columns and rows."""
    return [int((it - 2 * choices.margin_mm + _GAP_MM) / _CELL_MM) for it in choices.sheet_mm]


class _Stamp:
    def __init__(self, kind: Kind, degrees: float, kerf_mm: float) -> None:
        self.kind = kind
        shapes = (grown(kind.outline, kerf_mm / 2), kind.marks | kind.label)
        path, marks = (affinity.rotate(it, degrees, origin=(0, 0)) for it in shapes)
        left, bottom, right, top = path.bounds
        self._shapes = [affinity.translate(it, -left, -bottom) for it in (path, marks)]
        self.width, height = _cells(right - left), _cells(top - bottom)
        # Holes count as solid: a small part that drops out with the waste gets lost.
        solid = shapely.Polygon(shapely.get_exterior_ring(self._shapes[0]))
        # The odd 0.007 keeps edges off the cells' borders, where libraries might differ.
        fat = affinity.translate(grown(solid, _GAP_MM / 2 - 0.007), _GAP_MM / 2, _GAP_MM / 2)
        self.runs: list[list[tuple[int, int]]] = []
        for row in range(height):
            band = shapely.clip_by_rect(
                fat, 0, row * _CELL_MM, right - left + 9, (row + 1) * _CELL_MM
            )
            ends = (it.bounds[::2] for it in shapely.get_parts(band) if not it.is_empty)
            self.runs.append(
                [(int(a / _CELL_MM), min(self.width, math.ceil(b / _CELL_MM))) for a, b in ends]
            )

    def lowest_place(self, taken: _Rows, columns: int, start: int) -> tuple[int, int] | None:
        if self.width > columns:
            return None
        everywhere = (1 << (columns - self.width + 1)) - 1
        for y in range(start, len(taken) - len(self.runs) + 1):
            free = everywhere
            for row, runs in enumerate(self.runs):
                for first, end in runs:
                    free &= ~_smeared(taken[y + row] >> first, end - first)
                if not free:
                    break
            else:
                return (free & -free).bit_length() - 1, y
        return None

    def press(self, taken: _Rows, x: int, y: int, margin_mm: float) -> Placed:
        for row, runs in enumerate(self.runs):
            for first, end in runs:
                taken[y + row] |= ((1 << (end - first)) - 1) << (x + first)
        shift = (margin_mm + x * _CELL_MM, margin_mm + y * _CELL_MM)
        path, marks = (affinity.translate(it, *shift) for it in self._shapes)
        return Placed(self.kind, path, marks)


def _squared(kind: Kind) -> tuple[float, float]:
    """The turn that straightens a small part which is drawn at a slant, and its box's area then."""
    box_mm2 = kind.size_mm[0] * kind.size_mm[1]
    if box_mm2 < _SMALL_MM2 and kind.outline.convex_hull.area < 0.7 * box_mm2:
        boxes = {it: affinity.rotate(kind.outline, it).envelope.area for it in range(90)}
        degrees = min(boxes, key=lambda it: round(boxes[it]))
        return degrees, boxes[degrees]
    return 0, box_mm2


def _stamps(kind: Kind, kerf_mm: float) -> list[_Stamp]:
    """Half a turn gains nothing for a part that nearly fills its box, or is small."""
    degrees, box_mm2 = _squared(kind)
    plain = (
        box_mm2 < _SMALL_MM2
        or shapely.Polygon(shapely.get_exterior_ring(kind.outline)).area > 0.83 * box_mm2
    )
    return [_Stamp(kind, degrees + 90 * turns, kerf_mm) for turns in range(2 if plain else 4)]


@lru_cache(maxsize=4096)
def _smeared(bits: int, length: int) -> int:
    """The places from which a run of that length would cover one of the bits."""
    done = 1
    while done < length and bits:
        step = min(done, length - done)
        bits |= bits >> step
        done += step
    return bits


def _fill(kinds: Sequence[Sequence[_Stamp]], material: Material, choices: Choices) -> list[Sheet]:
    columns, rows = _room(choices)
    sheets: list[tuple[Sheet, _Rows]] = []
    for turns in kinds:
        index, starts = 0, dict.fromkeys(turns, 0)
        for _ in turns[0].kind.parts:
            while True:
                if index == len(sheets):
                    fresh = Sheet(material, choices.sheet_mm, choices.margin_mm)
                    sheets.append((fresh, [0] * rows))
                sheet, taken = sheets[index]
                found = {it: it.lowest_place(taken, columns, starts[it]) for it in turns}
                starts = {it: at[1] if at else rows for it, at in found.items()}
                if places := {it: at for it, at in found.items() if at}:
                    break
                index, starts = index + 1, dict.fromkeys(turns, 0)
            best = min(places, key=lambda it: (places[it][1] + len(it.runs), places[it][0]))
            sheet.placed.append(best.press(taken, *places[best], choices.margin_mm))
    return [sheet for sheet, _ in sheets]


def _refuse_small_sheets(kinds: Sequence[Kind], choices: Choices) -> None:
    needs = {it: sorted(_cells(side + choices.kerf_mm) for side in it.size_mm) for it in kinds}
    short, long = sorted(_room(choices))
    for kind in (it for it, need in needs.items() if need[0] > short or need[1] > long):
        bare = [max(it) * _CELL_MM - _GAP_MM for it in zip(*needs.values(), strict=True)]
        least = (math.ceil(it + 2 * choices.margin_mm) for it in bare)
        spare_mm = min(a - b for a, b in zip(sorted(choices.sheet_mm), bare, strict=True)) // 2
        raise BadInput(
            "{} is {:.0f} × {:.0f} mm, and does not fit on a sheet of {:g} × {:g}. ".format(
                kind.name, *kind.size_mm, *choices.sheet_mm
            )
            + "The smallest that takes every part is --sheet-mm {1}x{0}.".format(*least)
            + f" Yours will do with --margin-mm {spare_mm:g}." * (spare_mm >= 0)
        )
