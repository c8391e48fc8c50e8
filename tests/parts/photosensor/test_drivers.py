import random

import pytest

from rpi_games.parts.photosensor.events import Beam
from tests.hardware.bench import ADC_SENSORS, Bench
from tests.process import until

LOW = 'active = "low"\n'
ON_GPIO = ["[connect4]", "[connect4.wiring.sensors]\n" + LOW]
ON_ADC = [ADC_SENSORS, ADC_SENSORS + LOW]
every_wiring = pytest.mark.parametrize(
    "text", ON_GPIO + ON_ADC, ids=["gpio-high", "gpio-low", "adc-high", "adc-low"]
)


def beams(bench):
    return [(event.column, event.covered) for event in bench.heard("connect4", Beam)]


def quiet_bench(text):
    bench = Bench(text)
    assert beams(bench) == [(column, False) for column in range(1, 8)]
    return bench


def drop(bench, column):
    bench.hand("empty")
    bench.hand("drop", column=column, cover_s=0.008)


@every_wiring
def test_every_pulse_of_8_ms_is_seen(text):
    bench, chance = quiet_bench(text), random.Random(3)
    for _ in range(20):
        bench.wait(chance.random() / 50)
        drop(bench, column := chance.randint(1, 7))
        on, off = bench.heard("connect4", Beam)
        assert [(on.column, on.covered), (off.column, off.covered)] == [
            (column, True),
            (column, False),
        ]
        assert off.at_s - on.at_s == pytest.approx(0.008, abs=0.0021)


@every_wiring
def test_a_sensor_that_is_covered_at_the_start_is_reported_so(text):
    bench = Bench(text, faults=["connect4.sensor-6-blocked"])
    assert [column for column, covered in beams(bench) if covered] == [6]
    bench.wait(12)
    assert beams(bench) == []
    assert bench.faults("connect4") == ()
    bench.fault("connect4.sensor-6-blocked", False)
    assert beams(bench) == [(6, False)]


def test_a_stalled_loop_still_learns_when_each_edge_came():
    bench = quiet_bench("[connect4]")
    start_s = bench.clock.time()
    bench.cabinet.hand("cover", columns=[2], hold_s=0.008)
    bench.clock.sleep(0.7)
    bench.wait(0.1)
    times = [event.at_s - start_s for event in bench.heard("connect4", Beam)]
    assert times == pytest.approx([0, 0.008])


def test_ticks_from_another_epoch_keep_the_width_of_a_pulse():
    bench = quiet_bench("[connect4]")
    bench.hardware.pins.open().ticks = lambda: 1.7e9
    bench.cabinet.hand("cover", columns=[2], hold_s=0.008)
    bench.clock.sleep(0.3)
    bench.wait(0.1)
    on, off = bench.heard("connect4", Beam)
    assert off.at_s - on.at_s == pytest.approx(0.008)
    assert on.at_s == pytest.approx(bench.clock.time() - 0.1)


def test_an_edge_never_raises_on_the_librarys_thread(monkeypatch):
    bench = quiet_bench("[connect4]")

    def closed_loop(*arguments):
        raise RuntimeError("Event loop is closed")

    with monkeypatch.context() as patch:
        patch.setattr(bench.clock, "call_soon_threadsafe", closed_loop)
        bench.host.header.drive(16, True)
    assert beams(bench) == []
    bench.wait(1.1)
    assert beams(bench) == [(1, True)], "the lost edge is made up for"


def test_edges_end_with_the_scope_and_go_to_the_next_panel():
    bench = quiet_bench("[connect4]")
    bench.scopes["connect4"].close()
    drop(bench, 3)
    assert beams(bench) == []
    bench.start_panel("connect4")
    beams(bench)
    drop(bench, 3)
    assert beams(bench) == [(3, True), (3, False)]


@pytest.mark.parametrize("text", ON_ADC, ids=["high", "low"])
def test_the_threshold_follows_daylight_both_ways(text):
    bench = quiet_bench(text)
    for on in (True, False):
        bench.fault("connect4.ambient-light", on)
        for column in range(1, 8):
            bench.wait(2.5)
            drop(bench, column)
            assert beams(bench) == [(column, True), (column, False)]


def light(bench, counts):
    """Sudden light, which the simulator's dawn is too gentle for."""
    clear = bench.cabinet.worlds["connect4"].sensors._clear
    for column, change in counts.items():
        clear[column - 1] += change


def test_room_lights_going_out_cover_the_sensors_only_for_a_while():
    bench = quiet_bench(ADC_SENSORS)
    light(bench, dict.fromkeys(range(1, 8), 200))
    bench.wait(9)
    assert beams(bench) == [(column, True) for column in range(1, 8)]
    bench.wait(1.5)
    assert beams(bench) == [(column, False) for column in range(1, 8)]
    drop(bench, 4)
    assert beams(bench) == [(4, True), (4, False)]


def test_a_sunbeam_that_leaves_one_sensor_does_not_block_it_for_good():
    bench = quiet_bench(ADC_SENSORS)
    light(bench, {2: -200})
    bench.wait(4)
    light(bench, {2: 200})
    bench.wait(10.5)
    assert beams(bench) == [(2, True), (2, False)]


def test_a_dead_adc_leaves_screen_play_and_invents_no_disc():
    bench = quiet_bench(ADC_SENSORS + LOW)
    bench.fault("connect4.adc-missing")
    (fault,) = bench.faults("connect4")
    assert (fault.code, fault.part, fault.stops) == ("adc-silent", "sensors", False)
    assert beams(bench) == []
    bench.fault("connect4.adc-missing", False)
    assert beams(bench) == [(column, False) for column in range(1, 8)]


# The sampler's process finds this in place of spidev: a disc passes column 5 from its 20th look.
SPIDEV = """
import pathlib
class SpiDev:
    looks = 0
    def open(self, bus, select):
        assert (bus, select) == (1, 2)
    def xfer(self, frame):
        assert (self.max_speed_hz, self.mode, type(frame)) == (1_000_000, 0, tuple)
        channel = frame[1] >> 4 & 7
        self.looks += channel == 0
        if self.looks == 30:
            pathlib.Path(__file__).with_name("passed").touch()
        if pathlib.Path(__file__).with_name("fail").exists():
            raise OSError(5, "Input/output error")
        return (255, *(560 if channel == 4 and 20 <= self.looks < 24 else 330).to_bytes(2))
"""


def test_on_a_pi_a_process_samples_the_adc_while_the_loop_is_stalled(tmp_path, monkeypatch):
    (tmp_path / "spidev.py").write_text(SPIDEV)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    bench = Bench(ADC_SENSORS, start=False)
    bench.host.real_time = True
    bench.cabinet.worlds["connect4"].sensors._clear = [330] * 8
    bench.start()
    try:
        for _ in range(2):
            assert beams(bench) == [(column, False) for column in range(1, 8)]
            until((tmp_path / "passed").exists)
            bench.wait(0.03)
            on, off = bench.heard("connect4", Beam)
            assert (on.column, on.covered, off.column, off.covered) == (5, True, 5, False)
            assert off.at_s - on.at_s > 0.004
            (tmp_path / "fail").touch()
            (fault,) = until(lambda: bench.wait(0.02) or bench.faults("connect4"))
            assert (fault.code, "Input/output error" in str(fault.problem)) == (
                "sampler-ended",
                True,
            )
            for name in ("fail", "passed"):
                (tmp_path / name).unlink()
            until(lambda: bench.wait(0.02) or not bench.faults("connect4"))
            bench.wait(0.02)
    finally:
        bench.hardware.close()
