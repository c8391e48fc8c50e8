"""The ramp, the hopper, the discs and the safety rules, worked by bare pulses."""

import pytest

from rpi_games.errors import BadInput
from tests.sim.workbench import ADC_SENSORS, Workbench

COLUMNS_US = (1500, 1175, 1100, 1050, 1000, 950, 900)
SENSOR_PINS = (16, 17, 18, 22, 23, 27, 4)


@pytest.fixture
def bench():
    return Workbench("[connect4]")


def landing(bench, pulse_us):
    bench.do("empty")
    bench.do("refill")
    bench.pulse("ramp", pulse_us)
    bench.release_disc()
    return bench.discs.index("y") + 1


def test_the_column_follows_from_the_pulse(bench):
    assert [landing(bench, pulse_us) for pulse_us in COLUMNS_US] == [1, 2, 3, 4, 5, 6, 7]
    assert [landing(bench, pulse_us) for pulse_us in (1700, 1040, 1012, 700)] == [1, 4, 5, 7]
    assert bench.cabinet.violations == []
    assert not bench.cabinet.busy


def test_a_ramp_may_run_the_other_way():
    bench = Workbench("[connect4.robot]\ncolumns-us = [900, 1000, 1100, 1200, 1300, 1400, 1500]")
    assert [landing(bench, pulse_us) for pulse_us in (900, 1200, 1500)] == [1, 4, 7]
    assert bench.cabinet.scene()["ramp_column"] == pytest.approx(7, abs=0.05)


def test_the_ramp_takes_time_and_stops_when_its_pulses_do(bench):
    bench.pulse("ramp", 900, wait_s=0.06)
    assert bench.cabinet.busy
    bench.pulse("ramp", 0)
    assert 2 < bench.cabinet.scene()["ramp_column"] < 4


def test_the_ramp_covers_the_columns_short_of_its_aim(bench):
    bench.pulse("ramp", 1050)
    with pytest.raises(BadInput, match="covers column 3"):
        bench.do("drop", column=3)
    bench.do("drop", column=4)
    bench.do("drop", column=5, colour="yellow")
    assert bench.discs == ["", "", "", "r", "y", "", ""]


def test_a_crooked_ramp_differs_by_seed_within_its_limits_and_has_play():
    offsets = []
    for seed in range(30):
        bench = Workbench("[connect4]", seed)
        bench.fault("connect4.ramp-crooked")
        ramp = bench.cabinet.worlds["connect4"].mechanism.ramp
        *_, left, right, _, _ = ramp.boundaries_us()
        offsets.append((left + right) / 2 - 1050)
        assert 45 - 16 <= left - right <= 55 + 16
        angles = []
        for start_us in (1700, 700):
            bench.pulse("ramp", start_us)
            bench.pulse("ramp", 1050)
            angles.append(ramp.angle_us)
        assert 10 <= angles[0] - angles[1] <= 30
    assert -158 <= min(offsets) < -100 < 100 < max(offsets) <= 158


def test_a_drifting_ramp_misses_in_the_end(bench):
    bench.fault("connect4.ramp-drift")
    columns = [landing(bench, 1050) for _ in range(80)]
    assert set(columns[:20]) == {4}
    assert set(columns[-5:]) == {5}


def test_the_hopper_runs_out_and_a_full_column_overflows(bench):
    edges = bench.edges(16)
    for _ in range(21):
        seen = len(edges)
        bench.release_disc()
        assert len(edges) > seen
    seen = len(edges)
    bench.release_disc()
    assert len(edges) == seen
    assert (bench.discs[0], bench.cabinet.scene()["hopper"]) == ("yyyyyy", 0)


def test_only_a_whole_stroke_of_the_release_frees_a_disc(bench):
    bench.pulse("release", 2570, wait_s=0.1)
    bench.pulse("release", 1000)
    assert bench.discs[0] == ""
    for pulse_us in (2570, 2000, 2570):
        bench.pulse("release", pulse_us)
    assert bench.discs[0] == "y"


