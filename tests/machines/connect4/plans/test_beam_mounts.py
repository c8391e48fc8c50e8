"""The robot's plans for a config that has break-beams."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.plans import beams
from rpi_games.machines.connect4.plans.robot import robot
from rpi_games.plans import checks
from rpi_games.plans.choices import Choices
from rpi_games.plans.plan_set import PlanSet
from rpi_games.plans.shapes import rectangle


def config(discs=5):
    keys = f"sensors.kind = 'break-beam'\nhopper = {{pin = 'gpio2', discs = {discs}}}"
    return parse_config(f"[connect4.wiring]\n{keys}")


@pytest.mark.parametrize(
    ("choices", "discs"),
    [
        (Choices(), 5),
        (Choices(2.5, 0, disc_mm=28, acrylic_mm=3, horn_mm=10), 5),
        (Choices(6, 0.25, (700, 500), disc_mm=36, horn_mm=22), 5),
        (Choices(4, 0.4), 9),
    ],
)
def test_it_goes_together_and_the_beam_meets_the_disc_that_the_config_names(choices, discs):
    model = robot(config(discs), choices)
    assert checks.problems(model) == []
    assert "trimmer" not in PlanSet(model).texts()["README.md"].lower()
    assert [len(model.named(it)) for it in (beams.EMITTER, beams.RECEIVER)] == [7, 7]

    (beam,) = (it for it in model.passages if it.name == "the hopper's beam")
    layers = len(model.named("Yellow disc")) // 21
    queue = model.named("Yellow disc")[5 * layers :: layers]  # five lie in the grid
    assert checks.Built(model).struck(beam.solid, queue) == [queue[discs - 1]]


def test_a_hole_that_is_left_out_is_found():
    model = robot(config(), Choices())
    for name in ("Band", "Guard"):
        (part,) = model.named(name)
        left, bottom, right, top = part.outline.bounds
        part.extend(rectangle(left + 12, bottom + 12, right - 12, top - 2))
    found = " ".join(checks.passages(checks.Built(model)))
    assert "Band blocks the beam of column 4" in found
    assert "Guard blocks the hopper's beam" in found


def test_a_place_with_no_room_is_refused_with_the_setting():
    with pytest.raises(BadInput, match=r"no room for a sensor at disc 2. Set discs under"):
        robot(config(2), Choices())


def test_the_mounts_need_no_further_sheet():
    sheets = PlanSet(robot(config(), Choices())).main.sheets
    assert sum("plywood" in it for it in sheets) == 8
