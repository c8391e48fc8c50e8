"""`doctor --boot-config`, on config.txt as people have it."""

import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.config.load import parse_config
from rpi_games.diagnose.boot_claims import claims
from rpi_games.diagnose.boot_filters import BOARDS
from rpi_games.diagnose.stock_overlays import OVERLAYS
from tests.rig import ALL_MACHINES

# The shape of the file that Raspberry Pi OS comes with.
STOCK = """\
#dtparam=spi=on
dtparam=audio=on
camera_auto_detect=1
dtoverlay=vc4-kms-v3d
[cm4]
otg_mode=1
[cm5]
dtoverlay=dwc2,dr_mode=host
[pi5]
dtoverlay=nospi10
[all]
"""
LINES = parse_config(ALL_MACHINES).boot_lines()
OURS = "\n".join([*LINES, ""])
WIRING = Path(__file__).parents[2] / "wiring"


@pytest.fixture
def doctor(tmp_path):
    def run(text, board="pi4", config=ALL_MACHINES, as_json=True):
        (tmp_path / "config.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        (tmp_path / "cabinet.toml").write_text(config)
        files = ["--boot-config", tmp_path / "config.txt", "--config", tmp_path / "cabinet.toml"]
        arguments = ["doctor", *map(str, files), "--board", board, *["--json"] * as_json]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        if not as_json:
            return result.stdout
        found = json.loads(result.stdout)
        assert result.exit_code == (not all(it["ok"] for it in found))
        told = (it for it in found if not it["ok"] or it["code"].endswith("-unknown"))
        return [(it["code"], it["part"]) for it in told]

    return run


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("folder", ["all", "connect4", "dual-line", "relay-moe"])
def test_our_own_file_can_be_pasted_at_the_end_of_a_stock_one(doctor, folder, board):
    config = ALL_MACHINES if folder == "all" else f"[{folder}]"
    assert doctor(STOCK, board, config)
    assert doctor(STOCK + (WIRING / folder / "config.txt").read_text(), board, config) == []


def pins(*numbers):
    return [("pin-conflict", f"gpio{it}") for it in numbers]


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ("dtoverlay=ads7846,cs=1,penirq=25", [*pins(25), ("device-taken", "spi0.0")]),
        ("dtoverlay=spi0-1cs", [("device-taken", "spi0.1")]),
        ("dtoverlay=spi0-2cs", []),
        ("dtoverlay=spi0-2cs,cs1_pin=0", [("overlay-missing", "dtparam=spi=on")]),
        ("dtparam=spi=off", [("overlay-missing", "dtparam=spi=on")]),
        ("dtoverlay=spi1-1cs", [("overlay-missing", LINES[1])]),
        (LINES[1] + ",cs1_spidev=off", [("device-taken", "spi1.1")]),
        ("dtoverlay=mcp3008,spi1-1-present", [("device-taken", "spi1.1")]),
        ("dtoverlay=pwm-pio,gpio=18", pins(18)),
        ("dtoverlay=pwm-pio\ndtparam=gpio=0x12", pins(18)),
        ("dtoverlay=i2c-gpio,i2c_gpio_sda=4,i2c_gpio_scl=5", pins(4, 5)),
        ("dtoverlay=vc4-kms-dpi-hyperpixel4", pins(4)),
        ("dtoverlay=gpio-fan", pins(12)),
        ("device_tree_overlay=gpio-fan-overlay", pins(12)),
        ("dtoverlay=gpio-fan,gpiopin=14", []),
        ("dtoverlay=pwm,pin=14", [("device-taken", "pwm")]),
        ("dtoverlay=i2c-rtc,ds3231\ndtparam=i2c_arm=on\ndtoverlay=disable-bt", []),
        ("dtoverlay=my-hat,x=1", [("overlay-unknown", "my-hat")]),
        ("include nowhere.txt", [("include-unknown", "nowhere.txt")]),
        ("[pi5]\ndtoverlay=gpio-fan\ndtoverlay=my-hat", []),
        ("[board-type=0x0e]\ndtoverlay=gpio-fan", []),
        ("[board-type=0x11]\ndtoverlay=gpio-fan", pins(12)),
        ("[pi5]\n[board-type=0x11]\ndtoverlay=gpio-fan", []),
        ("[pi5]\n[PI4]\ndtoverlay=gpio-fan", pins(12)),
        ("[none]\n[pi4]\ndtoverlay=gpio-fan", []),
        ("[gpio4=1]\ndtoverlay=gpio-fan", [*pins(12), ("filter-unknown", "[gpio4=1]")]),
    ],
)
def test_a_line_added_to_a_sound_file(doctor, added, expected):
    assert doctor(STOCK + OURS + added) == expected


