"""The order of assembly, up to the finished tower. The checks try every move named here."""

from rpi_games.machines.connect4.plans import beam_steps, columns, drive, head
from rpi_games.machines.connect4.plans.layout import Layout
from rpi_games.plans.boards import with_spacers
from rpi_games.plans.model import Model, Move
from rpi_games.plans.solids import bounds
from rpi_games.plans.space import ABOVE, BACK, FRONT, LEFT, RIGHT


def tower_steps(at: Layout) -> None:
    _discs(at)
    _grid(at)
    _tower(at)
    _head(at)
    if at.model.choices.break_beams:
        beam_steps.column_steps(at.model)


def _discs(at: Layout) -> None:
    model, layers = at.model, at.design.disc_layers
    red, yellow = (model.named(it)[:layers] for it in ("Red disc", "Yellow disc"))
    pairs = "Glue the layers in pairs, numbers inwards, and line each pair up in a corner. "
    pairs *= layers > 1
    model.step(
        "Make the discs",
        f"{pairs}Sand the edges smooth. Stain or thinly paint the {{red disc}}s and the {{yellow "
        "disc}s, 21 of each. Paint the {band} white on both sides. If the trial asked for black, "
        "that goes on its plain side, which the sensors see. The pictures also have the {back "
        "wall} and the {head plate} stained blue, and what moves orange. Keep paint out of the "
        "slots.",
        *(
            Move(pair, FRONT, 16 * n)
            for n, pair in enumerate(list(zip(red, yellow, strict=True))[::-1])
        ),
        bench="discs",
        view=(50, 15),
    )


def _grid(at: Layout) -> None:
    model = at.model
    studs = [it for it in model.items if "countersunk" in it.name]
    first = (
        "Countersink the four holes below the sensors' windows in the {back wall}, on its engraved "
        "side, until a screw's head lies just under the surface. Glue the four screws in by their "
        "heads. "
    )
    model.step(
        "Ribs",
        first
        * bool(studs)
        + "Glue the {rib}s into the {back wall}, the tallest outside and the shortest "
        "in the middle, and a {sill} on each side. Wipe away all glue where a disc will run.",
        model.move(FRONT, 0, "Back wall"),
        *([Move(studs, FRONT, 30)] if studs else []),
        model.move(FRONT, 70, "Rib", "Sill"),
        bench="tower",
        view=(38, 18),
    )
    apron = next(it for it in model.parts if it.name == "Apron")
    model.step(
        "Apron, band and window",
        "Before that glue sets, glue on the {apron} and then the {band}, which hold the ribs "
        "upright. Screw the {window} on, rings outwards, only until it lies on the ribs. Drop a "
        "disc down each column.",
        Move([apron], apron.plane.normal, 60),
        model.move(FRONT, 70, "Band"),
        model.move(FRONT, 70, "Window"),
        bench="tower",
        view=(42, 14),
        close_up=True,
    )


def _tower(at: Layout) -> None:
    model = at.model
    frame = (
        "Bottom shelf",
        "Chute's servo plate",
        "Middle shelf",
        "Wheel's servo plate",
        "Top shelf",
    )
    model.step(
        "The servos' frame",
        "Stack and glue the {bottom shelf}, the {chute's servo plate}, the {middle shelf}, the "
        "{wheel's servo plate} and the {top shelf}. The shelves' numbers face up, and the tabs on "
        "their long edges point to the front, as the plates' numbers do. Do the next two steps "
        "before the glue sets.",
        *(model.move(ABOVE, 25 * n, name) for n, name in enumerate(frame)),
        bench="frame",
        view=(18, 20),
    )
    model.step(
        "Frame onto the back wall",
        "Glue the frame into the back of the {back wall}. Its tabs must not stand proud in front, "
        "where the chute swings.",
        model.move(BACK, 70, *frame),
        bench="tower",
        view=(150, 22),
        close_up=True,
    )
    left, right = model.named("Side")
    model.step(
        "Sides",
        "Glue both {side}s on. Lay the tower on its back, on a flat table, until the glue has set: "
        "the chute needs a flat wall.",
        Move([left], LEFT, 60),
        Move([right], RIGHT, 60),
        bench="tower",
        view=(35, 18),
    )


def _head(at: Layout) -> None:
    model, walls_y = at.model, -at.design.head_walls_z[0]
    spacers = model.named(head.RING, head.WASHER.format(at.design.spacer))
    behind = [it for it in spacers if bounds(it.solid)[1, 1] > walls_y]
    word = "{ring}" if at.design.spacer == at.t else "washer"
    model.step(
        "Hopper",
        f"Glue a {word} over each screw hole and each dot of the {{head plate}}. Glue the {{left "
        f"hopper wall}} and the {{right hopper wall}} onto those, and another {word} over each of "
        "the walls' holes. Push M3 screws through to line it all up, and take them out before the "
        "glue sets.",
        model.move(FRONT, 0, "Head plate"),
        Move(behind, FRONT, 30),
        model.move(FRONT, 130, "Left hopper wall", "Right hopper wall"),
        Move([it for it in spacers if it not in behind], FRONT, 165),
        bench="head",
        view=(52, 16),
    )
    model.step(
        "Head onto the tower",
        "Glue the {head plate} onto the tabs of the {side}s, and against the edge of the {top "
        "shelf}.",
        Move(model.on_bench("head"), FRONT, 70),
        bench="tower",
        view=(48, 14),
        close_up=True,
    )
    sensors, moves = _sensors(model)
    model.step(
        "Servos and sensors" if sensors else "Servos",
        "Put each servo into its plate from behind, with its shaft in the middle of the round "
        f"hole in front of it. Lead their cables down through the shelves. {sensors}".strip(),
        model.move(BACK, 60, drive.SERVO),
        *moves,
        bench="tower",
        view=(160, 12),
        close_up=True,
    )


def _sensors(model: Model) -> tuple[str, list[Move]]:
    if model.choices.break_beams:
        return "", []
    if strip := with_spacers(model, columns.STRIP):
        return "Put the sensor strip on its four screws, over the spacers.", [Move(strip, BACK, 60)]
    return (
        "These columns are not at the sensor strip's pitch, so glue a sensor into each window, "
        "just short of the wall's front, and wire them by hand.",
        [],
    )
