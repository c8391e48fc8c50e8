"""A part that is installed beside us needs no edit of ours."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.core.effects import Lamps
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput
from rpi_games.hardware.parking import park
from rpi_games.wiring.wiring_set import WiringSet
from tests.hardware.bench import Bench
from tests.sim.workbench import PWM, Workbench

LATCH = '[latches.hall]\nselect = "spi0.1"\n[relay-moe.wiring.lamps]\ndraw = "hall.Q5"\n'


def test_a_lamp_on_it_is_lit_examined_parked_and_drawn(stranger):
    stranger("LatchSpec", part="latches")
    bench = Bench(LATCH)
    bench.panels["relay-moe"].show(Lamps((("draw", "red-1"),)))
    assert bench.lit() == {"relay-moe.draw", "relay-moe.red-1"}
    assert all(it["ok"] for it in examine(bench.config, bench.host, bench.hardware))
    bench.crash()
    assert (park(bench.config, bench.host), bench.lit()) == ([], set())
    plans = WiringSet(bench.config)
    assert "latch-hall.svg" in plans.files
    assert "dtparam=spi=on" in plans.files["config.txt"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LATCH.replace("hall.Q5", "hal.Q5"), "no latch 'hal'. Did you mean hall?"),
        (LATCH.replace("hall.Q5", "hall.Q9"), 'or a latch and an output, as in "hall.Q0"'),
        (LATCH.replace("hall.Q5", "hall.A5"), "hall has no such pin"),
        (LATCH.replace("spi0.1", "spi1.0"), "spi1.0 is already used by expanders.moe-lamps"),
        (LATCH.replace("hall", "moe-lamps"), "another chip has this name"),
        (LATCH + '[relay-moe.wiring.buttons]\n1 = "hall.Q0"', "a latch has only outputs"),
    ],
)
def test_its_mistakes_are_explained(stranger, text, words):
    stranger("LatchSpec", part="latches")
    with pytest.raises(BadInput) as error:
        parse_config(text)
    assert words in str(error.value)


@pytest.mark.parametrize("spec", ["FailingPart", "Absent", "Gate"])
def test_a_broken_one_is_reported_and_stops_nothing_else(stranger, spec):
    stranger(spec, part="gizmos")
    bench = Bench("[relay-moe]")
    bench.panels["relay-moe"].show(Lamps((("draw",),)))
    found = examine(bench.config, bench.host, bench.hardware)
    assert [(it["code"], it["part"]) for it in found if not it["ok"]] == [("part-broken", "gizmos")]
    bench.crash()
    assert [it.code for it in park(bench.config, bench.host)] == ["part-broken"]
    assert bench.lit() == set()


def test_a_config_that_needs_a_broken_one_is_told_why(stranger):
    stranger("Absent", part="latches")
    with pytest.raises(BadInput, match=r"latches: this part cannot be loaded .*Absent"):
        parse_config(LATCH)


def test_a_machine_claims_the_connections_of_the_parts_in_its_wiring(stranger):
    stranger("WithServo")
    with pytest.raises(
        BadInput, match=r"odd.wiring.gate.servo: gpio13 is already used by connect4"
    ):
        parse_config("[connect4]\n[odd]")
    assert parse_config("[odd]").i2c_addresses() == {"odd.wiring.gate.encoder": 0x36}


@pytest.mark.parametrize(
    ("spec", "codes"), [("WithServo", []), ("WithServoAndNoPanel", ["machine-broken"])]
)
def test_park_ends_the_pulses_of_a_strangers_servo(stranger, spec, codes):
    stranger(spec)
    bench = Workbench("[odd]")
    bench.pulse("release", 1500)
    servo = bench.host.header.pins[13]
    assert servo.waving
    assert [it.code for it in park(bench.config, bench.host)] == codes
    assert not servo.waving
    assert bench.files.read(f"{PWM}/pwm1/enable").strip() == "0"


def test_park_exports_no_channel_for_a_servo_that_never_ran(stranger):
    stranger("WithServo")
    bench = Workbench("[odd]")
    assert park(bench.config, bench.host) == []
    assert "pwm1" not in bench.files.names(PWM)
