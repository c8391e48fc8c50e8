"""The grid: its ribs, what lies on their front edges, and the sensors."""

from collections.abc import Iterator
from itertools import product

from shapely import Polygon

from rpi_games.machines.connect4.drawings.shape import SENSOR_MM, SENSOR_STRIP
from rpi_games.machines.connect4.mechanism import grid
from rpi_games.machines.connect4.mechanism.design import APRON_DEGREES, COLUMNS, ROWS, Design
from rpi_games.machines.connect4.mechanism.geometry import Point
from rpi_games.machines.connect4.plans.beams import column_beams
from rpi_games.machines.connect4.plans.layout import SLIDING, Layout, point
from rpi_games.plans.boards import Board, mount
from rpi_games.plans.fasteners import bolt
from rpi_games.plans.joints import tab_joint
from rpi_games.plans.lettering import lettering
from rpi_games.plans.model import Part
from rpi_games.plans.shapes import Shape, centred, polar, rectangle
from rpi_games.plans.solids import block
from rpi_games.plans.space import BACK, sloping

STRIP = "Sensor strip (wiring/boards/sensor-strip)"
_OVERHANG = 11.0  # of the window, the band and the apron, beyond the outer ribs


def columns(at: Layout, wall: Part, modules: bool) -> None:
    """`modules` says that any break-beams are bought ready-made."""
    model, design, t = at.model, at.design, at.t
    half, sheets = at.grid_half + _OVERHANG, grid.sheets_from_side(design)
    band_top = sheets["band"][2][1]
    band = at.upright("Band", design.throat_lane, rectangle(-half, design.grid_top, half, band_top))
    band.paint = "#f4f1e8"
    # The apron's engraved face is the outer one, which looks down at the table.
    _, (z, y), (lip_z, lip_y), _ = sheets["apron"]
    slope = sloping(-z, y, 90 + APRON_DEGREES)
    apron = model.part(
        "Apron", slope, rectangle(-half, 0, half, slope.flat(point(0, lip_y, lip_z))[1])
    )

    guard_z, acrylic = design.guard_z[0], model.choices.acrylic
    for index in grid.RIBS:
        outline = Polygon(grid.rib_from_side(design, index))
        rib = at.on_edge("Rib", grid.rib_x(design, index)[0], outline)
        rib.extend(Polygon(sheets["band"]), Polygon(sheets["apron"]))
        rib.extend(rectangle(-t, 0, 0, design.guard_y - 1))
        rib.cut(rectangle(-t, -1, design.grid_lane, SLIDING))
        rib.cut(rectangle(guard_z, design.guard_y, guard_z + acrylic.thickness_mm + 0.2, 1000))
        rib.number_near = (guard_z / 2, design.guard_y + 8)
        tab_joint(model, rib, wall, count=3, tab_mm=16)
        tab_joint(model, rib, band, count=1, tab_mm=16)
        tab_joint(model, rib, apron, count=1, tab_mm=16)

    outline = rectangle(-half, SLIDING, half, design.grid_top - 0.2)
    window = at.upright("Window", design.grid_lane, outline, acrylic)
    window.engrave(*_rings(design))
    window.number_near = (-half, design.grid_top / 2)
    for x in (-at.grid_half - 4.5, at.grid_half + 4.5):
        for y in (0.15 * design.grid_top, 0.85 * design.grid_top):
            bolt(model, (window, wall), point(x, y, 0), BACK)

    if model.choices.break_beams:
        # From above, the emitters' box would hide numbers on the band.
        _number(design, column_beams(at, wall, band, modules), design.sensor_y)
        return
    _number(design, band, design.grid_top + 16)
    if strip_fits(design):
        _strip(at, wall)
    else:
        wall.cut(*map(sensor_window, grid.sensors(design)))
        model.supplies["RPR-220 (reflective photosensor), wired by hand"] = "7"


def _number(design: Design, part: Part, y: float) -> None:
    for column in range(1, COLUMNS + 1):
        part.engrave(lettering(str(column), (design.column_x(column), y), 14))


def _rings(design: Design) -> Iterator[Shape]:
    """One for each place, since the ribs show no rows and no diagonals."""
    for column, row in product(range(1, COLUMNS + 1), range(ROWS)):
        centre = design.column_x(column), (row + 0.5) * design.disc
        outer, inner = (
            [polar(centre, design.disc / 2 - inset, degrees) for degrees in range(0, 360, 12)]
            for inset in (1.5, 2.4)
        )
        yield Polygon(outer, [inner])


def strip_fits(design: Design) -> bool:
    """Its pitch is fixed. A sensor that is a little off its column's middle still sees a disc."""
    outermost = SENSOR_STRIP.opening("sensor", "sensor-7")[0] - SENSOR_STRIP.size[0] / 2
    return abs(outermost - design.column_x(COLUMNS)) <= 0.3 * design.disc


def sensor_window(centre: Point) -> Shape:
    return centred(centre, SENSOR_MM[0] + 1, SENSOR_MM[1] + 1)


def _strip(at: Layout, wall: Part) -> None:
    width, height = SENSOR_STRIP.size
    y, (across, up, proud) = at.design.sensor_y, SENSOR_MM
    # A sensor ends just short of the lane.
    spacer_mm = next(
        it for it in (3, 4, 5) if it >= SENSOR_STRIP.front_mm and it + at.t >= proud + 0.3
    )
    centre = (0, y + SENSOR_STRIP.openings[0].at[1] - height / 2)
    board = Board.of(STRIP, SENSOR_STRIP)
    strip = mount(
        at.model, board, wall, centre, top="towards", spacer_mm=spacer_mm, sunk=True
    ).board
    z = -at.t - spacer_mm
    for x in (it.at[0] - width / 2 for it in SENSOR_STRIP.openings):
        wall.cut(sensor_window((x, y)))
        strip.solid += block(
            point(x - across / 2, y - up / 2, z), point(x + across / 2, y + up / 2, z + proud)
        )
