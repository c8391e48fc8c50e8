"""Ways in which other projects' hardware code has failed in public, each tried on ours."""

import os
import subprocess
import sys
from dataclasses import replace
from types import ModuleType

import pytest
from PIL import Image

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from rpi_games.hardware.pi import PiHost
from rpi_games.kits.lamps.events import Contact
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.machines.connect4.events import MoveServo, PlayTune
from rpi_games.machines.connect4.servos import OPEN_LIMIT_S
from rpi_games.machines.dual_line.events import Scan
from rpi_games.parts.photosensor.events import Beam
from rpi_games.screen.placement import PAGE_SIZE
from rpi_games.sim.pi.board import PI_5
from tests.hardware.bench import ADC_SENSORS, Bench

# What the real module does as it is imported.
LGPIO = """
import os
os.chdir(os.environ.get("LG_WD", "."))
os.mkfifo(".lgd-nfy0")
gpiochip_open = None
"""
IMPORT_LGPIO = """
import os, sys
from rpi_games.hardware.pi import import_lgpio
os.chdir(sys.argv[1])
if sys.argv[2] == "gone":
    os.rmdir(sys.argv[1])
import_lgpio()
print(os.getcwd())
"""


@pytest.mark.parametrize("folder", ["read-only", "gone"])
def test_lgpio_imports_where_it_cannot_make_its_fifo(tmp_path, folder):
    """Root may write in a read-only folder, but not in one that has been removed."""
    (tmp_path / "lgpio.py").write_text(LGPIO)
    start, scratch = tmp_path / "start", tmp_path / "scratch"
    start.mkdir(0o555)
    scratch.mkdir()
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "RUNTIME_DIRECTORY": str(scratch)}
    command = [sys.executable, "-c", IMPORT_LGPIO, str(start), folder]
    ended_in = subprocess.check_output(command, env=environment, text=True).strip()
    assert ended_in == ("/" if folder == "gone" else str(start.resolve()))
    assert not list(tmp_path.rglob(".lgd-nfy0"))


@pytest.mark.parametrize("number", [0, 4, 15])
def test_the_header_is_found_whatever_its_gpiochip_is_numbered(number):
    bench = Bench("[connect4]", board=replace(PI_5, header_gpiochip=number))
    bench.hand("drop", column=2)
    assert (2, True) in [(it.column, it.covered) for it in bench.heard("connect4", Beam)]


@pytest.mark.parametrize(
    "text", ['[connect4]\n[pi]\npins = "pigpio"', '[connect4.wiring.servos]\ndriver = "pigpio"']
)
def test_pigpio_is_refused_on_a_pi_5_with_the_reason(text):
    (fault,) = Bench(text, board=PI_5).faults("connect4")
    assert fault.code == "pigpio-unsupported"
    assert "Raspberry Pi 5" in str(fault.problem)
    assert "RP1" in str(fault.problem)


def test_sound_stays_off_the_pwm_block():
    bench = Bench("[connect4]")
    bench.wait(0.2)
    before = bench.host.pwm.files()
    bench.panels["connect4"].act(PlayTune(((440, 1),)))
    bench.wait(0.03)
    assert bench.cabinet.scene()["tone_hz"] == 440
    assert bench.host.pwm.files() == before
    assert "dtparam=audio=off" in bench.config.boot_lines()


def test_quick_presses_and_short_pulses_are_not_debounced_away():
    bench = Bench()
    bench.heard("relay-moe", Contact)
    for _ in range(5):
        for action in ("hold", "release"):
            bench.cabinet.hand(action, button="relay-moe.5")
            bench.wait(0.025)
            assert bench.heard("relay-moe", Contact)[-1].closed == (action == "hold")
    bench.hand("drop", column=1, cover_s=0.002)
    assert [event.covered for event in bench.heard("connect4", Beam)[7:]] == [True, False]


def test_chip_selects_are_left_to_the_kernel():
    bench = Bench()
    bench.panels["connect4"].display.show(Image.new("RGB", PAGE_SIZE))
    assert not set(bench.hardware.pins.open().claimed) & set(bench.config.bus_pins().values())
    with pytest.raises(BadInput, match=r"gpio8 is already used by the spi0\.0 select"):
        parse_config('[connect4.wiring]\ntone = "gpio8"')


