"""The cases of Dual Line and Relay Moe, put together in 3D."""

import math
from collections import Counter

import pytest
from shapely import Polygon

from rpi_games.config.load import parse_config
from rpi_games.core import installed
from rpi_games.errors import BadInput
from rpi_games.kits.case import shell
from rpi_games.plans.checks import Built, overlaps, problems
from rpi_games.plans.choices import Choices
from rpi_games.plans.shapes import grown
from rpi_games.plans.solids import mesh


def build(machine, keys="", **sizes):
    config = parse_config(f"[{machine}.wiring]\n{keys}")
    return installed.machines()[machine].plans()(config, Choices(**sizes))


def part(model, name):
    return next(it for it in model.parts if it.name == name)


def holes(model, name):
    return [Polygon(it) for it in part(model, name).outline.interiors]


@pytest.mark.parametrize("machine", ["dual-line", "relay-moe"])
@pytest.mark.parametrize(
    ("thickness_mm", "kerf_mm", "button_mm", "lamp_mm"),
    [(2.5, 0.05, 16, 3), (3, 0.15, 12, 5), (3.2, 0.3, 24, 8), (6, 0.15, 30, 5)],
)
def test_it_fits_together(machine, thickness_mm, kerf_mm, button_mm, lamp_mm):
    keys = f"button-mm = {button_mm}\nlamp-mm = {lamp_mm}"
    assert problems(build(machine, keys, thickness_mm=thickness_mm, kerf_mm=kerf_mm)) == []


def test_the_holes_follow_the_config():
    panel = holes(build("relay-moe", "button-mm = 24\nlamp-mm = 8"), "Panel")
    round_ones = (it for it in panel if it.area > 0.95 * it.length**2 / (4 * math.pi))
    diameters = Counter(round(it.bounds[2] - it.bounds[0], 1) for it in round_ones)
    assert diameters == {24.2: 11, 8.2: 21, 3.2: 4}


@pytest.mark.parametrize(("thickness_mm", "panel_mm"), [(3.2, 3.2), (6, 3)])
def test_the_sockets_stand_far_enough_out_of_the_panel_for_their_nuts(thickness_mm, panel_mm):
    model = build("dual-line", thickness_mm=thickness_mm)
    panel = part(model, "Panel")
    corners = mesh(model.named("Socket, with its nut")[0].solid)[0]
    assert max(map(panel.plane.height, corners)) > 1.2
    assert (panel.thickness_mm, part(model, "Floor").thickness_mm) == (panel_mm, thickness_mm)


def test_a_circuit_board_that_outgrows_the_case_is_found(monkeypatch):
    monkeypatch.setattr("rpi_games.wiring.shapes.PLUG_MM", 70)
    found = " ".join(overlaps(Built(build("dual-line"))))
    assert "Back and Circuit board (wiring/boards/dual-line) overlap" in found


def test_an_option_of_the_robots_is_refused():
    with pytest.raises(BadInput, match="no use for --disc-mm"):
        build("relay-moe", disc_mm=30)


def test_no_vent_lets_a_childs_finger_in():
    model = build("dual-line")
    for name in ("Left side", "Right side", "Back"):
        vents = holes(model, name)
        assert sum(it.area for it in vents) > 500
        assert all(grown(it, -2.5).is_empty for it in vents)


def test_a_front_too_low_for_arcade_buttons_is_found(monkeypatch):
    monkeypatch.setattr(shell, "_FRONT_MM", 42)
    assert problems(build("relay-moe")) == []
    assert "Floor and Push button" in " ".join(problems(build("relay-moe", "button-mm = 30")))


@pytest.mark.parametrize("lamp_mm", [3, 8])
def test_a_strips_leds_take_the_plain_ones_place_and_a_shared_one_has_one_hole(lamp_mm):
    lamps = 'red-1 = "hall.0", green-1 = "hall.0", red-2 = "hall.1", green-2 = "hall.2"'
    model = build("relay-moe", f"lamp-mm = {lamp_mm}\nlamps = {{{lamps}}}\n[strips.hall]")
    bought = Counter(it.name.partition(",")[0] for it in model.items)
    assert (bought["LED of the strip"], bought["LED"]) == (3, 17)
    assert len(holes(model, "Panel")) == len(holes(build("relay-moe"), "Panel")) - 1
    assert "The strip" in [it.title for it in model.steps]
    assert problems(model) == []
