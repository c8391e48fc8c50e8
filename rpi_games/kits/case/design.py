"""A whole case: the shell, what goes in it, and the order of assembly."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rpi_games.core.messages import Message
from rpi_games.errors import BadInput
from rpi_games.kits.case.fittings import Fittings, fit_out
from rpi_games.kits.case.shell import CABLE_SLOT_MM, SLOPE_DEGREES, Shell, shell
from rpi_games.plans.boards import PI, mount
from rpi_games.plans.choices import Choices, Material
from rpi_games.plans.model import Model, Move, Passage
from rpi_games.plans.solids import block, rod
from rpi_games.plans.space import ABOVE, BACK, BELOW, FRONT, LEFT, RIGHT, opposite
from rpi_games.wiring.shapes import BoardShape
from rpi_games.wiring.svg import Canvas

_FOOT_MM = (14, 5)
# A socket's thread leaves room for its nut on a sheet sold as 3 mm, and on no thicker one.
_SOCKET_PANEL_MM, _THICKEST_SOCKET_PANEL_MM = 3.0, 3.3
_INTRODUCTION = f"""\
A desk whose panel slopes at {SLOPE_DEGREES}°. The back unscrews, and all else is glued. The holes
follow `button-mm` and `lamp-mm` in your config, so set those first. If you wire the panel by hand,
leave out the circuit board and glue the LEDs in their holes.

Put masking tape on the panel before it is engraved. Rub paint into the engraving, in the colours of
the picture, and then peel the tape off.

The building guide, `docs/building.md`, has the electronics. Their order list has all that is
soldered to the board, and buttons of 12 mm: buy each once."""
_THIN_PANEL = f"""

The panel alone is cut from a sheet of {_SOCKET_PANEL_MM:g} mm, which need not be measured. On a
thicker one the sockets' threads would not reach their nuts, and those take the push of a peg."""


def case(
    title: str,
    choices: Choices,
    board: BoardShape,
    artwork: Callable[[Canvas], None],
    trays: Mapping[str, Message],
) -> Model:
    """`trays` has the colour and the word of each compartment in front of the panel."""
    _refuse_the_robots_options(title, choices)
    model = Model(title, choices, _INTRODUCTION, view=(28, 30))
    model.supplies |= {"Wood glue": "a small bottle", "Masking tape and acrylic paint": "a little"}
    box = shell(model, trays, _panel_stock(choices, board))
    model.introduction += _THIN_PANEL * (box.panel.material != choices.plywood)
    fittings = fit_out(model, box.panel, box.top_left, board, artwork)
    _panel_steps(model, box, fittings, _has_sockets(board))
    _shell_steps(model, box, fittings)
    return model


def _refuse_the_robots_options(title: str, choices: Choices) -> None:
    for name in ("acrylic_mm", "disc_mm", "servo_mm", "horn_mm", "break_beams"):
        if getattr(choices, name) is not getattr(Choices, name):
            raise BadInput(f"{title} has no use for --{name.replace('_', '-')}. Leave it out.")


def _has_sockets(board: BoardShape) -> bool:
    return any(it.kind == "socket" for it in board.openings)


def _panel_stock(choices: Choices, board: BoardShape) -> Material:
    if _has_sockets(board) and choices.thickness_mm > _THICKEST_SOCKET_PANEL_MM:
        return replace(choices.plywood, name="plywood for the panel", thickness_mm=_SOCKET_PANEL_MM)
    return choices.plywood


def _panel_steps(model: Model, box: Shell, fittings: Fittings, sockets: bool) -> None:
    out = box.panel.plane.normal
    model.step(
        "Buttons",
        "Push each button through the {panel} from the engraved side, and tighten its nut. A "
        "snap-in arcade button has none: glue it if its clips do not catch.",
        Move([box.panel], out, 0),
        Move(fittings.buttons, out, 70),
        Move(fittings.nuts, opposite(out), 70),
        bench="panel",
        view=(50, 20),
    )
    if fittings.strip_leds:
        model.step(
            "The strip",
            "Cut the strip apart at its marks, and join the pieces again with short wires, in the "
            "order of their numbers and with every arrow pointing on. Glue each LED behind the "
            "hole that bears its number on the drilling template from `rpi-games wiring`, and "
            "tape over its back. LEDs that are no lamp stay in the chain, out of sight. Leave "
            "those lamps' places on the circuit board empty.",
            Move(fittings.strip_leds, opposite(out), 30),
            bench="panel",
            view=(75, 2),
        )
    loose = "and sockets still loose. Do up the sockets' nuts" if sockets else "still loose"
    model.step(
        "Circuit board",
        f"Screw the board behind the {{panel}} with its LEDs {loose}. Push each LED up through its "
        "hole, and only then solder. Plug in the buttons and the ribbon, and run "
        "`rpi-games selftest` now, while you can still reach everything.",
        Move(fittings.spacers, opposite(out), 35),
        Move(fittings.board, opposite(out), 80),
        bench="panel",
        view=(75, 2),
    )


def _shell_steps(model: Model, box: Shell, fittings: Fittings) -> None:
    t, (left, right) = model.choices.thickness_mm, box.sides
    # Turned so that the supply's plug, on a long edge, faces the slot.
    pi = mount(model, PI, box.floor, (0, box.depth_mm - 72), side="face", quarter_turns=2)
    x, near_y, _, _ = box.floor.outline.bounds
    across, height = _FOOT_MM
    places = [(side * (x + 26), y, 0) for side in (1, -1) for y in (near_y + 18, box.depth_mm - 18)]
    name = f"Rubber foot, self-adhesive, at least {height} mm high"
    feet = [model.buy(name, rod(it, BELOW, height, across), "#222", on=box.floor) for it in places]
    width, rise = (it - 4 for it in CABLE_SLOT_MM)
    way = block((-width / 2, box.depth_mm - 40, t), (width / 2, box.depth_mm + 10, t + rise))
    model.passages.append(Passage("the cables' way out", way))

    model.step(
        "Floor",
        "Stick the feet under the {floor}. If the Pi is to live in this case, screw it on with its "
        "power socket to the back, where the two slots for the posts are. The plug board's spacers "
        "take the place of its nuts.",
        Move([box.floor], ABOVE, 0),
        Move(feet, BELOW, 25),
        Move(pi.spacers, ABOVE, 20),
        Move([pi.board], ABOVE, 50),
    )
    lip, dividers = box.tray[:1], box.tray[1:]
    model.step(
        "Posts and front",
        "Glue in each {post}, its sloping end up and its nut slots to the back. Then the {front}"
        + (", the {divider} and the {lip}, words outwards." if lip else "."),
        Move([*box.posts, box.front, *dividers], ABOVE),
        *([Move(lip, FRONT)] if lip else []),
    )
    model.step(
        "Sides",
        "Glue on the {left side} and the {right side}. Tape them tight, and check that the corners "
        "are square.",
        Move([left], LEFT),
        Move([right], RIGHT),
    )
    model.step(
        "Panel",
        "Glue the {panel} on, with the posts' tabs in its slots. Lead the ribbon out at the back.",
        Move([box.panel, *fittings.items], box.panel.plane.normal, 90),
    )
    model.step(
        "Back",
        "Push a nut into each slot in the posts, and hold it with a drop of glue. Lay the cables "
        "in the notch of the {back}, and screw that on without glue.",
        Move([box.back], BACK, 60),
        view=(145, 20),
    )
