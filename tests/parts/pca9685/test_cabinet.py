"""The board in a running cabinet: a game, `doctor`, the self-test, the config and the drawings."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput
from rpi_games.hardware.cabinet import Hardware
from rpi_games.machines.connect4.sim.ramp import RampBuild
from rpi_games.wiring.wiring_set import WiringSet
from tests.hardware.bench import Bench
from tests.kits.selftest.people import AtConnect4
from tests.machines.connect4.eyes import mechanism
from tests.machines.connect4.person import Person
from tests.machines.connect4.ramps import calibrate, miss_rate
from tests.parts.pca9685.board import BOARD, another_program, chip_of
from tests.wiring.test_circuit import trace

FAULT = "connect4.servo-board-"
PROBE = BOARD + 'probe-pin = "gpio12"\n'


def doctor(bench):
    """What it says of the servos, by code."""
    bench.host.sleep = bench.clock.advance
    if not hasattr(bench, "hardware"):
        bench.hardware = Hardware(bench.config, bench.host, bench.clock)
    findings = examine(bench.config, bench.host, bench.hardware, ())
    assert (bench.pulses(), bench.cabinet.violations) == ((None, None), [])
    return {it["code"]: it for it in findings if it["part"] == "servos" or not it["ok"]}


def wrong(bench):
    return [code for code, it in doctor(bench).items() if not it["ok"]]


@pytest.mark.parametrize("running", [False, True])
def test_doctor_measures_the_oscillator_and_names_the_setting(running):
    bench = Bench(PROBE, faults=[FAULT + "fast"], start=running)
    bench.wait(2)
    finding = doctor(bench)["servo-board-oscillator"]
    assert "26.25 MHz, so a pulse of 2000 µs lasts 1905" in finding["message"]
    assert "oscillator-mhz = 26.25" in finding["cure"]
    assert bool(chip_of(bench).pulse_us(15)) == running

    bench = Bench(PROBE + "oscillator-mhz = 26.25", start=running)
    bench.wait(2)
    assert "26.25 MHz" in doctor(bench)["oscillator"]["message"]
    bench.fault(FAULT + "probe-loose")
    bench.wait(2)
    assert wrong(bench) == ["servo-board-probe"]


def test_doctor_doubts_an_oscillator_until_it_is_stated_or_measured():
    assert doctor(Bench(BOARD))["oscillator-unknown"]["ok"]
    assert "Ask again" in doctor(Bench(PROBE))["oscillator-unknown"]["message"]
    assert "oscillator-unknown" not in doctor(Bench(BOARD + "oscillator-mhz = 25"))


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize(
    ("fault", "code"), [("missing", "silent"), ("address", "address"), ("taken", "taken")]
)
def test_doctor_names_each_fault_once(fault, code, running):
    bench = Bench(BOARD, faults=[FAULT + fault], start=running)
    bench.wait(0.1)
    assert wrong(bench) == [f"servo-board-{code}"]


def test_doctor_counts_brown_outs_and_names_another_programs_channels():
    bench = Bench(BOARD, start=False)
    another_program(bench, 60)
    bench.start()
    assert "Channel 7 of" in doctor(bench)["servo-board"]["message"]
    for _ in range(2):
        bench.fault(FAULT + "reset")
        bench.wait(1)
    assert "2 times" in doctor(bench)["servo-board-brown-out"]["message"]


def test_the_robot_plays_on_when_its_board_is_plugged_back(make_rig):
    rig = make_rig(BOARD)
    rig.drop(4)
    rig.wait()
    rig.fault(FAULT + "missing")
    rig.advance(1)
    rig.drop(1)
    rig.advance(10)
    assert "servo-board-silent" in rig.fault_codes()
    assert "".join(rig.look()["discs"]).count("y") == 1
    rig.fault(FAULT + "missing", False)
    rig.advance(10)
    assert rig.sim.scene()["ramp_us"] is None, "nothing moves until somebody is there"
    rig.touch(*rig.status("connect4")["buttons"]["retry"])
    rig.wait()
    assert (rig.fault_codes(), "".join(rig.look()["discs"]).count("y")) == ([], 2)
    assert rig.status("connect4")["discs"] == rig.look()["discs"]
    assert rig.replays_exactly()


def test_its_steps_are_fine_enough_to_calibrate_a_crooked_chute(make_rig):
    rig = make_rig(BOARD + '[connect4.robot]\nmechanism = "chute"\ncalibrated = false')
    person = Person(rig)
    mechanism(rig).ramp.crooked = RampBuild(70, 1.08, backlash_us=20, scatter_us=8)
    rig.fault("connect4.ramp-crooked")
    assert miss_rate(rig) > 0.05
    person.tap("calibrate")
    calibrate(rig, person)
    assert miss_rate(rig) < 1e-4


def test_the_self_test_speaks_of_channels(make_rig):
    rig = make_rig(BOARD + "ramp = 4")
    rig.fault("connect4.servos-swapped")
    person = AtConnect4(rig)
    person.whole_test()
    (finding,) = person.progress["findings"]
    assert "ramp into PCA9685 CH4 and the release into PCA9685 CH1" in finding["cure"]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("address = 0x70", "servos.address: every PCA9685 answers at 0x70"),
        ("address = 0x7c", "reserves 0x7c"),
        ("address = 41", "Write 0x41"),
        ("address = 0x20", "cannot have address 0x20"),
        ("address = true", "is no address"),
        ("ramp = 16", "0 to 15"),
        ('ramp = "gpio12"', "no channel of the board"),
        ("ramp = 1", "ramp and release both have channel 1"),
        ('probe-pin = "gpio12"\nrelease = 15', "release and probe-channel both"),
        ('probe-pin = "gpio24"', "gpio24 is already used"),
        ("oscillator-mhz = 25000000", "Use 30 or less"),
        ('[connect4.wiring]\ntone = "gpio2"', "already used by the i2c1 SDA"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(keys, says):
    with pytest.raises(BadInput, match=says):
        parse_config(BOARD + keys)


def test_it_needs_i2c_and_frees_the_pwm_pins():
    config = parse_config(BOARD + 'address = "0X41"\n[connect4.wiring]\ntone = "gpio12"')
    assert [it for it in config.boot_lines() if "i2c" in it or "pwm" in it or "audio" in it] == [
        "dtparam=i2c_arm=on,i2c_arm_baudrate=400000"
    ]


def test_the_drawings_keep_the_servos_supply_from_the_pi():
    drawn = WiringSet(parse_config(PROBE + "address = 0x45\nramp = 9"))
    pins = ("VCC", "V+", "terminal V+", "SDA", "PWM 15")
    assert [trace(drawn, "servo board", it) for it in pins] == [
        *("3.3 V", "open", "servo 5 V", "GPIO2, header pin 3", "GPIO12, header pin 32")
    ]
    assert "ramp servo" in trace(drawn, "servo board", "PWM 9")
    assert "bridge only A0, A2" in drawn.files["servo-board.svg"]
    assert drawn.netlist.items["Servo board, 16 channels, I²C, PCA9685"] == 1
