"""The stand: a floor, two cheeks that take the tower, and the slide and tray that empty it."""

import math
from dataclasses import dataclass

from shapely import Polygon

from rpi_games.machines.connect4 import face
from rpi_games.machines.connect4.mechanism import grid
from rpi_games.machines.connect4.mechanism.geometry import Point
from rpi_games.machines.connect4.plans import desk
from rpi_games.machines.connect4.plans.layout import BEYOND, SLIDING, Layout, point
from rpi_games.machines.connect4.plans.tower import Tower
from rpi_games.plans.fasteners import bolt
from rpi_games.plans.joints import finger_box, finger_joint, tab_joint
from rpi_games.plans.lettering import legend
from rpi_games.plans.model import Motion, Part
from rpi_games.plans.shapes import centred, circle, rectangle
from rpi_games.plans.solids import rod
from rpi_games.plans.space import (
    BELOW,
    FRONT,
    LEFT,
    RIGHT,
    facing_back,
    facing_right,
    sliding,
    sloping,
)

FOOT = "Rubber foot, self-adhesive, about 12 × 4 mm"
RAMP_DEGREES = 40.0
_BEHIND = 180.0  # the floor's reach. The servos and the cover put the weight behind the grid
_DECK_FRONT = 44.0
_LINTEL = 10.0
_TRAY_RIM = 34.0


@dataclass(frozen=True)
class Emptying:
    slide: Motion
    ramp_foot: Point  # (z, y)


def stand(at: Layout, tower: Tower) -> Emptying:
    model, t, half = at.model, at.t, at.half
    under, outside = at.floor - t, half + t
    left, right = -outside - BEYOND, outside + desk.WIDTH + t + BEYOND
    middle = ((left + right) / 2, (_BEHIND - at.front - BEYOND) / 2)
    floor = at.level("Floor", under, centred(middle, right - left, _BEHIND + at.front + BEYOND, 6))
    for x in (left + 18, (left + right) / 2 + 40, right - 18):
        for z in (at.front - 12, 14 - _BEHIND):
            model.buy(FOOT, rod(point(x, under, z), BELOW, 4, 12), "#33373d", on=floor)
    floor.cut(
        *(
            circle((x, -z), 5)
            for x in (-half + 18, half - 18)
            for z in (at.front - 40, 40 - _BEHIND)
        )
    )

    outline = Polygon(_cheek(at))
    cheeks = at.on_edge("Left cheek", -outside, outline), at.on_edge("Right cheek", half, outline)
    deck = at.level("Deck", at.deck - t, rectangle(-outside, -_DECK_FRONT, outside, -at.rear))
    deck.cut(rectangle(-at.grid_half, 1, at.grid_half, -at.design.grid_lane - 1))
    deck.cut(centred((half - 32, -at.rear - 14), 40, 14, 4))
    lintel = at.upright(
        "Arch", _DECK_FRONT - t - BEYOND, rectangle(-outside, under, outside, at.deck)
    )
    gate = at.grid_half + t + 2
    lintel.cut(rectangle(-gate, under, gate, at.deck - t - _LINTEL))
    rear = model.part(
        "Rear panel", facing_back(t - at.rear), rectangle(-outside, under, outside, at.cheek_top)
    )
    deck.extend(rectangle(-half, -at.rear, half, t - at.rear))

    tab_joint(model, lintel, deck, count=3, tab_mm=20)
    tab_joint(model, deck, rear, count=3, tab_mm=20)
    for cheek, side, inwards in zip(cheeks, tower.sides, (RIGHT, LEFT), strict=True):
        for part, count in ((deck, 2), (lintel, 2), (rear, 3)):
            tab_joint(model, part, cheek, count, tab_mm=18)
        tab_joint(model, cheek, floor, count=4, tab_mm=22)
        low, high = at.cheek_bolts
        for y, z in ((low, -t - 10), (low, at.rear + 12), (high, (at.rear - t) / 2)):
            bolt(model, (cheek, side), point(0, y, z), inwards)
    for part in (lintel, rear):
        part.cut(
            rectangle(-outside, under, -half, at.floor), rectangle(outside, under, half, at.floor)
        )
        tab_joint(model, part, floor, count=1 if part is lintel else 3, tab_mm=20)
    desk.desk(at, cheeks[1], floor)
    return Emptying(_slide(at, tower.wall, deck), _tray(at, floor))