def test_a_pin_that_another_program_holds_is_named_and_taken_once_it_is_free():
    bench = Bench("[connect4]", start=False)
    bench.host.header.claim(17, print)
    bench.start()
    (fault,) = bench.faults("connect4")
    assert (fault.code, fault.stops) == ("pin-unavailable", False)
    assert "gpio17" in str(fault.problem)
    bench.host.header.free(17)
    bench.wait(0.6)
    assert (bench.faults("connect4"), len(bench.heard("connect4", Beam))) == ((), 7)


def test_every_spi_device_gets_its_speed_each_time_that_it_is_opened():
    bench, opened = Bench("[dual-line]\n" + ADC_SENSORS, start=False), []
    open_spi = bench.host.open_spi
    bench.host.open_spi = lambda *select: opened.append(open_spi(*select)) or opened[-1]
    bench.start()
    assert len(opened) == 5
    bench.fault("pi.spi1-overlay-missing")
    bench.fault("pi.spi1-overlay-missing", False)
    assert len(opened) > 5
    assert {spi.max_speed_hz for spi in opened} == {1_000_000, 8_000_000}


def test_a_bus_at_half_its_speed_loses_nothing():
    bench = Bench(start=False)
    for node in bench.host.buses.spi.values():

        def slow(data, node=node, transfer=node.transfer):
            bench.clock.sleep(len(data) * 8 / (node.hz / 2) + 30e-6)
            return transfer(data, node.hz // 2)

        node.transfer = slow
    bench.start()
    bench.hand("peg", socket="MH", colour="blue")
    bench.hand("press", button="relay-moe.9", hold_s=0.03)
    assert bench.heard("dual-line", Scan)[-1].readings["MH"] == "blue"
    assert any(event.closed for event in bench.heard("relay-moe", Contact))


def test_the_display_gets_its_time_around_reset():
    """The simulated panel refuses any command that comes too early."""
    bench = Bench("[connect4]")
    for colour in ((0, 0, 0), (0, 128, 0)):
        bench.start_panel("connect4")
        bench.panels["connect4"].display.show(Image.new("RGB", PAGE_SIZE, colour))
        assert bench.cabinet.screenshot().getpixel((5, 5)) == pytest.approx(colour, abs=3)
    assert bench.cabinet.violations == []


@pytest.mark.parametrize("level", [0x00, 0xFF])
def test_a_stuck_miso_is_a_fault_and_no_touch(level):
    bench = Bench("[connect4]")
    select = bench.config.machines["connect4"].wiring.display.touch
    bench.host.buses.spi[select].chips[0].exchange = lambda data: [level] * len(data)
    bench.wait(2)
    assert [(it.code, it.stops) for it in bench.faults("connect4")] == [("touch-silent", False)]
    assert {event.raw for event in bench.heard("connect4", Touch)} == {None}


def test_an_empty_lgpio_is_noticed(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", ModuleType("lgpio"))
    bench = Bench("[connect4]", start=False)
    bench.host.pin_factory = PiHost().pin_factory
    bench.start()
    (fault,) = bench.faults("connect4")
    assert "empty" in str(fault.problem)
    assert "python3-lgpio" in str(fault.cure)


def test_no_servo_gets_a_pulse_at_boot_or_at_shutdown():
    bench, changes = Bench(start=False), []
    for pin in (bench.host.header.pins[12], bench.host.header.pins[13]):
        pin.watchers.append(lambda pin=pin: changes.append(pin.waving))
    for _ in range(2):
        bench.start()
        bench.wait(5)
        bench.hardware.close()
    assert not any(changes)


def test_a_release_that_nobody_closes_closes_by_itself_and_goes_limp():
    bench = Bench("[connect4]")
    bench.panels["connect4"].act(MoveServo("release", 2570))
    bench.wait(OPEN_LIMIT_S)
    assert bench.cabinet.scene()["release_open"]
    bench.hand("cover", columns=[1], hold_s=1.5)
    assert (bench.cabinet.scene()["release_open"], bench.pulses()) == (False, (None, None))
