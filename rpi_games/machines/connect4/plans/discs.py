"""The 42 discs, shown in a game, and the ways that a disc must find open."""

import math
from collections.abc import Iterable, Mapping

from shapely import Point, Polygon

from rpi_games.machines.connect4.mechanism import chute, geometry, grid, hopper, release
from rpi_games.machines.connect4.mechanism.design import (
    APRON_DEGREES,
    COLUMNS,
    HOPPER_DISCS,
    Design,
)
from rpi_games.machines.connect4.plans.layout import Layout, point
from rpi_games.machines.connect4.plans.stand import RAMP_DEGREES, Emptying
from rpi_games.plans.model import Motion, Passage
from rpi_games.plans.shapes import circle
from rpi_games.plans.solids import Solid, fused, placed, rod, swept
from rpi_games.plans.space import (
    FRONT,
    RIGHT,
    Array,
    Plane,
    facing_front,
    facing_up,
    opposite,
    turning,
)

COLOURS = {"Red": "#d5382b", "Yellow": "#f6cf2e"}
_GAME = (4, 4, 3, 5, 5, 3, 2, 1, 4, 6)  # its columns, red first
_HAIR = 0.1  # a disc that rolls on a thing touches it, and is not blocked by it


def disc(at: Layout, colour: str, face: Plane, centre: geometry.Point) -> None:
    """The layers' numbers face each other, so that none shows."""
    inside = face.shifted(*centre, -at.t)
    for plane in (Plane(inside.origin, opposite(face.u), face.v), inside)[: at.design.disc_layers]:
        part = at.model.part(f"{colour} disc", plane, circle((0, 0), at.design.disc))
        part.paint, part.number_near = COLOURS[colour], (0, 0)
        at.model.loose.append(part)


