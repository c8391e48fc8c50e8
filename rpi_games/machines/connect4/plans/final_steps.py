"""The order of assembly, from the stand to the first game."""

from typing import cast

from rpi_games.machines.connect4.mechanism import pulses
from rpi_games.machines.connect4.plans import beam_steps, beams, desk, drive, stand
from rpi_games.machines.connect4.plans.layout import Layout
from rpi_games.plans.boards import with_spacers
from rpi_games.plans.model import Model, Motion, Move
from rpi_games.plans.solids import bounds
from rpi_games.plans.space import ABOVE, BACK, BELOW, FRONT, LEFT, RIGHT, opposite

_AFTERWORD = """\
### Afterwards

Run `rpi-games selftest`, and then `rpi-games calibrate`, which finds the columns from where its
discs fall. Before you reach in for a jammed disc, switch the servos off. Then take out the guard's
screws and lift it out of its notches."""


def final_steps(at: Layout, swing: Motion, wheel: Motion) -> None:
    _panel(at.model)
    _stand(at.model)
    _join(at.model)
    _moving_parts(at, swing, wheel)
    _finish(at.model)
    at.model.afterword = _AFTERWORD


def _stand(model: Model) -> None:
    model.step(
        "Stand",
        "Glue the {arch} under the {deck}, and the {rear panel} behind it, with the deck's cable "
        "hole on the right. Glue the {left cheek} and the {right cheek} on. Go on while the glue "
        "is wet.",
        model.move(ABOVE, 0, "Deck"),
        model.move(BELOW, 40, "Arch"),
        model.move(BACK, 40, "Rear panel"),
        model.move(LEFT, 60, "Left cheek"),
        model.move(RIGHT, 60, "Right cheek"),
        view=(20, 25),
    )
    model.step(
        "Desk",
        "Glue the {desk front} and the {desk panel} into the right cheek, and the {desk side} onto "
        "them. Solder two leads to the switch, snap it in, and screw the leads into the board's "
        "terminal. While the desk is open below, plug in the speaker, both ribbons, the servos' "
        "extension leads and their supply: later you reach them only through the door.",
        Move([*model.named("Desk front"), *model.on_bench("panel")], RIGHT, 40),
        model.move(RIGHT, 100, "Desk side"),
        model.move(RIGHT, 160, desk.SWITCH),
        view=(22, 25),
    )
    model.step(
        "Floor",
        "Screw the Pi to the {floor} on its spacers, with its card in, its plug board on and "
        "its power socket to the back. The plug board's spacers take the place of the nuts. Stick "
        "the feet underneath.",
        model.move(ABOVE, 0, "Floor"),
        Move(with_spacers(model, "Raspberry Pi"), ABOVE, 50),
        model.move(BELOW, 30, stand.FOOT),
        bench="floor",
    )
    model.step(
        "Stand onto the floor",
        "Glue the stand into the {floor}, and weigh it down on a flat table.",
        Move(model.on_bench("floor"), BELOW, 80),
    )


def _panel(model: Model) -> None:
    panel = next(it for it in model.parts if it.name == "Desk panel")
    behind = opposite(panel.plane.normal)
    model.step(
        "Screen and speaker",
        "Plug the screen into the robot's board and screw it to its four spacers. Screw the board "
        "behind the {desk panel} on the long ones. Glue the speaker behind its holes, by the rim.",
        Move([panel], behind, 0),
        Move([*with_spacers(model, desk.BOARD), *model.named(desk.SCREEN)], behind, 40),
        model.move(behind, 30, desk.SPEAKER),
        bench="panel",
        view=(65, -8),
    )


def _join(model: Model) -> None:
    ribbon = "sensors' ribbon, which needs all its 50 cm,"
    wires = "beams' wires" if model.named(beams.RECEIVER) else ribbon
    model.step(
        "Tower into the stand",
        "Lay the {slide} on the deck, words up. Lower the tower between the cheeks, so that its "
        "two legs go through the slide and into the deck. Screw it to the cheeks with no glue, "
        f"and see that the slide moves freely. Lead the {wires} "
        "and the extension leads out of the desk, through the right cheek and up through the "
        "deck, and plug everything in.",
        model.move(ABOVE, 40, "Slide"),
        Move(model.on_bench("tower"), ABOVE, 210),
        view=(32, 16),
    )


