"""The whole robot."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rpi_games.config.cabinet import Config
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.config import Connect4Wiring
from rpi_games.machines.connect4.mechanism import pulses
from rpi_games.machines.connect4.mechanism.design import Design
from rpi_games.machines.connect4.plans import beams, discs, drive
from rpi_games.machines.connect4.plans.columns import columns
from rpi_games.machines.connect4.plans.final_steps import final_steps
from rpi_games.machines.connect4.plans.head import head
from rpi_games.machines.connect4.plans.layout import Layout, design_for
from rpi_games.machines.connect4.plans.stand import FOOT, stand
from rpi_games.machines.connect4.plans.tower import tower
from rpi_games.machines.connect4.plans.tower_steps import tower_steps
from rpi_games.machines.connect4.plans.trial import one_column
from rpi_games.plans.choices import Choices
from rpi_games.plans.model import Model, Motion
from rpi_games.plans.safety import FINGER_MM, balance, finger_reach_mm
from rpi_games.plans.solids import bounds, fused

LEAST_TIPPING_DEGREES = 15

_INTRODUCTION = """\
It is {width:.0f} mm wide, {depth:.0f} deep and {height:.0f} tall. The player posts a red disc into
one of the slots above the numbers. The robot's discs wait in the track at the top, where a wheel
lifts one at a time into a swinging chute. A slide under the grid empties it into the tray.

Buy the servos first, and measure them: these plans are for a body of {servo.length:g} ×
{servo.width:g} mm (`--servo-mm`), with the top of the horn {servo.lugs_to_horn:g} mm above the lugs
(`--horn-mm`). The second decides whether the chute swings free.

In poplar plywood the robot weighs about {kilograms:.1f} kg. It stands on a slope of {degrees:.0f}°,
but a push of {newtons:.1f} N at the top tips it. **Where children play, screw it to the table**
through the four holes in its floor.

The building guide, `docs/building.md`, has the electronics. Their order list has the servos, the
screen, the speaker and the switch too: buy each once. Have the boards soldered and tested before
you start. You also need calipers, clamps or tape, sandpaper, a countersink and a 7 mm drill.

Most of the time goes in waiting for glue and paint. The discs, the hopper, the stand, the chute and
the tray need nothing from the tower, so make them while it dries."""
_OTHER_SCREEN = (
    "The desk's window fits only the usual module of 2.8 inches, on the robot's circuit board. "
    'Your config has driver = "{}". Unless that screen is such a module, stand it beside the '
    "robot, and cover the window or delete it from the desk panel's cut file."
)
_SUPPLIES = {
    "Wood glue, and epoxy or superglue": "some",
    "Thin paint or stain: red, yellow, matt white, and blue if you like": "some",
    "Plug board for the Pi (wiring/boards/pi-plugs), with the boards' cables and supplies": "1",
    "Servo extension lead, 75 cm or more": "2",
    "Wood screw, 4 mm, to hold the robot to its table": "4",
}


def robot(config: Config, choices: Choices) -> Model:
    wiring = config.wiring("connect4", Connect4Wiring)
    if not wiring.robot:
        raise BadInput("a screen alone has nothing to cut. For the robot, take out robot = false.")
    choices = replace(choices, break_beams=choices.break_beams or wiring.sensors.beams)
    design = design_for(choices)
    model = Model("the Connect 4 robot", choices, view=(24, 14))
    at = Layout(model, design)
    frame = tower(at)
    columns(at, frame.wall, wiring.sensors.beams)
    swing = drive.swinging_chute(at, frame)
    wheel = drive.wheel(at, frame, head(at, frame))
    emptying = stand(at, frame)
    if wiring.hopper.pin:
        beams.hopper_beam(at, wiring.hopper.discs)
    discs.discs(at)
    discs.ways(at, swing, wheel, emptying)
    tower_steps(at)
    final_steps(at, swing, wheel)

    low, high = bounds(fused(it.solid for it in model.named("Floor", "Guard", FOOT)))
    poise = balance(model, model.named(FOOT))
    model.introduction = _INTRODUCTION.format(
        **dict(zip(("width", "depth", "height"), high - low + 0.013, strict=True)),
        servo=design.servo,
        kilograms=poise.kilograms,
        degrees=poise.tipping_degrees,
        newtons=poise.push_newtons,
    )
    model.supplies |= _SUPPLIES
    if wiring.display.driver != "ili9341":
        model.cautions.append(_OTHER_SCREEN.format(wiring.display.driver))
    model.trials["one-column"] = one_column(choices, design)
    model.files["config.toml"] = config_text(design)
    mirrored = replace(design, servo=replace(design.servo, clockwise=True))
    model.files["config-clockwise.toml"] = config_text(mirrored)
    model.checks.append(lambda it: _hazards(it, (swing, wheel)))
    return model


def config_text(design: Design) -> str:
    """`mechanism` alone gives the pulses of the default sizes."""
    usual = pulses.robot_keys(Design())
    keys = {key: it for key, it in pulses.robot_keys(design).items() if it != usual[key]}
    lines = (
        "# For the robot of these plans. Put it into your config.",
        *["# This is for servos that a longer pulse turns clockwise."] * design.servo.clockwise,
        "[connect4.robot]",
        'mechanism = "chute"',
        *(f"{key} = {json.dumps(it)}" for key, it in keys.items()),
        "# No servo moves until this is true. The plans' README says when to set it.",
        "end-stops-confirmed = false",
    )
    return "\n".join(lines) + "\n"


def _hazards(model: Model, driven: Sequence[Motion]) -> Iterator[str]:
    if (degrees := balance(model, model.named(FOOT)).tipping_degrees) < LEAST_TIPPING_DEGREES:
        yield f"The robot tips over on a slope of {degrees:.0f}°."
    if (length_mm := finger_reach_mm(model, driven)) <= FINGER_MM:
        yield f"A finger of {length_mm} mm reaches a part that a servo moves."