def test_discs_cover_their_sensor_for_8_to_80_ms_in_one_or_several_pulses(bench):
    edges, counts = bench.edges(22), set()
    for _ in range(300):
        bench.do("drop", column=4)
        assert 0.008 <= edges[1][0] - edges[0][0] <= edges[-1][0] - edges[0][0] <= 0.080
        counts.add(len(edges) // 2)
        edges.clear()
    assert counts == {1, 2, 3}


@pytest.mark.parametrize(
    ("fault", "discs", "seen", "stays_on"),
    [
        ("jam", {}, [], True),
        ("servo-power-off", {}, [], True),
        ("hopper-empty", {}, [], False),
        ("misdrop", {4: "y"}, [4], True),
        ("double-release", {3: "yy"}, [3], False),
        ("missed-disc", {3: "y"}, [], False),
        ("sensor-3-dead", {3: "y"}, [], True),
        ("sensor-3-blocked", {3: "y"}, [], True),
        ("sensors-swapped", {3: "y"}, [4], True),
    ],
)
def test_faults_of_a_drop_into_column_3(bench, fault, discs, seen, stays_on):
    bench.fault(f"connect4.{fault}")
    edges = [bench.edges(pin) for pin in SENSOR_PINS]
    bench.pulse("ramp", 1100)
    bench.release_disc()
    assert {column: it for column, it in enumerate(bench.discs, 1) if it} == discs
    assert [column for column, it in enumerate(edges, 1) if it] == seen
    assert bool(bench.cabinet.scene()["faults"]) == stays_on


def test_a_misdrop_from_column_7_goes_left(bench):
    bench.fault("connect4.misdrop")
    assert landing(bench, 900) == 6


def test_a_late_disc_falls_where_the_ramp_points_by_then(bench):
    bench.fault("connect4.late-disc")
    bench.release_disc()
    assert [flight["phase"] for flight in bench.cabinet.scene()["flights"]] == ["rolling"]
    bench.pulse("ramp", 1000, wait_s=4)
    assert bench.discs == ["", "", "", "", "y", "", ""]


def test_a_phantom_fires_a_sensor_and_leaves_no_disc(bench):
    edges = [bench.edges(pin) for pin in SENSOR_PINS]
    bench.fault("connect4.phantom-disc")
    assert sum(map(bool, edges)) == 1
    assert bench.discs == [""] * 7


def test_swapped_servos_get_each_others_pulses(bench):
    bench.fault("connect4.servos-swapped")
    bench.pulse("ramp", 1100)
    assert [bench.cabinet.scene()[key] for key in ("ramp_us", "release_us")] == [None, 1100]


def test_breaches_of_the_safety_rules_are_recorded(bench):
    bench.pulse("release", 1000)
    bench.pulse("ramp", 1751)
    bench.pulse("ramp", 900, wait_s=0.01)
    bench.pulse("release", 2570, wait_s=1)
    bench.cabinet.hand("cover", columns=[2], hold_s=2)
    bench.clock.advance(0.1)
    bench.pulse("release", 1000)
    bench.pulse("ramp", 1500, wait_s=2)
    bench.fault("connect4.sensor-5-blocked")
    bench.pulse("ramp", 1000)
    assert bench.cabinet.violations == [
        "the ramp got 1751 µs, beyond its end stops",
        "the release started while the other servo was moving",
        "the ramp started while sensor 2 was covered",
    ]


@pytest.mark.parametrize(("active", "sign"), [("high", 1), ("low", -1)])
def test_daylight_moves_an_analogue_sensor_further_than_a_disc_does(active, sign):
    bench = Workbench(f'{ADC_SENSORS}active = "{active}"')
    spi = bench.spi(1, 0)

    def level():
        _, high, low = spi.xfer([1, 0xA0, 0])
        return sign * ((high & 3) << 8 | low)

    clear = level()
    bench.fault("connect4.ambient-light")
    assert level() == pytest.approx(clear, abs=6)
    bench.clock.advance(20)
    in_daylight = level()
    bench.cabinet.hand("cover", columns=[3])
    bench.clock.advance(0.1)
    assert in_daylight + 200 < level() < clear