def _moving_parts(at: Layout, swing: Motion, wheel: Motion) -> None:
    model, design = at.model, at.design
    hubs = [[it for it in motion.items if it.name == "Hub"] for motion in (swing, wheel)]
    horns = [[it for it in motion.items if it.name == drive.HORN] for motion in (swing, wheel)]
    walls = [model.named(it) for it in ("Left chute wall", "Right chute wall")]
    model.step(
        "Chute",
        "Glue the {left chute wall}s and the {right chute wall}s onto the engraved side of the "
        "{chute plate}, flush with its edges. Let it dry flat, under a weight. Then sand the "
        "inside smooth.",
        model.move(FRONT, 0, "Chute plate"),
        *(Move(layer, FRONT, 25 * n) for n, layer in enumerate(zip(*walls, strict=True), 1)),
        bench="chute",
        view=(35, 15),
    )
    for name, hub, horn in zip(("chute", "wheel"), hubs, horns, strict=True):
        part = "{chute plate}" if name == "chute" else "{wheel}"
        model.step(
            f"The {name}'s hub",
            f"Glue the {{hub}}{'s' * (len(hub) > 1)} to the plain side of the {part}, lined up on "
            "a 7 mm drill. Centre a round horn in the engraved circle, its socket outwards, and "
            "fix it with epoxy and two of its small screws. No screw's point may come through in "
            "front.",
            *([model.move(BACK, 0, "Wheel")] if name == "wheel" else []),
            *(Move([it], BACK, 22 * n) for n, it in enumerate((*hub, *horn), 1)),
            bench=name,
            view=(130, 15),
        )
    keys = pulses.robot_keys(design)
    stops = [us for it in ("ramp-stops-us", "release-stops-us") for us in cast(list[int], keys[it])]
    model.step(
        "Fit the chute and the wheel",
        "Put [config.toml](config.toml) into your config. Your servos must take pulses of "
        f"{min(stops)} to {max(stops)} µs. With nothing on their shafts, set "
        "`end-stops-confirmed = true`, restart the service and run `rpi-games calibrate --jog`. "
        "Type `close` and then `open`. If the lower shaft turns, swap the servos' plugs. Seen from "
        "the front, the upper one must turn clockwise. "
        "If it turns the other way, start this step again with "
        "[config-clockwise.toml](config-clockwise.toml). "
        f"Type `ramp {pulses.CENTRE_US}` and `close`, and then switch the servos off.\n\n"
        "Push the chute on so that its line meets the one on the wall, and the wheel so that it "
        "covers its outline, each to the nearest tooth. Put the horns' screws in through the "
        f"middle. Chute and wheel must stand at least {design.spacer / 2:.1f} mm clear of the wall "
        "behind them, all the way round: card under a servo's lugs moves it back.\n\n"
        "Switch on, keep your hands away, and type `column 1` and `open`. The chute must swing to "
        "the left and the wheel turn clockwise, and neither may rub. Switch off again.",
        Move(swing.items, FRONT, 80),
        Move(wheel.items, FRONT, 80),
        view=(32, 12),
        close_up=True,
    )


def _finish(model: Model) -> None:
    model.step(
        "Guard",
        "Push a nut into each of the four cross-shaped slots in the front edges of the {side}s, "
        "with a dab of glue. Lower the {guard} into the ribs' notches, arrows towards you, and "
        "screw it on. Glue its other nuts behind the head too, so that it can come off from the "
        "front. Acrylic cracks if the screws are more than snug. Never run the robot without it.",
        model.move(ABOVE, 30, "Guard"),
        view=(38, 12),
        close_up=True,
    )
    if model.named(beams.HOPPER_RECEIVER):
        beam_steps.hopper_step(model)
    first = (
        "Run `rpi-games selftest`, since the cover hides the receivers."
        if model.named(beams.RECEIVER)
        else "Trim the seven sensors as the building guide says, since the cover hides their "
        "trimmers."
    )
    model.step(
        "Close the back",
        f"{first} "
        "Glue nuts into the remaining slots as for the guard. Screw the {rear cover} on. Lay the "
        "two supplies' leads under the {desk door}, hook its tabs into the cheek with no glue, "
        "and screw it shut.",
        model.move(BACK, 70, "Rear cover"),
        model.move(RIGHT, 50, "Desk door"),
        view=(140, 16),
    )
    ramp = next(it for it in model.parts if it.name == "Tray ramp")
    model.step(
        "Tray",
        "Glue the {tray front} to the {tray bottom}, and those and the {tray ramp} between the "
        "{left tray side} and the {right tray side}.",
        model.move(ABOVE, 0, "Tray bottom"),
        model.move(FRONT, 30, "Tray front"),
        Move([ramp], ramp.plane.normal, 30),
        model.move(LEFT, 40, "Left tray side"),
        model.move(RIGHT, 40, "Right tray side"),
        bench="tray",
        view=(25, 30),
    )
    pieces = model.named("Red disc", "Yellow disc")
    in_tray = [it for it in pieces if it.name == "Red disc" and bounds(it.solid)[1, 2] < 0]
    model.step(
        "Fill it",
        "Push the tray in under the grid. The red discs live there. Drop the yellow ones into the "
        "top, one after another.",
        Move([*model.on_bench("tray"), *in_tray], FRONT, 130),
        Move([it for it in pieces if it not in in_tray], ABOVE, 0),
        view=(24, 14),
    )
