"""The room that a circuit board takes, for the cases and the boards both to read.

Lengths are in mm, x to the right and y down. A board is seen from its front: the side that faces
the panel, or the grid. A board behind a drawn panel is measured from that panel's top left corner.
"""

from dataclasses import dataclass, replace
from typing import Literal

Point = tuple[float, float]

BOARD_MM = 1.6  # thick
PANEL_MM = (190, 230)
LED_MM = 5
# A ribbon's plug in its header, with the ribbon bent over. Nothing on a board stands higher.
PLUG_MM = 22


@dataclass(frozen=True)
class ButtonSize:
    hole_mm: float
    across_mm: float  # its rim in front of the panel, or its nut behind
    depth_mm: float  # behind the panel, with its lead on


# Buttons are fixed in the panel, pass through a window in the board, and plug into its back.
BUTTONS = {
    12: ButtonSize(12, 17, 35),
    16: ButtonSize(16, 22, 40),
    24: ButtonSize(24, 31, 50),
    30: ButtonSize(30, 38, 55),
}
BUTTON_WINDOW_MM = 32


@dataclass(frozen=True)
class Opening:
    """Something that passes through the panel, or looks through it."""

    kind: Literal["socket", "led", "button", "screen", "sensor"]
    name: str  # as in the config
    at: Point  # its middle
    size: Point  # of the hole. A screen's and a sensor's is a rectangle, any other a circle
    strip_led: str = ""  # such as hall.3, if that shines through it in place of a plain LED


@dataclass(frozen=True)
class Plug:
    """Where a cable leaves a board."""

    name: str
    at: Point
    size: Point
    side: Literal["front", "back"] = "back"


@dataclass(frozen=True)
class BoardShape:
    name: str  # its folder in wiring/boards/
    corner: Point  # top left
    size: Point
    holes: tuple[Point, ...]
    front_mm: float  # the spacers between board and panel. Only `openings` stand higher
    back_mm: float
    plugs: tuple[Plug, ...]
    openings: tuple[Opening, ...] = ()
    hole_mm: float = 3.2  # for M3

    @property
    def windows(self) -> list[Point]:
        """The round holes, BUTTON_WINDOW_MM across, that buttons pass through."""
        buttons = (it.at for it in self.openings if it.kind == "button")
        return [at for at in buttons if at[1] < self.corner[1] + self.size[1]]

    def sized(self, button_mm: float, lamp_mm: float) -> "BoardShape":
        """With the holes for an owner's buttons and LEDs. The same board suits them all."""
        sizes = {"button": (button_mm, button_mm), "led": (lamp_mm, lamp_mm)}
        openings = (replace(it, size=sizes.get(it.kind, it.size)) for it in self.openings)
        return replace(self, openings=tuple(openings))

    def opening(self, kind: str, name: str) -> Point:
        return next(it.at for it in self.openings if (it.kind, it.name) == (kind, name))

    def plug(self, name: str) -> Plug:
        return next(it for it in self.plugs if it.name == name)


def led(name: str, at: Point) -> Opening:
    return Opening("led", name, at, (LED_MM, LED_MM))


def button(name: str, at: Point) -> Opening:
    return Opening("button", name, at, (min(BUTTONS), min(BUTTONS)))


def ribbon_plug(name: str, at: Point, ways: int, side: Literal["front", "back"] = "back") -> Plug:
    return Plug(name, at, (round(ways * 1.27 + 7.7, 1), 9), side)


def lead_plug(name: str, at: Point, upright: bool = False) -> Plug:
    return Plug(name, at, (5.8, 7.4) if upright else (7.4, 5.8))


# Seen from above, with the Pi's header along the top. Its back is the Pi's side.
PI_BOARD = BoardShape(
    "pi-plugs",
    corner=(0, 0),
    size=(65, 56),
    holes=((3.5, 3.5), (61.5, 3.5), (3.5, 52.5), (61.5, 52.5)),
    hole_mm=2.7,  # for M2.5
    front_mm=PLUG_MM,
    back_mm=11,
    plugs=(),  # `front_mm` leaves room for them anywhere
)
