"""The top of one column, to try a sensor with real discs before seven are built."""

from rpi_games.machines.connect4.mechanism.design import Design
from rpi_games.machines.connect4.plans.beams import LENS_MM
from rpi_games.machines.connect4.plans.columns import sensor_window
from rpi_games.machines.connect4.plans.discs import COLOURS, disc
from rpi_games.machines.connect4.plans.layout import BEYOND, Layout
from rpi_games.plans.choices import Choices
from rpi_games.plans.joints import tab_joint
from rpi_games.plans.lettering import lettering
from rpi_games.plans.model import Model, Move
from rpi_games.plans.shapes import circle, rectangle
from rpi_games.plans.space import ABOVE, FRONT, facing_front

_HEIGHT, _REFLECTIVE_Y, _BEAM_Y = 110.0, 72.0, 34.0

_WHY = """\
Whether a sensor can tell your discs from the wall behind them is the least certain thing in the
robot. This is the top of one column at its true size, with two discs."""
_HOW = """\
Paint the discs as you mean to paint all 42. Tape an RPR-220 into the square hole, flush with the
inside, and wire it as in `wiring/connect4/sensors-1.svg`. Set its trimmer for 0.5 V at the
collector. With a disc of either colour in front of it, against either wall, the reading must rise
above 1.1 V. Try it in the light where the robot will stand.

A disc passes closer to the sensor than the wall stands, and may well send back more light. If so,
make the wall black, trim for 2 V, and set `active = "low"` under `[connect4.wiring.sensors]`.
If neither works, try a break-beam in the two round holes. Then set `kind = "break-beam"` in that
table, and make the plans again."""
_WHY_BEAMS = """\
Many plastics let infrared through, so try a beam with your discs before you build seven. This is
the top of one column at its true size, with two discs."""
_HOW_BEAMS = """\
Tape an emitter and its receiver over the two round holes, and wire them as for column 1. With a
disc of either colour between them, `rpi-games doctor` must find that column covered. Without it,
it must not. Try it in the light where the robot will stand."""


def one_column(choices: Choices, design: Design) -> Model:
    words = (_WHY_BEAMS, _HOW_BEAMS) if choices.break_beams else (_WHY, _HOW)
    model = Model("One column, for the sensor", choices, *words)
    at, t = Layout(model, design), design.thickness
    half, lane = design.column_width / 2, design.throat_lane
    outline = rectangle(-half - t - BEYOND, 0, half + t + BEYOND, _HEIGHT)
    back, front = at.upright("Trial back", -t, outline), at.upright("Trial front", lane, outline)
    back.cut(sensor_window((0, _REFLECTIVE_Y)))
    front.engrave(lettering("PAINT THE", (0, 80), 4), lettering("OTHER SIDE", (0, 72), 4))
    ribs = [
        at.on_edge("Trial rib", x, rectangle(-t, 0, lane + t, _HEIGHT)) for x in (-half - t, half)
    ]
    for wall in (back, front):
        wall.cut(circle((0, _BEAM_Y), LENS_MM))
        for rib in ribs:
            tab_joint(model, rib, wall, count=2)
    for index, colour in enumerate(COLOURS):
        disc(
            at,
            colour,
            facing_front(-1 - design.disc_depth),
            (0, _HEIGHT - 10 + index * (design.disc + 4)),
        )
    model.step(
        "Put it together",
        "Paint the plain side of the {trial front} matt white. Press the {trial rib}s between it "
        "and the {trial back}, and hold them with tape. A disc must fall through freely.",
        Move([back], FRONT, 0),
        Move(ribs, FRONT, 25),
        Move([front], FRONT, 60),
        Move(model.loose, ABOVE, 35),
        view=(55, 20),
    )
    return model
