"""A broken plug-in stops only itself, in the config, the simulator, doctor, park and drawings."""

import pytest

from rpi_games.config.load import all_machines, parse_config
from rpi_games.config.starter import starter_config
from rpi_games.core.effects import Lamps
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput
from rpi_games.hardware.parking import park
from rpi_games.wiring.wiring_set import WiringSet
from tests.hardware.bench import Bench
from tests.rig import ALL_MACHINES
from tests.sim.workbench import Workbench

BOTH = "[relay-moe]\n[odd]\n"


def problems(bench):
    found = examine(bench.config, bench.host, bench.hardware)
    return [(it["code"], it["part"]) for it in found if not it["ok"]]


@pytest.mark.parametrize("spec", ["Absent", "NoSection", "BadReference"])
def test_one_that_cannot_be_loaded_is_left_out_and_reported_everywhere(stranger, spec):
    stranger(spec)
    bench = Bench(BOTH + "[expanders.nim-lamps]\naddress = 0x26")
    assert (list(bench.config.machines), list(bench.config.broken)) == (["relay-moe"], ["odd"])
    assert problems(bench) == [("machine-broken", "odd")]
    bench.panels["relay-moe"].show(Lamps((("draw",),)))
    bench.crash()
    assert (park(bench.config, bench.host), bench.lit()) == ([bench.config.broken["odd"]], set())
    assert "The machine odd cannot be loaded" in WiringSet(bench.config).readme()


def test_it_may_be_the_only_one(stranger):
    stranger("NoSection")
    bench = Bench("[odd]")
    assert problems(bench) == [("machine-broken", "odd")]
    assert "RuntimeError: oops" in WiringSet(bench.config).readme()


@pytest.mark.parametrize("spec", ["Absent", "BadReference", "Squatter", "EarlySquatter"])
def test_a_config_that_does_not_name_it_is_as_it_was(stranger, spec):
    own_chip = '[relay-moe.wiring.lamps]\ndraw = "nim-lamps.A0"\n[expanders.nim-lamps]\naddress = 1'
    before = parse_config(ALL_MACHINES), parse_config(own_chip), starter_config(["dual-line"])
    stranger(spec)
    after = parse_config(ALL_MACHINES), parse_config(own_chip), starter_config(["dual-line"])
    assert after == before
    assert after[1].chips["nim-lamps"].place == "spi1.0 address 1"


def test_one_that_clashes_is_a_mistake_in_a_file_and_a_fault_in_the_simulators_own(stranger):
    stranger("Squatter")
    with pytest.raises(BadInput, match="address 2 is already used"):
        parse_config(BOTH)
    config = parse_config(all_machines(), lenient=True)
    assert list(config.machines) == ["dual-line", "relay-moe", "connect4", "nim"]
    assert "is already used by" in str(config.broken["odd"].message)


def test_the_last_good_config_outlasts_a_machine_that_was_uninstalled():
    text = '[relay-moe]\nlevel = "B"\n[gone]\n[expanders.gone-lamps]\naddress = 0x26'
    with pytest.raises(BadInput, match="no table 'gone'"):
        parse_config(text)
    config = parse_config(text, lenient=True)
    assert (config.machines["relay-moe"].level, list(config.machines)) == ("B", ["relay-moe"])
    assert "gone is not installed" in str(config.broken["gone"].message)


@pytest.mark.parametrize("text", ["", "version = 2\n[nim]", '[relay-moe]\n[pi]\npins = "x"'])
def test_leniency_does_not_cover_the_cabinets_own_mistakes(text):
    with pytest.raises(BadInput):
        parse_config(text, lenient=True)


def test_the_simulator_goes_on_without_its_world(stranger):
    stranger("NoWorld")
    bench = Workbench(BOTH)
    assert [(it.code, it.part) for it in bench.cabinet.broken.values()] == [
        ("machine-broken", "odd")
    ]
    bench.do("hold", button="relay-moe.5")
    assert bench.cabinet.scene()["pressed"] == ["relay-moe.5"]
    assert bench.cabinet.look() == {"lamps": [], "pegs": {}, "discs": [""] * 7}


@pytest.mark.parametrize("spec", ["NoChecks", "FailingCheck"])
def test_doctor_goes_on_without_its_checks(stranger, spec):
    stranger(spec)
    bench = Bench(BOTH, faults=["relay-moe.button-7-stuck"])
    assert sorted(problems(bench)) == [("button-closed", "relay-moe.7"), ("machine-broken", "odd")]


def test_drawings_that_fail_half_way_leave_no_parts_in_the_list(stranger):
    stranger("HalfDrawn")
    plans = WiringSet(parse_config(BOTH))
    assert (list(plans.broken), plans.title) == (["odd"], "Relay Moe")
    assert "Gizmo" not in plans.readme()
    assert "relay-moe-card.svg" in plans.files
