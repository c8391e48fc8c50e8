"""The hand's manners, the saved world, and the real drivers on the whole."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from rpi_games.core.events import PartsChecked
from rpi_games.errors import BadInput
from rpi_games.hardware.cabinet import Hardware
from tests.sim.workbench import ADC_SENSORS, ALL, I2C_MOE, Workbench


@pytest.mark.parametrize(
    ("action", "arguments", "says"),
    [
        ("pres", {}, "Did you mean press"),
        ("press", {}, "press takes button, hold_s"),
        ("empty", {"self": 1}, "empty takes no arguments"),
        ("press", {"button": "relay-moe.10"}, "Did you mean relay-moe.1"),
        ("press", {"button": "relay-moe.1", "hold_s": float("nan")}, "from 0 to 600"),
        ("peg", {"socket": "ZZ", "colour": "red"}, "no socket 'ZZ'"),
        ("peg", {"socket": "LG", "colour": "green"}, "no peg colour"),
        ("drop", {"column": 8}, "from 1 to 7"),
        ("drop", {"column": 1.5}, "whole number"),
        ("drop", {"column": [1]}, "from 1 to 7"),
        ("cover", {"columns": 3}, "must be a list"),
        ("take", {"column": 1}, "no disc"),
        ("touch", {"x": 320, "y": 0}, "from 0 to 319"),
        ("fault", {"name": "connect4.jamm"}, "Did you mean connect4.jam"),
        ("fault", {"name": "jam"}, "Did you mean connect4.jam"),
        ("fault", {"name": "?"}, "^.{,80}$"),
        ("fault", {"name": "connect4.jam", "on": "off"}, "true or false"),
    ],
)
def test_bad_input_is_explained_and_moves_nothing(action, arguments, says):
    cabinet = Workbench().cabinet
    before = cabinet.scene()
    with pytest.raises(BadInput, match=says):
        cabinet.hand(action, **arguments)
    assert cabinet.scene() == before
    assert not cabinet.busy


def test_a_machine_that_is_not_built_is_not_there():
    cabinet = Workbench("[relay-moe]").cabinet
    assert cabinet.look() == {"lamps": [], "pegs": {}, "discs": [""] * 7}
    assert {it["name"].split(".")[0] for it in cabinet.faults()} == {"pi", "relay-moe"}
    with pytest.raises(BadInput, match="This cabinet has Relay Moe"):
        cabinet.hand("drop", column=1)
    with pytest.raises(BadInput, match="no screen"):
        cabinet.screenshot()


def test_the_world_is_as_it_was_left(tmp_path):
    path = tmp_path / "world.json"
    first = Workbench(seed=1, state_path=path)
    first.do("press", button="relay-moe.1")
    first.pulse("ramp", 1500)
    assert not path.exists()
    first.do("peg", socket="LG", colour="blue")
    first.do("drop", column=1)
    first.pulse("release", 2570, wait_s=0.25)  # the disc is still on the ramp
    first.fault("connect4.ramp-crooked")
    second = Workbench(seed=2, state_path=path)
    first.clock.advance(1)
    for key in ("pegs", "discs", "hopper", "faults"):
        assert second.cabinet.scene()[key] == first.cabinet.scene()[key]
    assert second.discs[0] == "ry"
    ramps = [it.cabinet.worlds["connect4"].mechanism.ramp for it in (first, second)]
    assert ramps[0].boundaries_us() == ramps[1].boundaries_us()


@pytest.mark.parametrize(
    "damage", [('"version": 1', '"version": 2'), ("}}", ""), ('"r"', '"x"'), ('"blue"', "7")]
)
def test_a_damaged_world_starts_anew_and_says_so(tmp_path, caplog, damage):
    path = tmp_path / "world.json"
    first = Workbench(state_path=path)
    first.do("drop", column=1)
    first.do("peg", socket="LG", colour="blue")
    path.write_text(path.read_text().replace(*damage))
    assert Workbench(state_path=path).discs == [""] * 7
    assert "starts anew" in caplog.text


def test_the_guide_names_every_fault():
    guide = Path(__file__).parents[2].joinpath("docs/simulator.md").read_text()
    table = guide.partition("| Of |")[2].partition("\n\n")[0]
    families = [re.sub("[A-Z]{2,}|N", ".+", it) for it in re.findall(r"`([\w-]+)`", table)]
    other_parts = """
        [strips.hall]
        [relay-moe.wiring.lamps]
        red-1 = "hall.0"
        [connect4.wiring]
        tone = "alsa"
        display.driver = "framebuffer"
        servos = { driver = "pca9685", probe-pin = "gpio12" }
        sensors = { kind = "break-beam", resistors = true }
        hopper.pin = "gpio14"
    """
    for text in (ALL, I2C_MOE, ADC_SENSORS, other_parts):
        for fault in Workbench(text).cabinet.faults():
            assert re.fullmatch("|".join(families), fault["name"].partition(".")[2]), fault


def start_drivers(bench):
    """Returns the list that fills with their events."""
    events, hardware = [], Hardware(bench.config, bench.host, bench.clock)
    for machine in bench.config.machines:
        hardware.panel(machine, bench.clock, events.append).start()
    bench.clock.advance(1)
    return events


def random_play(text, seed):
    bench, chance = Workbench(text, seed), random.Random(seed)
    events = start_drivers(bench)
    faults = [fault["name"] for fault in bench.cabinet.faults()]
    for _ in range(60):
        action, arguments = chance.choice(
            [
                ("fault", {"name": chance.choice(faults)}),
                ("press", {"button": f"relay-moe.{chance.randint(1, 9)}"}),
                ("peg", {"socket": "LG", "colour": chance.choice(["red", "blue", "none"])}),
                ("drop", {"column": chance.randint(1, 7)}),
            ]
        )
        with suppress(BadInput):
            bench.cabinet.hand(action, **arguments)
        bench.clock.advance(chance.uniform(0, 0.1))
        json.dumps(bench.cabinet.scene())
    for name in faults:
        bench.cabinet.hand("fault", name=name, on=False)
    bench.clock.advance(3)
    return bench, events


@pytest.mark.parametrize("text", [ALL, I2C_MOE, ADC_SENSORS], ids=["all", "i2c", "adc"])
def test_our_drivers_break_no_rule_and_the_same_seed_gives_the_same_events(text):
    bench, events = random_play(text, 1)
    assert bench.cabinet.violations == []
    assert not bench.cabinet.busy
    assert [it for it in events if isinstance(it, PartsChecked)][-1].faults == ()
    assert events == random_play(text, 1)[1] != random_play(text, 2)[1]
