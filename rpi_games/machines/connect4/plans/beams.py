"""Mounts for break-beams: across the columns, and across the hopper's track.

Each lens looks through two sheets, which keep it out of the discs' way and shade it from the next
beam. The receivers sit behind, in the dark. The emitters face the player, and so lie in a box.
"""

import math
from collections.abc import Sequence

from shapely import affinity

from rpi_games.errors import BadInput
from rpi_games.machines.connect4.mechanism import geometry, grid, hopper
from rpi_games.machines.connect4.plans.discs import queue
from rpi_games.machines.connect4.plans.layout import Layout, point
from rpi_games.plans.fasteners import bolt
from rpi_games.plans.model import Item, Part, Passage
from rpi_games.plans.shapes import Shape, circle, grown, rectangle, union, without
from rpi_games.plans.solids import prism, rod
from rpi_games.plans.space import BACK, FRONT, Point, facing_front

LENS_MM = 3.1
EMITTER = "Break-beam's emitter, 3 mm, about 20 × 10 × 8 mm"
RECEIVER = "Break-beam's receiver, 3 mm, about 20 × 10 × 8 mm"
HOPPER_EMITTER, HOPPER_RECEIVER = (f"{it}, for the hopper" for it in (EMITTER, RECEIVER))
# About its lens. The size is the seller's for Adafruit's 2167, but the lens's place is a guess.
_BODY = rectangle(-5, -5, 15, 5)
_BODY_MM = 8.0  # deep
_WALL_MM = 3.0  # of a box
_WIRES_MM = 3.5  # too narrow for a finger


def column_beams(at: Layout, wall: Part, band: Part, modules: bool) -> Part:
    """Returns the emitters' lid. Without `modules`, it is all for bare LEDs and transistors."""
    model, design, half = at.model, at.design, at.grid_half
    y, places, front_z = design.sensor_y, grid.sensors(design), design.throat_lane + at.t
    behind = at.upright("Receiver rail", -2 * at.t, rectangle(-half, y - 6, half, y + 6))
    model.glue(wall, behind)
    # Beyond the ribs there is room for a screw at each end, and on the right for the wires.
    wires = (half + 4.5, y - 5)
    inside = rectangle(-half, y - 8, half, y + 8) | rectangle(0, y - 8, half + 7.5, y - 2)
    outline = rectangle(-half - 11, y - 11, half + 11, y + 11)
    rail, *frames, lid = _box(at, "Emitter", front_z, outline, inside)
    model.glue(band, rail)
    for x in (-half - 4.5, half + 4.5):
        bolt(model, (lid, *frames, rail, band, wall), point(x, y + 4, 0), BACK)
    for part in (behind, wall, band, rail):
        part.cut(*(circle(it, LENS_MM) for it in places))
    for part in (wall, band, rail):
        part.cut(circle(wires, _WIRES_MM))
    _keep_open(at, "the emitters' wires", wires, -at.t - 10, front_z + at.t + 2)
    for column, place in enumerate(places, 1):
        _keep_open(at, f"the beam of column {column}", place, -2 * at.t, front_z + at.t)
        if modules:
            body = affinity.translate(_BODY, *place)
            _module(at, RECEIVER, body, -2 * at.t - _BODY_MM, behind)
            _module(at, EMITTER, body, front_z + at.t, rail)
    if not modules:
        model.supplies["Infrared LED, 3 mm, and phototransistor, 3 mm, wired by hand"] = "7 pairs"
    lid.paint = band.paint
    return lid


