"""The desk beside the grid: the screen, the speaker, the servos' switch, and the Pi."""

import math

from shapely import Polygon

from rpi_games.machines.connect4 import face
from rpi_games.machines.connect4.drawings.shape import ROBOT_BOARD
from rpi_games.machines.connect4.plans.layout import BEYOND, Layout, point
from rpi_games.plans.boards import PI, Board, mount
from rpi_games.plans.joints import finger_joint, screw_joint, tab_joint
from rpi_games.plans.lettering import legend
from rpi_games.plans.model import Part, Passage
from rpi_games.plans.shapes import centred, circle, polar, rectangle, stroke
from rpi_games.plans.solids import prism, rod
from rpi_games.plans.space import LEFT, facing_back, facing_right, opposite, sloping

WIDTH = 140.0  # inside
BOARD = "Robot's board (wiring/boards/robot)"
SCREEN = "Touch screen, 2.8 inch, 320 × 240, SPI"
SPEAKER = "Speaker, 8 Ω, 28 mm across"
SWITCH = "Switch, round rocker, for a hole of 20 mm"
_DEPTH = 192.0
_DEGREES = 30.0
_PLUG_ROOM = 40.0  # below the board, for the servo supply's plug


def top_at(at: Layout, z: float) -> float:
    """The height of the panel's face."""
    return at.floor + 44 + 2 * at.t + (at.front - z) * math.tan(math.radians(_DEGREES))


def desk(at: Layout, cheek: Part, floor: Part) -> None:
    """The stand's right cheek is its left side."""
    model, t = at.model, at.t
    left, right, under = at.half, at.half + WIDTH + 2 * t, at.floor - t
    front, back = at.front - BEYOND, at.front - _DEPTH
    slant = math.radians(_DEGREES)
    length = (front - back) / math.cos(slant) - t * math.tan(slant)

    profile = [
        (-front, under),
        (-back, under),
        (-back, top_at(at, back)),
        (-front, top_at(at, front)),
    ]
    side = model.part("Desk side", facing_right(right), Polygon(profile))
    panel = model.part(
        "Desk panel",
        sloping(-front, top_at(at, front), _DEGREES),
        rectangle(left, 0, right, length),
    )
    face = at.upright(
        "Desk front",
        front - t,
        rectangle(left, under, right, top_at(at, front) - t / math.cos(slant)),
    )
    finger_joint(model, side, face)
    finger_joint(model, side, panel, 22)
    tab_joint(model, face, cheek, count=1, tab_mm=18)
    tab_joint(model, panel, cheek, count=3, tab_mm=18)
    face.cut(
        rectangle(left, under, left + t, at.floor), rectangle(right, under, right - t, at.floor)
    )
    side.cut(rectangle(-front, under, t - front, at.floor))
    tab_joint(model, face, floor, count=2, tab_mm=20)
    tab_joint(model, side, floor, count=2, tab_mm=20)

    # Its tabs hook into the cheek without glue, and two screws hold its other edge.
    outline = rectangle(-right - BEYOND, at.floor + 0.3, -left, top_at(at, back))
    door = model.part("Desk door", facing_back(t - back), outline)
    side.extend(rectangle(-back, at.floor + 0.3, t - back, top_at(at, back)))
    screw_joint(model, side, door, count=2, tabs=False)
    tab_joint(model, door, cheek, count=2, tab_mm=18)
    middle = (left + right) / 2
    door.cut(centred((-middle, at.floor), WIDTH - 30, 44, 6))
    door.cut(
        *(
            stroke((x - middle, at.floor + 95), (x - middle, at.floor + 135), 3.5)
            for x in range(-50, 51, 10)
        )
    )
    cheek.cut(centred((back + 24, at.floor + 52), 26, 40, 5))

    _fit_out(at, panel, side, floor, middle)


def _fit_out(at: Layout, panel: Part, side: Part, floor: Part, middle: float) -> None:
    model, t, height = at.model, at.t, ROBOT_BOARD.size[1]
    centre = (middle, _PLUG_ROOM + 10 + height / 2)
    board = mount(
        model,
        Board.of(BOARD, ROBOT_BOARD),
        panel,
        centre,
        top="towards",
        spacer_mm=ROBOT_BOARD.front_mm,
    )
    for opening in ROBOT_BOARD.openings:
        x, y = opening.at
        panel.cut(centred(panel.plane.flat(board.plane.at(x, height - y)), *opening.size, 1.5))
        glass = centred((x, height - y), opening.size[0] + 5, opening.size[1] + 4)
        screen = prism(glass, board.plane, ROBOT_BOARD.front_mm - 1, ROBOT_BOARD.front_mm - 0.5)
        model.buy(SCREEN, screen, "#1b2430", on=board.board)
    plug = rectangle(-7, -_PLUG_ROOM, 7, 0)
    room = prism(plug, board.plane.shifted(ROBOT_BOARD.plug("servo supply").at[0]), -15, -2)
    model.passages.append(Passage("the servo supply's plug", room))
    panel.engrave(legend(face.YOU_PLAY_RED, (middle, 26), 9, 120))

    grille = (middle, centre[1] + height / 2 + 34)
    holes = (
        polar(grille, 4.8 * ring, 360 * n / (6 * ring)) for ring in (1, 2) for n in range(6 * ring)
    )
    panel.cut(*(circle(it, 2.8) for it in (grille, *holes)))
    cone = rod(panel.plane.at(*grille, -t), opposite(panel.plane.normal), 6, 28, 24)
    model.buy(SPEAKER, cone, "#33373d", on=panel)

    z, y, x = at.front - _DEPTH + 36, at.floor + 62, side.plane.origin[0]
    side.cut(circle((-z, y), 20.2))
    side.engrave(legend(face.SERVOS, (-z, y + 19), 6, 56))
    rocker = rod(point(x + 3, y, z), LEFT, 3, 23, 24) + rod(point(x + 1, y, z), LEFT, 28, 19.8, 24)
    model.buy(SWITCH, rocker, "#c2321f", on=side)
    side.cut(
        *(stroke((n - z, at.floor + 14), (n - z, at.floor + 40), 3.5) for n in range(-80, 1, 10))
    )

    # Its sockets for power and HDMI look at the door.
    mount(model, PI, floor, (middle, _DEPTH - at.front - 66), side="face", quarter_turns=2)