def _cheek(at: Layout) -> list[Point]:
    """The desk's side with a rim above it, a post for the tower, and a buttress behind."""
    under, post = at.floor - at.t, at.design.guard_z[0]
    rim = desk.top_at(at, at.front) + BEYOND, desk.top_at(at, post + 30) + BEYOND
    behind = at.rear - at.t - BEYOND
    return [
        (BEYOND - _BEHIND + 4, under),
        (at.front, under),
        (at.front, rim[0]),
        (post + 30, rim[1]),
        (post, at.cheek_top),
        (behind, at.cheek_top),
        (BEYOND - _BEHIND + 4, at.floor + 20),
    ]


def _slide(at: Layout, wall: Part, deck: Part) -> Motion:
    """The back wall has two legs that stand through it, so it cannot be pulled out."""
    design, t, pull = at.design, at.t, grid.floor_pull(at.design)
    half, back = at.grid_half + 24, -pull - t - 7
    slide = at.level("Slide", at.deck, rectangle(-half, -_DECK_FRONT, half, -back))
    slide.extend(centred((0, -_DECK_FRONT), 130, 56, 12))
    slide.cut(rectangle(-at.grid_half, pull + 1, at.grid_half, pull - design.grid_lane - 1))
    slide.cut(centred((0, -_DECK_FRONT - 13), 60, 14, 6.9))
    slide.engrave(legend(face.PULL_TO_EMPTY, (0, 10 - _DECK_FRONT), 7, 200))
    for way in (-1, 1):
        inner, outer = way * (at.grid_half + 5), way * (at.grid_half + 18)
        wall.extend(rectangle(inner, at.deck - t, outer, 1))
        deck.cut(rectangle(inner - way * 0.2, -0.2, outer + way * 0.2, t + 0.2))
        slide.cut(rectangle(inner - way * SLIDING, -0.1, outer + way * SLIDING, t + pull + 0.1))
    motion = Motion("The slide", [slide], lambda by: sliding(FRONT, by), (0, pull), 0, [deck])
    at.model.motions.append(motion)
    return motion


def _tray(at: Layout, floor: Part) -> Point:
    """Its back is a ramp, so that discs cannot stand up in it. Returns the ramp's foot."""
    model, t = at.model, at.t
    half, front, top = at.grid_half + t + 1, at.front - 2, at.deck - t - _LINTEL - 1.5
    # A disc has left the deck before it meets the ramp.
    drop = at.deck - t - at.design.disc - 3 - (at.floor + t)
    foot = drop / math.tan(math.radians(RAMP_DEGREES)), at.floor + t
    length = (top - 2 - foot[1]) / math.sin(math.radians(RAMP_DEGREES))
    rim = at.floor + _TRAY_RIM
    profile = [
        (at.rear, at.floor),
        (front, at.floor),
        (front, rim),
        (_DECK_FRONT + 45, rim),
        (_DECK_FRONT, top + 1),
        (at.rear, top + 1),
    ]
    left = at.on_edge("Left tray side", -half, Polygon(profile))
    right = model.part(
        "Right tray side", facing_right(half), Polygon([(-z, y) for z, y in profile])
    )
    bottom = at.level("Tray bottom", at.floor, rectangle(-half, -front, half, -foot[0] + 20))
    face = at.upright("Tray front", front - t, rectangle(-half, at.floor, half, rim))
    face.cut(circle((0, rim + 8), 36))
    # Its lower corner rests on the bottom, and discs drop off its edge.
    lift = t * math.cos(math.radians(RAMP_DEGREES)) / math.sin(math.radians(RAMP_DEGREES))
    ramp = model.part(
        "Tray ramp",
        sloping(-foot[0], foot[1], RAMP_DEGREES),
        rectangle(-half, lift, half, length - 4),
    )
    finger_joint(model, face, bottom, 25)
    for side in (left, right):
        finger_box(model, side, face)
        finger_box(model, side, bottom, finger_mm=22)
        tab_joint(model, ramp, side, count=1, tab_mm=25)
    parts = [bottom, face, ramp, left, right]
    model.loose += parts
    model.motions.append(
        Motion("The tray", parts, lambda by: sliding(FRONT, by), (0, 120), 0, [floor])
    )
    return foot
