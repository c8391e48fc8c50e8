"""The wooden parts of a case: a desk with a sloping panel, and a back that unscrews."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from shapely import Polygon

from rpi_games.core.messages import Message
from rpi_games.plans import space
from rpi_games.plans.choices import Material
from rpi_games.plans.joints import finger_box, finger_joint, screw_joint, tab_joint
from rpi_games.plans.lettering import legend
from rpi_games.plans.model import Model, Part
from rpi_games.plans.shapes import Shape, centred, rectangle, stroke
from rpi_games.plans.space import Point
from rpi_games.wiring.shapes import PANEL_MM

SLOPE_DEGREES = 25
VENT_MM = 4  # too narrow for a child's finger
CABLE_SLOT_MM = (60, 14)  # passes a ribbon's plug, and the supply's
_FRONT_MM = 58  # above the floor: room for the deepest button
_HEADROOM_MM = 10  # above the artwork, since what hangs under a slope leans towards the back
_TRAY_MM, _LIP_MM = 48, 26
_POST_MM, _POST_INSET_MM = 30, 4
_GAP_MM = 0.4  # round the back


@dataclass
class Shell:
    floor: Part
    front: Part
    sides: tuple[Part, Part]  # left and right
    posts: list[Part]
    panel: Part
    back: Part
    tray: list[Part]  # its lip, then its dividers
    top_left: Point  # of the artwork, on the panel
    depth_mm: float  # from the front wall to the back


def shell(model: Model, trays: Mapping[str, Message], panel_stock: Material) -> Shell:
    """`trays` has the colour and the word of each compartment in front of the panel."""
    t, slope = model.choices.thickness_mm, math.radians(SLOPE_DEGREES)
    inner, front_z = PANEL_MM[0] / 2, _FRONT_MM + t
    outer, length = inner + t, PANEL_MM[1] + _HEADROOM_MM + t
    steep_t = panel_stock.thickness_mm / math.cos(slope)  # the panel's thickness, measured upright
    depth = length * math.cos(slope)
    toe = -_TRAY_MM - t if trays else 0

    def roof_z(y: float) -> float:
        return front_z + y * math.tan(slope)

    def wedge(from_y: float) -> list[Point]:
        return [(depth, 0), (depth, roof_z(depth)), (from_y, roof_z(from_y))]

    floor = model.part("Floor", space.facing_up(t), rectangle(-outer, toe, outer, depth))
    front = model.part(
        "Front", space.facing_front(0), rectangle(-outer, 0, outer, front_z - steep_t)
    )
    profile = [
        (toe, 0),
        *wedge(0),
        *([(toe + t, t + _LIP_MM), (toe, t + _LIP_MM)] if trays else []),
    ]
    left = model.part(
        "Left side", space.facing_left(-outer), Polygon([(-y, z) for y, z in profile])
    )
    right = model.part("Right side", space.facing_right(outer), Polygon(profile))
    plane = space.sloping(0, front_z, SLOPE_DEGREES)
    # It lies over the front like an eave, since fingers at that angle would leave a ragged edge.
    panel = model.part("Panel", plane, rectangle(-outer, 0, outer, length), panel_stock)
    panel.extend(rectangle(_GAP_MM - inner, -t - 2, inner - _GAP_MM, 0))
    under_z = roof_z(depth - t) - steep_t
    hatch = rectangle(_GAP_MM - inner, t + _GAP_MM, inner - _GAP_MM, under_z - _GAP_MM)
    back = model.part("Back", space.facing_back(depth), hatch)
    post = Polygon([(depth - _POST_MM, 0), *wedge(depth - _POST_MM)])
    posts = [
        model.part("Post", space.facing_right(x), post)
        for x in (t + _POST_INSET_MM - inner, inner - _POST_INSET_MM)
    ]

    tray = _tray(model, trays, floor, front) if trays else []
    finger_box(model, left, right, *tray[:1], floor)
    finger_box(model, left, right, panel)
    for wall in (floor, left, right):  # which run on past the front, if there is a tray
        (tab_joint if trays else finger_joint)(model, front, wall)
    model.glue(front, panel)
    for it in posts:
        tab_joint(model, it, floor, count=1)
        tab_joint(model, it, panel, count=1)
        screw_joint(model, it, back, count=2)
        it.cut(
            *(rectangle(depth - t, z, depth + 1, to) for z, to in ((0, t + 1), (under_z - 1, 1000)))
        )

    slot_width, slot_height = CABLE_SLOT_MM
    back.cut(*_vents(0, under_z - 42, 11), centred((0, t), slot_width, 2 * slot_height, 5))
    for side, sign in ((left, -1), (right, 1)):
        side.cut(*_vents(sign * (depth - _POST_MM - 38), t + 14, 6))
    return Shell(
        floor,
        front,
        (left, right),
        posts,
        panel,
        back,
        tray,
        (-inner, PANEL_MM[1]),
        depth,
    )


def _tray(model: Model, words: Mapping[str, Message], floor: Part, front: Part) -> list[Part]:
    t = model.choices.thickness_mm
    outer, toe, _, _ = floor.outline.bounds
    lip = model.part("Lip", space.facing_front(toe), rectangle(outer, 0, -outer, t + _LIP_MM))
    pitch = -2 * outer / len(words)
    for number, (colour, word) in enumerate(words.items()):
        at = outer + (number + 0.5) * pitch, t + _LIP_MM / 2
        lip.inks[colour] = legend(word, at, 8, pitch - 2 * t - 10)
    lip.engrave(*lip.inks.values())
    dividers = [
        model.part(
            "Divider",
            space.facing_right(outer + number * pitch + t / 2),
            rectangle(toe + t, 0, 0, t + _LIP_MM),
        )
        for number in range(1, len(words))
    ]
    for it in dividers:
        tab_joint(model, it, floor, count=1)
        model.glue(it, lip, front)
    return [lip, *dividers]


def _vents(middle: float, bottom: float, count: int) -> list[Shape]:
    places = (middle + (n - (count - 1) / 2) * 2.5 * VENT_MM for n in range(count))
    return [stroke((x, bottom), (x, bottom + 24), VENT_MM) for x in places]
