"""What is fixed in a case's panel, and the circuit board behind it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rpi_games.kits.case.engraver import Engraver
from rpi_games.kits.face import lamp_colour
from rpi_games.plans.boards import Board, mount
from rpi_games.plans.model import Bought, Model, Part
from rpi_games.plans.shapes import centred, circle, grown, without
from rpi_games.plans.solids import prism
from rpi_games.plans.space import Point
from rpi_games.wiring import svg
from rpi_games.wiring.shapes import BUTTONS, BoardShape, Opening

_PLAY_MM = 0.2  # a hole is this much wider than what goes through it
_LEADS_MM = 2  # stand out of the board's front
_SOCKET_BODY_MM, _SOCKET_THREAD_MM = (9, 10.5), 4.5
_PAINTS = (svg.RED, svg.BLUE, svg.GREEN, svg.YELLOW)  # all else stays as it is burnt
_LED_PROUD_MM, _RIM_MM, _NUT_MM = 2, 4, 5


@dataclass
class Fittings:
    buttons: list[Bought] = field(default_factory=list)
    nuts: list[Bought] = field(default_factory=list)
    strip_leds: list[Bought] = field(default_factory=list)
    spacers: list[Bought] = field(default_factory=list)
    board: list[Bought] = field(default_factory=list)  # with what is soldered to it

    @property
    def items(self) -> list[Bought]:
        return [*self.buttons, *self.nuts, *self.strip_leds, *self.spacers, *self.board]


def fit_out(
    model: Model,
    panel: Part,
    top_left: Point,
    shape: BoardShape,
    artwork: Callable[[svg.Canvas], None],
) -> Fittings:
    """Cuts and engraves the panel. `top_left` is where on it the artwork's corner lies."""
    engraver = Engraver(top_left)
    artwork(engraver)
    (left, top), (width, height) = shape.corner, shape.size
    board = replace(
        Board.of(f"Circuit board (wiring/boards/{shape.name})", shape), top_mm=_LEADS_MM
    )
    middle = engraver.place((left + width / 2, top + height / 2))
    mounted = mount(model, board, panel, middle, top="towards", spacer_mm=shape.front_mm)
    fittings = Fittings(spacers=mounted.spacers, board=[mounted.board])
    for opening in shape.openings:
        at = engraver.place(opening.at)
        panel.cut(circle(at, opening.size[0] + _PLAY_MM))
        if opening.kind == "button":
            _button(model, panel, at, opening, fittings)
        elif opening.strip_led:
            side_mm, behind_mm = opening.size[0] + 2, -panel.thickness_mm
            piece = prism(centred(at, side_mm, side_mm), panel.plane, behind_mm - 2, behind_mm)
            name = "LED of the strip, cut off with its pads"
            fittings.strip_leds.append(model.buy(name, piece, "#e8e8e8", on=panel))
        else:
            soldered = _soldered(model, panel, at, opening, shape.front_mm)
            model.glue(mounted.board, soldered)
            fittings.board.append(soldered)
    holes = grown(panel.outline.envelope - panel.outline, 0.3)
    panel.engrave(without(engraver.marks(), holes))
    panel.inks = {it: without(engraver.marks(it), holes) for it in _PAINTS}
    return fittings


def _button(model: Model, panel: Part, at: Point, opening: Opening, fittings: Fittings) -> None:
    size, behind_mm = BUTTONS[round(opening.size[0])], -panel.thickness_mm
    barrel, flange = circle(at, size.hole_mm), circle(at, size.across_mm)
    solid = prism(barrel, panel.plane, behind_mm - size.depth_mm, _RIM_MM + 2)
    solid += prism(flange, panel.plane, 0, _RIM_MM)
    name = f"Push button for a hole of {size.hole_mm:g} mm"
    fittings.buttons.append(model.buy(name, solid, "#3c424c", on=panel))
    nut = prism(without(flange, barrel), panel.plane, behind_mm - _NUT_MM, behind_mm)
    fittings.nuts.append(model.buy("Push button's nut (comes with it)", nut, on=panel))


def _soldered(model: Model, panel: Part, at: Point, opening: Opening, gap_mm: float) -> Bought:
    behind_mm, shaft = -panel.thickness_mm, circle(at, opening.size[0])
    foot_mm = behind_mm - gap_mm + _LEADS_MM
    if opening.kind == "led":
        colour = lamp_colour(opening.name)
        name = f"LED, {opening.size[0]:g} mm, {colour}"
        solid = prism(shaft, panel.plane, foot_mm, _LED_PROUD_MM)
        return model.buy(name, solid, svg.COLOURS[colour])
    body = prism(centred(at, *_SOCKET_BODY_MM), panel.plane, foot_mm, behind_mm)
    thread = prism(
        without(shaft, circle(at, 3.6)), panel.plane, foot_mm, behind_mm + _SOCKET_THREAD_MM
    )
    return model.buy("Socket, with its nut", body + thread, "#9aa1aa")
