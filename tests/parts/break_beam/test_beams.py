"""Break-beams in the robot's columns."""

import random

import pytest

from rpi_games.config.load import parse_config
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.config import Connect4Wiring
from rpi_games.wiring.wiring_set import WiringSet
from tests.diagnose.test_doctor import problems
from tests.hardware.bench import Bench
from tests.kits.selftest.people import AtConnect4
from tests.machines.connect4.person import Person

ROBOT = "[connect4]\ntable-mb = 8\nthreads = 1\nlevel = 'easy'\n[connect4.wiring.sensors]\n"
OLD_WAY = ROBOT + "active = 'low'"
BEAMS = ROBOT + "kind = 'break-beam'\n"
RESISTORS = BEAMS + "resistors = true"
GOING_HIGH = BEAMS + "active = 'high'"
KINDS = {"pulled up": BEAMS, "with resistors": RESISTORS, "going high": GOING_HIGH}


def faults(rig):
    return [(it["code"], it["part"]) for it in rig.status()["faults"]]


def test_with_active_low_alone_an_open_collector_reads_as_covered_for_ever(make_rig):
    rig = make_rig(OLD_WAY)
    assert rig.status("connect4")["blocked"] == []
    rig.fault("connect4.sensors-open-collector")
    rig.advance(60)
    assert rig.status("connect4")["blocked"] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("config", "pull", "active"),
    [
        (ROBOT, "up", "high"),
        (OLD_WAY, "down", "low"),
        (BEAMS, "up", "low"),
        (RESISTORS, "down", "low"),
        (GOING_HIGH, "up", "high"),
    ],
)
def test_only_beams_change_which_way_the_pins_are_pulled(config, pull, active):
    bench = Bench(config)
    sensors = bench.config.wiring("connect4", Connect4Wiring).sensors
    assert {bench.host.header.pins[it].pull for it in sensors.pins} == {pull}
    assert sensors.active == active


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_seen_as_it_falls(make_rig, seed):
    rig = make_rig([*KINDS.values()][seed], seed)
    person, chance = Person(rig), random.Random(seed)
    person.finish_game(
        lambda *_: chance.choice([n + 1 for n in range(7) if len(person.grid[n]) < 6])
    )
    assert rig.status("connect4")["result"]
    assert (rig.status("connect4")["discs"], faults(rig)) == (rig.look()["discs"], [])
    assert rig.replays_exactly()


@pytest.mark.parametrize(("cover_s", "seen"), [(0.008, True), (0.0045, True), (0.0035, False)])
def test_a_slow_receiver_shortens_a_pulse_and_the_briefest_disc_still_counts(
    make_rig, cover_s, seen
):
    rig = make_rig(BEAMS)
    rig.hand("drop", column=2, cover_s=cover_s)
    assert rig.status("connect4")["discs"][1] == "r" * seen


@pytest.mark.parametrize(
    ("config", "fault"),
    [(BEAMS, "emitter-dead"), (RESISTORS, "unplugged"), (GOING_HIGH, "unplugged")],
)
def test_a_beam_that_stays_broken_is_named_and_clears_by_itself(make_rig, config, fault):
    rig = make_rig(config)
    rig.fault(f"connect4.sensor-5-{fault}")
    rig.advance(4)
    assert faults(rig) == [("connect4.sensor-blocked", "sensor-5")]
    assert "lenses" in rig.status()["faults"][0]["message"]
    rig.fault(f"connect4.sensor-5-{fault}", on=False)
    rig.advance(1)
    assert faults(rig) == []


def test_without_a_resistor_an_unplugged_receiver_is_named_when_it_misses_a_disc(make_rig):
    rig = make_rig(BEAMS)
    rig.drop(1)
    aim = next(rig.status("connect4")["aim"] for _ in range(99) if _aiming(rig))
    rig.fault(f"connect4.sensor-{aim}-unplugged")
    rig.wait()
    Person(rig).tap("fell")
    assert faults(rig) == [("connect4.sensor-dead", f"sensor-{aim}")]
    assert "receiver's plug" in rig.status()["faults"][0]["message"]
    rig.fault(f"connect4.sensor-{aim}-unplugged", on=False)
    rig.drop(aim)
    rig.wait()
    assert faults(rig) == []


