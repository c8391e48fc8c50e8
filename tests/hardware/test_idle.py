"""Left alone, the cabinet leaves the buses nearly alone, and still feels whoever comes."""

import pytest

from rpi_games.kits.touch_screen.events import Touch
from rpi_games.machines.dual_line.events import Scan
from tests.hardware.bench import ADC_SENSORS, DRAWER, Bench

MOST_CALLS_A_SECOND = 250
SOON_IDLE = "".join(f"[{name}]\nidle-s = 20\n" for name in ("dual-line", "relay-moe", "connect4"))


def calls_a_second(rig, seconds=5):
    account = rig.sim.host.buses.time
    before = account.calls.total()
    rig.advance(seconds)
    return (account.calls.total() - before) / seconds


def test_the_buses_rest_after_a_boot_after_play_and_in_attract_mode(make_rig):
    rig = make_rig(SOON_IDLE)
    assert calls_a_second(rig) <= MOST_CALLS_A_SECOND
    rig.press("relay-moe.5")
    rig.hand("peg", socket="KF", colour="red")
    assert calls_a_second(rig, 1) > 1000
    rig.hand("unpeg")
    rig.advance(22)
    assert max(calls_a_second(rig) for _ in range(5)) <= MOST_CALLS_A_SECOND
    assert rig.sim.host.buses.time.calls["/dev/spidev0.0"] > 300  # the screen did invite play


@pytest.mark.parametrize(
    "config", ["[relay-moe]\n", "[relay-moe]\n" + DRAWER], ids=["spi", "mixed"]
)
def test_a_first_press_of_40_ms_is_felt_whenever_it_comes(make_rig, config):
    rig = make_rig(config)
    for late_ms in range(20):
        rig.advance(6 - rig.clock.time() % 1 + late_ms / 1000)
        square = 1 + late_ms % 2
        rig.press(f"relay-moe.{square}", hold_s=0.04)
        assert f"green-{square}" in rig.lamps("relay-moe"), late_ms
        rig.command("relay-moe", "new")


def test_a_first_press_lights_its_lamp_within_33_ms_of_its_last_bounce(make_rig):
    rig = make_rig("[relay-moe]")
    for late_ms in range(20):
        rig.advance(6 - rig.clock.time() % 1 + late_ms / 1000)
        rig.sim.hand("press", button="relay-moe.5", hold_s=0.1)
        rig.advance(0.004 + 0.033)
        assert "green-5" in rig.lamps("relay-moe"), late_ms
        rig.wait()
        rig.command("relay-moe", "new")


def test_blue_go_for_40_ms_commits_a_peg_that_no_scan_has_seen(make_rig):
    rig = make_rig("[dual-line]")
    rig.advance(2.05 - rig.clock.time() % 1)
    rig.sim.hand("peg", socket="KF", colour="red")
    rig.advance(0.1)
    rig.press("dual-line.blue-go", hold_s=0.04)
    rig.advance(0.4)
    assert rig.status("dual-line")["prompt"] == "place-blue-peg"


def test_a_first_touch_of_40_ms_is_felt():
    bench = Bench("[connect4]")
    for late_ms in range(20):
        bench.wait(1 - bench.clock.time() % 1 + late_ms / 1000)
        bench.hand("touch", x=100, y=100, hold_s=0.04)
        assert any(it.raw for it in bench.heard("connect4", Touch)), late_ms


@pytest.mark.parametrize("pause_s", [0.5, 9.5, 19.5, 19.62, 19.7, 21])
def test_a_peg_has_been_felt_by_the_time_that_the_hand_is_done(pause_s):
    bench = Bench("[dual-line]")
    for socket in ("KF", "LG"):
        bench.wait(pause_s)
        bench.hand("peg", socket=socket, colour="red")
        last = bench.heard("dual-line", Scan)[-1]
        assert last.readings[socket] == "red"
        assert bench.clock.time() - last.at_s >= 0.2


@pytest.mark.parametrize(
    "config", [SOON_IDLE, "[relay-moe]\n" + DRAWER, ADC_SENSORS], ids=["all", "i2c", "adc"]
)
def test_the_drivers_count_the_calls_that_the_buses_saw(make_rig, config):
    rig = make_rig(config)
    rig.advance(1)
    seen = {}
    for path, calls in rig.sim.host.buses.time.calls.items():
        bus = "i2c1" if "i2c" in path else f"spi{path[-3]}"
        seen[bus] = seen.get(bus, 0) + calls
    assert rig.cabinet.hardware.bus_calls() == seen
