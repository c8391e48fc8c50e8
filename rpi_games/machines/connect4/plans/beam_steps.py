"""The steps that put the break-beams in."""

from rpi_games.machines.connect4.plans import beams
from rpi_games.plans.model import Model, Move
from rpi_games.plans.space import BACK, FRONT

_MODULES = (
    "The mounts are for a lens about 5 mm from its body's end, which is a guess: try yours dry. "
    "Glue a receiver, which has three wires, onto the rail at each hole, with its lens in the hole "
    "and its wires to the side. Keep glue off the lenses. Mark each signal wire with its column, "
    "counted from the player's left, and wire them as on `beams.svg` from `rpi-games wiring`."
)
_BARE = "Glue a phototransistor into each hole, and wire them as the building guide says."


def column_steps(model: Model) -> None:
    modules = bool(model.named(beams.RECEIVER))
    model.step(
        "The beams' receivers",
        "Glue the {receiver rail} behind the {back wall}, lined up on a 3 mm drill at each end. "
        + (_MODULES if modules else _BARE),
        model.move(BACK, 30, "Receiver rail"),
        *[model.move(BACK, 70, beams.RECEIVER)] * modules,
        bench="tower",
        view=(155, 18),
        close_up=True,
    )
    frames = model.named("Emitter frame")
    model.step(
        "The beams' emitters",
        "Glue the {emitter rail} onto the {band} in the same way, with the wires' hole on the "
        f"right, and {'an emitter' if modules else 'an LED'} at each of the seven holes. Glue the "
        "{emitter frame}s on. Join the emitters' wires inside them, and lead "
        f"{'one pair' if modules else 'them'} back through the hole. No lens may stand out into a "
        "column: drop a disc down each. Paint the {emitter lid} like the band, and screw it on "
        "with no glue, only until it is snug.",
        model.move(FRONT, 20, "Emitter rail"),
        *[model.move(FRONT, 45, beams.EMITTER)] * modules,
        *(Move([it], FRONT, 75 + 25 * n) for n, it in enumerate(frames)),
        model.move(FRONT, 85 + 25 * len(frames), "Emitter lid"),
        bench="tower",
        view=(48, 24),
        close_up=True,
    )


def hopper_step(model: Model) -> None:
    """With the guard on, and the rear cover still off."""
    frames = model.named("Hopper emitter frame")
    model.step(
        "The hopper's sensor",
        "Glue the {hopper receiver pad} behind the {head plate}, over the hole in the middle of "
        "the track, and the receiver onto it with its lens in the hole. Fix the {hopper emitter "
        "rail} to the {guard} with epoxy, hole over hole, and then the emitter and the {hopper "
        "emitter frame}s. Lead its two wires back through the second hole, with 30 cm to spare so "
        "that the guard can still come off. Wire both as on `hopper-sensor.svg` from `rpi-games "
        "wiring`, and lead three wires down through the small hole in the {top shelf}. When the "
        "self-test has passed, fix the {hopper emitter lid} with two dabs of "
        "glue.",
        model.move(BACK, 20, "Hopper receiver pad"),
        model.move(BACK, 35, beams.HOPPER_RECEIVER),
        model.move(FRONT, 20, "Hopper emitter rail"),
        model.move(FRONT, 45, beams.HOPPER_EMITTER),
        *(Move([it], FRONT, 75 + 20 * n) for n, it in enumerate(frames)),
        model.move(FRONT, 85 + 20 * len(frames), "Hopper emitter lid"),
        view=(52, 16),
        close_up=True,
    )