def discs(at: Layout) -> None:
    design, played = at.design, len(_GAME) // 2
    for move, column in enumerate(_GAME):
        centre = design.column_x(column), (_GAME[:move].count(column) + 0.5) * design.disc
        disc(at, ("Red", "Yellow")[move % 2], facing_front(-1 - design.disc_depth), centre)
    lane = facing_front(-(sum(design.head_walls_z) + design.disc_depth) / 2)
    for centre in queue(design)[: HOPPER_DISCS - played]:
        disc(at, "Yellow", lane, centre)
    for index in range(HOPPER_DISCS - played):
        row, column = divmod(index, 6)
        centre = (
            design.column_x(column + 1.25 + row % 2 / 2),
            32 - at.front + (0, 0.92, 0.4)[row] * design.disc,
        )
        disc(at, "Red", facing_up(at.floor + at.t + design.disc_depth * (1 + row // 2)), centre)


def _waiting(design: Design, above: float = 0) -> geometry.Point:
    """The track ends a little above the wheel's lip, so the first disc rides up on it."""
    seat, wall = release.seat(design), Polygon(hopper.left_wall(design))
    up_the_notch = geometry.bearing(seat, release.axle(design)) - 90
    places = (geometry.polar(n / 4, up_the_notch, seat) for n in range(99))
    return next(it for it in places if wall.distance(Point(it)) >= design.disc / 2 + above)


def queue(design: Design) -> list[geometry.Point]:
    """Where the hopper's discs come to rest, from the one at the wheel."""
    track, places = hopper.Track(design), [_waiting(design)]
    for place in (track.at(n / 4) for n in range(round(track.length) * 4)):
        if math.dist(place, places[-1]) >= design.disc:
            places.append(place)
    return places


def ways(at: Layout, swing: Motion, wheel: Motion, emptying: Emptying) -> None:
    design, pieces = at.design, at.model.named("Red disc", "Yellow disc")
    radius, head_z, throat_z = design.disc / 2, sum(design.head_walls_z) / 2, design.throat_lane / 2

    def upright(x: float, y: float, z: float = head_z) -> Solid:
        depth = design.disc_depth - _HAIR
        return rod(point(x, y, z - depth / 2), FRONT, depth, design.disc - 2 * _HAIR, 24)

    def way(name: str, places: Iterable[Solid], poses: Mapping[Motion, float]) -> None:
        at.model.passages.append(Passage(name, swept(list(places)), poses, pieces))

    track, axle, seat = hopper.Track(design), release.axle(design), release.seat(design)
    rolled = [track.at(track.length * n / 80) for n in range(80, 0, -1)]
    mouth = track.at(track.length + 0.5 * design.disc)
    funnel = [(mouth[0], hopper.extent(design)[1][1] + radius), mouth]
    way(
        "the hopper's track",
        (upright(*it) for it in (*funnel, *rolled, track.at(0), _waiting(design, 1.5))),
        {},
    )

    from_axle = [(seat[0] - axle[0], seat[1] - axle[1])]
    lifted = [
        geometry.placed(from_axle, release.OPEN_DEGREES * n / 12, axle)[0] for n in range(1, 13)
    ]
    at.model.passages.append(
        Passage(
            "a disc in the wheel",
            swept([upright(*it) for it in lifted]),
            {},
            [*pieces, *wheel.items],
        )
    )
    # It rolls off at right angles to the line from the axle.
    (x, y), (dx, dy) = lifted[-1], (lifted[-1][0] - axle[0], lifted[-1][1] - axle[1])
    shaft = [upright(x, y), upright(0, y + x * dx / dy), upright(*design.pivot)]

    for column in range(1, COLUMNS + 1):
        x, aim = design.column_x(column), chute.aim_degrees(design, column)
        tip = min(grid.tip_y(design, column - 1), grid.tip_y(design, column))
        out = geometry.polar(chute.length(design), aim - 90, design.pivot)
        higher_tip = max(grid.tip_y(design, column - 1), grid.tip_y(design, column))
        fall = [out, (x, max(tip, higher_tip - radius / 2) + 4), (x, design.guard_y + radius)]
        throat = [upright(x, it, throat_z) for it in (design.apron_y + radius, radius)]
        poses = {wheel: release.OPEN_DEGREES, swing: aim}
        way(
            f"the robot's way into column {column}",
            [*shaft, *(upright(*it) for it in fall), *throat],
            poses,
        )
        posted = [placed(upright(x, y, z), tilt) for y, z, tilt in _posted(at)]
        whole = fused([swept(posted[:2]), *posted[2:]])
        at.model.passages.append(
            Passage(f"the player's way into column {column}", whole, {}, pieces)
        )

        # Through the floor, and then lying on the ramp.
        below = upright(x, at.deck - at.t - radius, throat_z)
        way(
            f"column {column}'s way into the tray",
            [throat[1], below],
            {emptying.slide: emptying.slide.travel[1]},
        )
        z, y = emptying.ramp_foot
        lying = turning(point(0, y, z), RIGHT, RAMP_DEGREES - 90)
        on_ramp = (upright(x, y + up, z + design.disc_depth / 2 + _HAIR) for up in (55, radius))
        way(f"the ramp under column {column}", (placed(it, lying) for it in on_ramp), {})


def _posted(at: Layout) -> list[tuple[float, float, Array]]:
    """The player's disc slides down the apron, and rights itself about the apron's foot."""
    design = at.design
    (z, y), play = grid.apron_face(design)[0], design.throat_lane - design.disc_depth - 0.4
    places = []
    for past in (-4 * design.disc, 0, 4, 6, 8, 12, 16, 24, design.disc):
        degrees = min(
            APRON_DEGREES, math.degrees(math.asin(min(1, play / past))) if past > 0 else 90
        )
        tilt = turning(point(0, y, z), RIGHT, degrees)
        places.append((y + design.disc / 2 - past, z - design.disc_depth / 2 - 2 * _HAIR, tilt))
    return places
