"""The head: its plate, the hopper's walls on their spacers, and the guard in front of it all."""

from collections.abc import Sequence

from shapely import Point as Spot
from shapely import Polygon
from shapely.ops import nearest_points

from rpi_games.machines.connect4 import face
from rpi_games.machines.connect4.mechanism import hopper, release
from rpi_games.machines.connect4.mechanism.design import COLUMNS, HOPPER_DISCS
from rpi_games.machines.connect4.mechanism.geometry import Point
from rpi_games.machines.connect4.plans.layout import BEYOND, BLUE, Layout, point
from rpi_games.machines.connect4.plans.tower import Tower
from rpi_games.plans.fasteners import bolt
from rpi_games.plans.joints import screw_joint, tab_joint
from rpi_games.plans.lettering import legend, lettering
from rpi_games.plans.model import Item, Part
from rpi_games.plans.shapes import circle, grown, rectangle
from rpi_games.plans.solids import rod
from rpi_games.plans.space import BACK, FRONT

RING = "Ring"
WASHER = "Washer, nylon, for M3, {:g} mm thick"
_RING_MM = 12.0


def head(at: Layout, tower: Tower) -> Part:
    """Returns its plate."""
    model, design = at.model, at.design
    (left, right), (bottom, top) = hopper.extent(design)
    plate = at.upright("Head plate", design.head_back_z[0], rectangle(left, bottom, right, top))
    plate.paint = BLUE
    bay = hopper.bay(design)
    plate.cut(Polygon([*bay, (bay[-1][0], bottom - 1), (bay[0][0], bottom - 1)]))
    for side in tower.sides:
        tab_joint(model, side, plate, count=2, tab_mm=20)
    model.glue(plate, tower.shelves[2])

    walls = [
        at.upright(name, design.head_walls_z[0], Polygon(outline))
        for name, outline in (
            ("Left hopper wall", hopper.left_wall(design)),
            ("Right hopper wall", hopper.right_wall(design)),
        )
    ]
    guard = _guard(at, tower)
    for wall, posts, pads in zip(walls, *_fixings(at), strict=True):
        for wish in posts:
            place = _near(wall, wish)
            behind, before = (
                _spacer(at, place, z) for z in (design.head_back_z[1], design.head_walls_z[1])
            )
            model.glue(plate, behind)
            model.glue(wall, behind, before)
            bolt(model, (guard, before, wall, behind, plate), point(*place, 0), BACK)
        for place in (_near(wall, it) for it in pads):
            pad = _spacer(at, place, design.head_back_z[1])
            model.glue(plate, pad)
            model.glue(wall, pad)
            plate.engrave(circle(place, 3))
            if isinstance(pad, Part):
                pad.cut(circle(place, 3.2))

    # The wedge between the top two legs of the track has room for the name.
    track, half = hopper.Track(design), design.bore / 2
    _, ledge = track.at(track.length, half)
    walls[0].engrave(lettering("CONNECT 4", (left + 24, ledge - 0.95 * design.disc), 21, "left"))
    middle = sum(hopper.funnel_x(design)) / 2
    plate.engrave(legend(face.YELLOW_DISCS(count=HOPPER_DISCS), (middle, top - 8), 6, 58))
    return plate


def _guard(at: Layout, tower: Tower) -> Part:
    design, ((left, right), (_, top)) = at.design, hopper.extent(at.design)
    outline = rectangle(left, design.guard_y, right, top)
    guard = at.upright("Guard", design.guard_z[0], outline, at.model.choices.acrylic)
    for side in tower.sides:
        side.extend(
            rectangle(
                design.guard_z[0],
                design.guard_y,
                design.guard_z[0] + guard.thickness_mm,
                at.head_bottom,
            )
        )
        screw_joint(at.model, side, guard, count=2, tabs=False)
    for x in map(design.column_x, range(1, COLUMNS + 1)):
        y = design.guard_y + 20
        guard.engrave(Polygon([(x, y), (x + 5, y + 8), (x - 5, y + 8)]))
    return guard


def _fixings(at: Layout) -> tuple[Sequence[list[Point]], Sequence[list[Point]]]:
    """For each wall: about where its screws go, and its pads, behind which no nut has room."""
    design, ((_, edge), (bottom, top)) = at.design, hopper.extent(at.design)
    track, half, (axle_x, axle_y) = hopper.Track(design), design.bore / 2, release.axle(design)
    x, low = at.half - at.t - 7, at.shelves[1] + at.t + BEYOND + 8
    shoulder = track.at(track.length, half + 22)
    tongue = track.at(track.length - 3.2 * design.disc, half + 14)
    roof = (axle_x - 1.3 * design.disc, max(axle_y + 2.1 * design.disc, at.side_top + 8))
    posts = (
        [(-x, low), (-edge + 10, top - 10), (-edge + 10, shoulder[1] - 1.9 * design.disc), tongue],
        [
            (x, low),
            (edge - 10, top - 10),
            (half + 14, low),
            (edge - 10, axle_y + 3.5 * design.disc),
            roof,
            (hopper.funnel_x(design)[1] + 14, top - 8),
        ],
    )
    return posts, (
        [(axle_x + design.disc, bottom + 6), (axle_x - 1.3 * design.disc, bottom + 10)],
        [],
    )


def _near(wall: Part, wish: Point) -> Point:
    """The nearest place at which a spacer is out of the discs' way."""
    room = grown(wall.outline, -_RING_MM / 2 - 0.3)
    found = nearest_points(room, Spot(wish))[0]
    return round(found.x, 2), round(found.y, 2)


def _spacer(at: Layout, centre: Point, z: float) -> Item:
    if at.design.spacer == at.t:
        return at.upright(RING, z, circle(centre, _RING_MM))
    return at.model.buy(
        WASHER.format(at.design.spacer),
        rod(point(*centre, z), FRONT, at.design.spacer, 9),
        "#f1efe6",
    )