def test_what_takes_many_pins_is_one_finding_that_names_them(doctor):
    told = doctor(STOCK + OURS + "dtoverlay=vc4-kms-dpi-hyperpixel4", as_json=False)
    assert all(it in told for it in ("gpio4,", "gpio18", "gpio27", "1 thing to mend"))


def test_each_board_reads_its_own_lines(doctor):
    def heeded_by(heading):
        return [it for it in BOARDS if not doctor(f"{STOCK}{heading}\n{OURS}", it)]

    assert heeded_by("[pi0]") == heeded_by("[board-type=0x12]") == ["zero2w"]
    assert (heeded_by("[pi3]"), heeded_by("[board-type=0x0e]")) == (["pi3"], [])
    assert doctor(f"{STOCK}[board-type=0x0e]\n{OURS}", "pi3")[0][0] == "filter-unknown"
    with_uart = STOCK + OURS + "dtoverlay=uart2"
    assert (doctor(with_uart, "pi4"), doctor(with_uart, "pi5")) == ([], pins(4, 5))


def test_audio_off_under_the_graphics_overlay_leaves_the_jack_on(doctor, tmp_path):
    rest = "\n".join(it for it in LINES if "audio" not in it)
    (tmp_path / "more.txt").write_text("dtparam=audio=off\n")
    for off in ("dtparam=audio=off", "include more.txt"):
        assert doctor(f"{STOCK}{off}\n{rest}") == [("audio-on", "dtparam=audio=off")]
        assert "vc4-kms-v3d" in doctor(f"{STOCK}{off}\n{rest}", as_json=False)
        assert doctor(f"{STOCK}dtoverlay=\n{off}\n{rest}") == []
    assert doctor(STOCK + rest, "pi5") == []


def test_a_file_as_windows_saves_it(doctor):
    text = f"# café\n{STOCK}{OURS}".replace("\n", "\r\n").rstrip()
    assert doctor(text.encode("cp1252")) == doctor(text.encode("utf-8-sig")) == []
    assert [code for code, _ in doctor(text.encode("utf-16"))] == ["boot-file-utf-16"]


def test_the_end_of_a_long_line_is_lost(doctor):
    long = "dtoverlay=gpio-fan," + "temp=55000," * 8 + "gpiopin=14"
    assert [code for code, _ in doctor(STOCK + OURS + long)] == ["pin-conflict", "line-end-unknown"]


def test_a_damaged_file_gets_findings_and_no_escape_reaches_the_terminal(doctor):
    chance = random.Random(3)
    pieces = [
        "\x1b[2J",
        "\0",
        "=",
        ",",
        "[",
        "]",
        "\n",
        "\ninclude config.txt\n",
        "gpio=",
        "é",
        ":",
    ]
    for _ in range(60):
        text = list(STOCK + OURS + "dtoverlay=w1-gpio,gpiopin=14\n[EDID=x]\ndtoverlay=odd\n")
        for _ in range(6):
            text.insert(chance.randrange(len(text)), chance.choice(pieces))
        told = doctor("".join(text), as_json=False)
        assert "\x1b" not in told
        assert "to mend" in told or "Nothing wrong" in told


def test_the_table_names_only_pins_of_the_header():
    conditions = dict.fromkeys(("ctsrts", "touch", "backlight-pwm", "rgb888"), "on")
    names = {"pwm", "pcm", "spi0.0", "spi0.1", *(f"gpio{it}" for it in range(28))}
    assert {it.what for entry in OVERLAYS.values() for it in claims(entry, conditions)} == names


@pytest.mark.parametrize(
    "arguments", ["--board pi4", "--boot-config x", "--boot-config x --board pi3"]
)
def test_a_slip_on_the_command_line_is_explained(arguments):
    result = CliRunner().invoke(main, f"doctor {arguments}", catch_exceptions=False)
    assert result.exit_code == 2
    assert "--board" in result.stderr or "No such file" in result.stderr


@pytest.mark.parametrize(
    ("line", "pin"),
    [
        ("dtparam=act_led_gpio=17", 17),
        ("dtparam=pwr_led_gpio=22", 22),
        ("enable_jtag_gpio=1", 22),
        ("enable_dpi_lcd=1", 4),
        ("gpio=0-27=a2", 4),
        ("gpio=2,17=a3,np", 17),
        ("gpio=12,13=a0", None),
        ("gpio=17=ip,pu", None),
        ("enable_jtag_gpio=0", None),
    ],
)
def test_settings_that_are_no_overlay_take_pins_too(doctor, line, pin):
    assert doctor(f"{STOCK}{OURS}{line}") == [("pin-conflict", f"gpio{pin}")] * bool(pin)