def _aiming(rig):
    rig.advance(0.05)
    return rig.status("connect4")["aim"]


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
@pytest.mark.parametrize(
    ("config", "mistake", "code", "words"),
    [
        (OLD_WAY, "sensors-open-collector", "sensors-not-pulled-up", 'kind = "break-beam"'),
        (RESISTORS, "resistors-missing", "sensors-not-pulled-up", "resistors = false"),
        (BEAMS, "emitters-unplugged", "sensors-inverted", "beams' supply"),
        (RESISTORS, "emitters-unplugged", "sensors-inverted", "beams' supply"),
        (BEAMS, "sensor-3-emitter-dead", "sensor-covered", "face each other"),
        (RESISTORS, "sensor-3-unplugged", "sensor-covered", "column 3 on gpio18"),
    ],
)
def test_doctor_names_each_mistake_and_nothing_else(config, mistake, code, words, running):
    bench = Bench(config, faults=[f"connect4.{mistake}"], start=False)
    ((found, text),) = problems(bench, running)
    assert (found, words in text, "trimmer" in text) == (code, True, False)


@pytest.mark.parametrize("kind", KINDS)
def test_doctor_passes_sound_beams(kind):
    assert problems(Bench(KINDS[kind], start=False)) == []


def test_comparators_that_are_all_low_are_not_taken_for_beams():
    blocked = [f"connect4.sensor-{n}-blocked" for n in range(1, 8)]
    ((code, text),) = problems(Bench(OLD_WAY, faults=blocked, start=False))
    assert (code, 'active = "high"' in text) == ("sensors-inverted", True)


def test_the_sensors_work_on_after_doctor_has_tried_their_pull(make_rig):
    rig = make_rig(RESISTORS)
    rig.fault("connect4.resistors-missing")
    found = examine(rig.cabinet.config, rig.cabinet.host, rig.cabinet.hardware)
    assert "sensors-not-pulled-up" in [it["code"] for it in found]
    rig.fault("connect4.resistors-missing", on=False)
    rig.advance(5)
    rig.drop(2)
    assert rig.status("connect4")["discs"][1] == "r"


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        (None, []),
        ("sensor-4-unplugged", [("Sensor 4 saw nothing.", "Check the receiver's plug")]),
        ("sensor-2-emitter-dead", [("Sensor 2 stays covered.", "Look for a stuck disc, or")]),
    ],
)
def test_the_self_test_gives_cures_that_fit_beams(make_rig, mistake, expected):
    rig = make_rig(BEAMS)
    if mistake:
        rig.fault(f"connect4.{mistake}")
    person = AtConnect4(rig)
    person.whole_test()
    assert [(it["problem"], it["cure"][:25]) for it in person.progress["findings"]] == expected


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("kind = 'break-beam'\nadc = 'spi1.0'", "Take adc out"),
        ("resistors = true", 'Set kind = "break-beam"'),
        ("kind = 'beam'", "break-beam"),
    ],
)
def test_keys_that_do_not_go_together_are_refused_with_the_cure(keys, words):
    with pytest.raises(BadInput, match=words):
        parse_config(ROBOT + keys)


def test_the_parts_list_has_beams_in_place_of_comparators_and_nothing_of_them_is_on_5_v():
    drawn = WiringSet(parse_config(RESISTORS))
    items = drawn.netlist.items
    assert [count for it, count in items.items() if "break-beam" in it] == [7, 7]
    assert items["Resistor, 4.7 kΩ"] == 7
    assert not [it for it in items if "LM339" in it or "RPR-220" in it]
    beams = [it for name, it in drawn.netlist.parts.items() if name.startswith("beam")]
    rails = {net.name for it in beams for net in it.nets.values() if net.gpio is None}
    assert rails == {"3.3 V", "GND"}
    assert "GPIO18, header pin 12" in drawn.files["beams.svg"]
