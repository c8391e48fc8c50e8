import pytest

from installer.boot_config import with_lines
from rpi_games.config.load import parse_config
from rpi_games.core.faults import Fault
from rpi_games.diagnose.boot_file import parse_boot_file
from rpi_games.diagnose.boot_filters import BOARDS
from rpi_games.diagnose.doctor import examine
from rpi_games.diagnose.overlays import judge
from rpi_games.wiring.header import header_rows
from rpi_games.wiring.tables import destination
from rpi_games.wiring.wiring_set import WiringSet
from tests.hardware.bench import Bench
from tests.parts.strips.cabinets import CHIPS, dual_line, moe

BUSES = "dtparam=spi=on\ndtoverlay=spi1-1cs,cs0_pin=5\n"


def judged(text, board, config=None):
    boot = parse_boot_file("config.txt", lambda _: text, BOARDS[board])
    return [it for it in judge(parse_config(config or moe()), boot) if isinstance(it, Fault)]


def doctor(config, *faults):
    bench = Bench(config, faults=faults)
    return examine(bench.config, bench.host, bench.hardware)


def test_doctor_states_the_current_and_what_it_cannot_know():
    found = doctor(moe())
    assert all(it["ok"] for it in found)
    (strip,) = (it["message"] for it in found if it["code"] == "strip")
    # Ten LEDs with red and green, each a quarter of 20 mA, and 1 mA for each LED's chip.
    assert "cannot answer" in strip and "about 110 mA" in strip and "610 mA" in strip


@pytest.mark.parametrize(
    ("keys", "fault", "code"),
    [
        ("", "pi.core-clock-sags", "core-clock-varies"),
        ("", "pi.spi0-overlay-missing", "overlay-missing"),
        ("sense = true", "relay-moe.strip-missing", "strip-unpowered"),
    ],
)
def test_doctor_names_each_mistake_once(keys, fault, code):
    assert [it["code"] for it in doctor(moe(keys=keys), fault) if not it["ok"]] == [code]


@pytest.mark.parametrize("board", BOARDS)
def test_the_installers_lines_and_the_wiring_sets_suit_every_board(board):
    config = parse_config(moe())
    assert judged(with_lines("[cm4]\n", config.boot_lines()), board) == []
    assert judged(WiringSet(config).files["config.txt"], board) == []
    assert config.boot_lines()[-1] == "[all]"


@pytest.mark.parametrize(
    ("board", "lines", "cure"),
    [
        ("pi3", "", "`core_freq=250` under [pi3]"),
        ("zero2w", "[pi3]\ncore_freq=250", "`core_freq=250` under [pi02]"),
        ("pi4", "core_freq=500", "`core_freq=500` and `core_freq_min=500` under [pi4]"),
        ("pi4", "core_freq=250", "under [pi4]"),
        ("pi4", "core_freq_min=500\ncore_freq=550", "under [pi4]"),
        ("pi4", "core_freq_min=lots", "under [pi4]"),
        ("pi4", "core_freq_min=500", None),
        ("pi3", "core_freq_min=400", None),
        ("pi3", "dtoverlay=vc4-kms-v3d\nforce_turbo=1", None),
        ("pi5", "", None),
    ],
)
def test_a_ws2812_needs_a_steady_core_clock_and_an_apa102_does_not(board, lines, cure):
    assert [cure in str(it.cure) for it in judged(BUSES + lines, board)] == [True] * bool(cure)
    assert judged(BUSES + lines, board, moe("apa102")) == []


def test_a_kernel_driver_on_the_other_select_takes_the_bus():
    (fault,) = judged(BUSES + "dtoverlay=mcp2515-can1", "pi5")
    assert fault.code == "device-taken" and "strips.hall" in str(fault.problem)


@pytest.mark.parametrize("sense", ["true", "false"])
@pytest.mark.parametrize("chip", CHIPS)
def test_the_wiring_set_has_the_strip_and_only_the_wires_that_it_needs(chip, sense):
    config = parse_config(moe(chip, f"sense = {sense}") + dual_line())
    plans = WiringSet(config)
    netlist, items = plans.netlist, "\n".join(plans.netlist.items)
    assert f"{chip.upper()}, 5 V, RGB, 22 LEDs" in items and "5 V 2 A" in items
    assert "LED, 5 mm" not in items
    shifter = netlist.parts["strip hall shifter"]
    assert destination(netlist, shifter.pin("1A")) == "100 Ω → GPIO10, header pin 19"
    assert "→ strip hall (DI" in destination(netlist, shifter.pin("1Y"))
    uses = {net.gpio: use for _, net, use in header_rows(netlist, config)}
    wired = [pin for pin in range(7, 12) if not uses[pin].endswith("leave open")]
    assert wired == [9] * (sense == "true") + [10] + [11] * (chip == "apa102")
    assert "relay-moe.green-9" in plans.files["strip-hall.svg"]