def hopper_beam(at: Layout, number: int) -> None:
    """Through the middle of that disc of the queue. Call it when all else is in the head."""
    model, design, t = at.model, at.design, at.t
    shelf, plate, guard, *walls = (
        next(it for it in model.parts if it.name == name)
        for name in ("Top shelf", "Head plate", "Guard", "Left hopper wall", "Right hopper wall")
    )
    place, back_z, front_z = queue(design)[number - 1], design.head_back_z[0], design.guard_z[0]
    front_z += guard.thickness_mm
    reach = design.bore / 2 + 5  # from the lens to the hole for the emitter's wires
    inside = rectangle(-6, -7, reach + 3, 7)
    for degrees in _ways_to_turn(at, place):
        room, wires = _turned(inside, degrees, place), geometry.polar(reach, degrees, place)
        outline = grown(room, _WALL_MM)
        drilled = [it for it in walls if it.outline.contains(circle(wires, _WIRES_MM + 4))]
        behind = _turned(grown(_BODY, 1), degrees, place)
        if (
            drilled
            and guard.outline.contains(outline)
            and plate.outline.contains(behind)
            and _is_free(at, outline, front_z, front_z + 20)
            and _is_free(at, union(behind, circle(wires, 6)), back_z - t - _BODY_MM, back_z)
        ):
            break
    else:
        raise BadInput(
            f"the head has no room for a sensor at disc {number}. Set discs under "
            "[connect4.wiring.hopper] a little higher."
        )
    pad = at.upright("Hopper receiver pad", back_z - t, behind)
    rail, *frames, lid = _box(at, "Hopper emitter", front_z, outline, room)
    model.glue(plate, pad)
    model.glue(guard, rail)
    model.glue(frames[-1], lid)
    for part in (pad, plate, guard, rail):
        part.cut(circle(place, LENS_MM))
    for part in (plate, *drilled, guard, rail):
        part.cut(circle(wires, _WIRES_MM))
    shelf.cut(circle((90, -at.rear - 15), _WIRES_MM))  # over the slots in the other shelves
    body = _turned(_BODY, degrees, place)
    _module(at, HOPPER_RECEIVER, body, back_z - t - _BODY_MM, pad)
    _module(at, HOPPER_EMITTER, body, front_z + t, rail)
    _keep_open(at, "the hopper's beam", place, back_z - t, front_z + t)
    _keep_open(at, "the hopper emitter's wires", wires, back_z - 8, front_z + t + 2)


def _ways_to_turn(at: Layout, place: Point) -> list[float]:
    """Squarely across the track if it can be, up before down."""
    track = hopper.Track(at.design)
    along = min(range(round(track.length)), key=lambda it: math.dist(track.at(it), place))
    across = geometry.bearing(track.at(along, -1), track.at(along))
    return [round(across + side + lean) for lean in (0, 12, -12) for side in (0, 180)]


def _turned(shape: Shape, degrees: float, place: Point) -> Shape:
    return affinity.translate(affinity.rotate(shape, degrees, origin=(0, 0)), *place)


def _is_free(at: Layout, shape: Shape, from_z: float, to_z: float) -> bool:
    space = prism(grown(shape, 1), facing_front(0), from_z, to_z)
    return all((space ^ it.solid).volume() < 0.01 for it in at.model.items)


def _box(at: Layout, name: str, z: float, outline: Shape, inside: Shape) -> Sequence[Part]:
    """Its rail, enough frames to clear an emitter, and its lid, from the back."""
    frames = math.ceil((_BODY_MM + 0.5) / at.t)
    layers = [at.upright(f"{name} rail", z, outline)]
    for layer in range(1, frames + 1):
        layers.append(at.upright(f"{name} frame", z + layer * at.t, without(outline, inside)))
        at.model.glue(layers[-2], layers[-1])
    return [*layers, at.upright(f"{name} lid", z + (frames + 1) * at.t, outline)]


def _module(at: Layout, name: str, body: Shape, z: float, on: Item) -> None:
    at.model.buy(name, prism(body, facing_front(0), z, z + _BODY_MM), "#23262b", on=on)


def _keep_open(at: Layout, name: str, place: Point, from_z: float, to_z: float) -> None:
    way = rod(point(*place, from_z), FRONT, to_z - from_z, LENS_MM - 0.3)
    at.model.passages.append(Passage(name, way, ignoring=at.model.loose))
