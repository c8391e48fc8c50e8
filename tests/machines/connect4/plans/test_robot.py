"""The robot, put together in 3D from its cut parts."""

import tomllib

import pytest
from shapely import Polygon

from rpi_games.config.load import parse_config
from rpi_games.machines.connect4.mechanism import chute, geometry, hopper, pulses, release
from rpi_games.machines.connect4.mechanism.design import Design
from rpi_games.machines.connect4.plans import columns
from rpi_games.machines.connect4.plans.layout import design_for
from rpi_games.machines.connect4.plans.robot import config_text, robot
from rpi_games.plans import checks
from rpi_games.plans.choices import Choices
from rpi_games.plans.plan_set import PlanSet
from rpi_games.plans.shapes import centred, rectangle

REFERENCE = parse_config("[connect4]")
SIZES = {
    "the defaults": Choices(),
    "thin sheet, small discs, no kerf": Choices(2.5, 0, disc_mm=28, acrylic_mm=3, horn_mm=10),
    "4 mm, a wide kerf, break-beams": Choices(4, 0.4, servo_mm=(44, 22), break_beams=True),
    "6 mm, big discs": Choices(6, 0.25, (700, 500), disc_mm=36, horn_mm=22),
    "the thickest discs, and so the widest slots": Choices(4.9),
    "6 mm, all else as it comes": Choices(6),
}


@pytest.mark.parametrize("sizes", SIZES)
def test_it_goes_together_and_every_part_bears_its_number(sizes):
    model = robot(REFERENCE, SIZES[sizes])
    assert checks.problems(model) == []
    assert not [it.name for it in PlanSet(model).main.kinds if it.label.is_empty]


def test_the_cut_parts_have_the_shapes_that_the_physics_uses():
    model, design = robot(REFERENCE, Choices()), Design()
    for name, outline in {
        "Left hopper wall": hopper.left_wall(design),
        "Right hopper wall": hopper.right_wall(design),
        "Wheel": geometry.placed(release.wheel(design), at=release.axle(design)),
        "Left chute wall": geometry.placed(chute.walls(design)[0], at=design.pivot),
    }.items():
        edge = Polygon(model.named(name)[0].outline.exterior)
        assert (edge ^ Polygon(outline)).area < 0.5, name
    assert (
        len(model.named("Red disc")) == len(model.named("Yellow disc")) == 21 * design.disc_layers
    )


def test_spoilt_parts_are_found():
    model, design = robot(REFERENCE, Choices()), Design()
    (wall,), (guard,), (slide,) = map(model.named, ("Left hopper wall", "Guard", "Slide"))
    wall.extend(centred(hopper.Track(design).at(300, design.bore / 2), 20, 8))
    slide.extend(rectangle(-5, -10, 5, 20))
    model.named("Rib")[1].extend(rectangle(0, 300, 15, design.pivot[1] - 90))
    guard.cut(centred((0, design.pivot[1] - 60), 40, 8))
    for foot in model.named("Rubber foot, self-adhesive, about 12 × 4 mm"):
        foot.solid = foot.solid.scale((1, 0.5, 1))

    built = checks.Built(model)
    found = " ".join([*checks.travel(built), *checks.passages(built), *model.checks[0](model)])
    for complaint in (
        "Left hopper wall blocks the hopper's track",
        "Slide blocks column 4's way into the tray",
        "The chute does not clear Rib",
        "reaches a part that a servo moves",
        "tips over",
    ):
        assert complaint in found


@pytest.mark.parametrize("sizes", SIZES)
def test_its_config_gives_its_own_pulses_and_moves_no_servo_yet(sizes):
    design = design_for(SIZES[sizes])
    settings = parse_config(config_text(design)).machines["connect4"].robot
    assert list(settings.columns_us) == pulses.robot_keys(design)["columns-us"]
    assert (settings.mechanism, settings.end_stops_confirmed) == ("chute", False)


def test_servos_that_turn_the_other_way_get_the_mirror_image_of_every_pulse():
    files = robot(REFERENCE, Choices()).files
    usual, mirrored = (
        parse_config(files[it]).machines["connect4"].robot
        for it in ("config.toml", "config-clockwise.toml")
    )
    for a, b in (
        *zip(usual.columns_us, mirrored.columns_us, strict=True),
        (usual.release_closed_us, mirrored.release_closed_us),
        (usual.release_open_us, mirrored.release_open_us),
    ):
        assert a + b == 2 * pulses.CENTRE_US


def test_the_default_sizes_need_only_the_mechanisms_name():
    keys = tomllib.loads(config_text(Design()))["connect4"]["robot"]
    assert keys == {"mechanism": "chute", "end-stops-confirmed": False}


def test_the_sensor_strip_is_used_only_where_its_pitch_suits():
    assert all(columns.strip_fits(Design(it)) for it in (2.5, 3, 4, 6))
    assert not columns.strip_fits(Design(4, 36))


@pytest.mark.parametrize(("driver", "warned"), [("ili9341", False), ("framebuffer", True)])
def test_another_screen_is_told_that_the_desk_does_not_fit_it(driver, warned):
    model = robot(parse_config(f"[connect4.wiring.display]\ndriver = '{driver}'"), Choices())
    assert ["2.8 inches" in it and driver in it for it in model.cautions] == [True] * warned
