"""The tower: the back wall, two sides, three shelves round the servos, and the rear cover."""

from dataclasses import dataclass

from rpi_games.machines.connect4 import face
from rpi_games.machines.connect4.plans.layout import BEYOND, BLUE, SLIDING, Layout
from rpi_games.plans.joints import screw_joint, tab_joint
from rpi_games.plans.lettering import legend
from rpi_games.plans.model import Part
from rpi_games.plans.shapes import centred, rectangle
from rpi_games.plans.space import facing_back


@dataclass(frozen=True)
class Tower:
    wall: Part
    sides: tuple[Part, Part]
    shelves: tuple[Part, Part, Part]


def tower(at: Layout) -> Tower:
    model, design, t, half = at.model, at.design, at.t, at.half
    low, middle, top = at.shelves
    wall = at.upright("Back wall", -t, rectangle(-half, SLIDING, half, middle + t + BEYOND))
    wall.paint = BLUE
    # Its number goes where no disc rubs.
    wall.number_near = (-half + 20, 20)

    # A side comes forward to carry the guard, and steps back for the head.
    profile = rectangle(at.rear, at.side_bottom, design.guard_z[0], at.head_bottom) | rectangle(
        at.rear, at.side_bottom, design.head_back_z[1], at.side_top
    )
    sides = at.on_edge("Side", -half, profile), at.on_edge("Side", half - t, profile)
    shelves = (
        at.level("Bottom shelf", low, rectangle(-half, 0, half, -at.rear)),
        at.level("Middle shelf", middle, rectangle(-half, 0, half, -at.rear)),
        at.level("Top shelf", top, rectangle(-half, -design.head_back_z[0], half, -at.rear)),
    )
    for shelf in shelves[:2]:
        shelf.cut(rectangle(-half, 0, -half + t, t), rectangle(half, 0, half - t, t))
        # It takes a servo's plug, but no hand.
        shelf.cut(centred((90, -at.rear - 15), 24, 9, 3))
        tab_joint(model, shelf, wall, count=4, tab_mm=20)
    for side in sides:
        tab_joint(model, wall, side, count=5, tab_mm=25)
        for shelf in shelves:
            tab_joint(model, shelf, side, count=2)

    for way in (-1, 1):
        span = rectangle(way * at.grid_half, t, way * (half - t), -design.guard_z[0])
        tab_joint(model, at.level("Sill", design.guard_y, span), wall, count=1)

    outline = rectangle(-design.width / 2, at.cheek_top + SLIDING, design.width / 2, at.side_top)
    cover = model.part("Rear cover", facing_back(t - at.rear), outline)
    cover.engrave(legend(face.SWITCH_OFF_FIRST, (0, low), 7, 2 * half - 40))
    for side in sides:
        side.extend(rectangle(at.rear - t, at.cheek_top + SLIDING, at.rear, at.side_top))
        screw_joint(model, side, cover, count=3, tabs=False)
    return Tower(wall, sides, shelves)
