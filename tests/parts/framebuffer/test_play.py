"""Connect 4 on simulated framebuffers, with each kind of input."""

import random

import pytest

from installer import needs
from rpi_games.config.load import parse_config
from rpi_games.diagnose.boot_file import parse_boot_file
from rpi_games.diagnose.boot_filters import BOARDS
from rpi_games.diagnose.doctor import examine
from rpi_games.diagnose.findings import Passed
from rpi_games.diagnose.overlays import judge
from rpi_games.errors import BadInput
from rpi_games.hardware.parking import park
from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS
from rpi_games.parts.framebuffer.console import UNITS_TERMINAL
from tests.machines.connect4.person import Person
from tests.parts.framebuffer.cabinets import config, screen_of, shows_its_page, worst_difference

SMALL = 'size = "480x320"'
UNCALIBRATED = "touch-calibrated = false"


def plays(rig, column=2):
    before = rig.status("connect4")["discs"][column - 1]
    person = Person(rig)
    person.follow_prompts()
    person.play(column)
    return rig.status("connect4")["discs"][column - 1].startswith(before + "r")


def doctor(rig):
    return examine(rig.config, rig.sim.host, rig.cabinet.hardware)


def touch_the_crosses(rig):
    for point in (*TARGETS, CONFIRM_TARGET):
        rig.touch(*point)


def test_a_whole_game_on_the_official_display(make_rig):
    rig = make_rig(config())
    assert Person(rig).finish_game(random.Random(1).choice)
    assert rig.fault_codes() == []
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("size", "depth", "rotation", "kind"),
    [
        ("320x240", 16, 0, "resistive"),
        ("240x320", 16, 90, "capacitive"),
        ("720x1280", 32, 270, "capacitive"),
        ("480x800", 16, 0, "capacitive"),
        ("1366x768", 16, 180, "capacitive"),
        ("1920x1080", 32, 0, "capacitive"),
    ],
)
def test_the_page_is_painted_at_size_and_touched_at_320_by_240(
    make_rig, size, depth, rotation, kind
):
    simulated = f'size = "{size}"\ndepth = {depth}\ninput = "{kind}"'
    rig = make_rig(config(f"rotation = {rotation}", simulated))
    assert plays(rig, column=1)
    assert shows_its_page(rig)
    assert rig.screenshot().size == (320, 240)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_mouse_plays_however_the_screen_is_turned(make_rig, rotation):
    rig = make_rig(config(f"rotation = {rotation}\n{UNCALIBRATED}", f'{SMALL}\ninput = "mouse"'))
    assert plays(rig, column=7)


def test_a_move_writes_a_small_part_of_the_screen(make_rig):
    rig = make_rig(config())
    assert plays(rig)
    framebuffer = screen_of(rig).framebuffer
    before = framebuffer.bytes_written
    Person(rig).tap_column(5, times=1)
    assert 0 < framebuffer.bytes_written - before < len(framebuffer.memory) / 5


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ("connect4.screen-unplugged", "screen-missing"),
        ("connect4.screen-missing", "screen-missing"),
        ("connect4.screen-too-small", "screen-size"),
        ("connect4.touch-dead", "touch-missing"),
    ],
)
def test_what_goes_in_play_is_a_fault_that_clears_by_itself(make_rig, fault, code):
    rig = make_rig(config(simulated=SMALL))
    assert plays(rig)
    rig.fault(fault)
    rig.advance(1.1)
    assert rig.fault_codes() == [code]
    assert [it["code"] for it in doctor(rig) if not it["ok"]] == [code]
    rig.fault(fault, on=False)
    rig.advance(1.1)
    assert rig.fault_codes() == []
    assert shows_its_page(rig)
    assert plays(rig, column=6)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("connect4.screen-missing", "No screen is connected"),
        ("connect4.touch-dead", "No touch screen or mouse"),
        ("connect4.second-screen", "several screens: fb_ili9486"),
        ("pi.video-denied", "usermod -aG video"),
        ("pi.input-denied", "usermod -aG input"),
    ],
)
def test_what_is_wrong_at_boot_is_named_and_clears_by_itself(make_rig, fault, said):
    rig = make_rig(config(UNCALIBRATED, SMALL), boot=False)
    rig.fault(fault)
    rig.boot()
    (found,) = rig.status()["faults"]
    assert said in found["message"] + found.get("cure", "")
    rig.fault(fault, on=False)
    rig.advance(1.1)
    assert rig.fault_codes() == []
    assert shows_its_page(rig)
    assert plays(rig)


def test_another_screen_comes_up_at_its_own_size_under_another_number(make_rig):
    rig = make_rig(config('id = "VC4DRMFB"', SMALL))
    assert plays(rig)
    for fault, on in [
        ("screen-missing", True),
        ("second-screen", True),
        ("screen-exchanged", True),
    ]:
        rig.fault(f"connect4.{fault}", on)
    rig.advance(1.1)
    assert "VC4DRMFB is not connected (found: fb_ili9486)" in rig.status()["faults"][0]["message"]
    rig.fault("connect4.screen-missing", on=False)
    rig.advance(1.1)
    assert shows_its_page(rig)
    assert plays(rig, column=7)
    said = "The screen vc4drmfb (/dev/fb1) has 1366 × 768 pixels of 32 bits."
    assert said in [it["message"] for it in doctor(rig)]


def test_a_screen_that_is_exchanged_between_two_checks_is_painted_afresh(make_rig):
    rig = make_rig(config(simulated=SMALL))
    rig.fault("connect4.screen-exchanged")
    rig.advance(1.1)
    assert screen_of(rig).whole_picture().size == (1366, 768)
    assert shows_its_page(rig)


@pytest.mark.parametrize(("first", "then"), [("1280x720", (1024, 600)), ("800x480", (640, 480))])
def test_a_spare_screen_shows_the_whole_page_in_the_first_ones_framebuffer(make_rig, first, then):
    rig = make_rig(config(simulated=f'size = "{first}"'))
    rig.fault("connect4.spare-screen")
    rig.advance(1.1)
    assert rig.fault_codes() == []
    assert screen_of(rig).whole_picture().size == then
    assert plays(rig, column=7)
    assert shows_its_page(rig)


def test_a_size_in_cmdline_txt_goes_before_the_screens_own(make_rig):
    rig = make_rig(config())
    screen_of(rig).framebuffer.is_forced = True
    rig.fault("connect4.spare-screen")
    rig.advance(1.1)
    assert screen_of(rig).whole_picture().size == (800, 480)
    assert shows_its_page(rig)


def test_a_large_monitor_is_played_on(make_rig):
    rig = make_rig(config(simulated='size = "2560x1440"'))
    assert rig.fault_codes() == []
    assert plays(rig, column=7)


def test_who_starts_it_at_the_pis_keyboard_keeps_ctrl_c(make_rig):
    rig = make_rig(config(simulated=SMALL), boot=False)
    rig.fault("pi.login-console")
    rig.boot()
    assert shows_its_page(rig)
    assert screen_of(rig).console.hears_keys


def test_the_terminal_whose_keyboard_is_turned_off_is_the_units():
    assert needs.TERMINAL.name == f"tty{UNITS_TERMINAL}"


def test_a_small_upright_screen_is_told_to_turn(make_rig):
    (found,) = make_rig(config(simulated='size = "240x320"')).status()["faults"]
    assert "240 × 320" in found["message"]
    assert "rotation = 90" in found["message"] + found.get("cure", "")


def test_a_console_that_cannot_be_hidden_is_found_by_doctor_and_painted_over_later(make_rig):
    rig = make_rig(config(simulated=SMALL))
    assert all(it["ok"] for it in doctor(rig))
    rig.fault("pi.no-console")
    rig.advance(1.1)
    assert not shows_its_page(rig)
    assert [it["code"] for it in doctor(rig) if not it["ok"]] == ["console-shows"]
    rig.fault("pi.no-console", on=False)
    rig.advance(1.1)
    assert shows_its_page(rig)


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_no_picture_outlasts_the_service_and_the_console_is_given_back(make_rig, how):
    rig = make_rig(config(simulated=SMALL))
    screen = screen_of(rig)
    assert not screen.console.hears_keys  # or Ctrl+C would stop the service
    rig.stop(how)
    if how == "kill":
        assert not screen.console.draws
        assert park(rig.config, rig.sim.host) == []
    assert screen.console.draws
    assert screen.console.hears_keys
    assert screen.whole_picture().getbbox() == (0, 0, 8, 16)  # the cursor


def test_a_resistive_panel_begins_with_the_crosses_and_a_half_turn_keeps_them(make_rig):
    simulated = 'input = "resistive"'
    rig = make_rig(config(UNCALIBRATED, simulated))
    assert rig.status("connect4")["prompt"] == "touch-cross"
    touch_the_crosses(rig)
    assert plays(rig, column=1)
    rig.restart()
    assert plays(rig, column=7)
    rig.stop()
    turned = make_rig(config(f"{UNCALIBRATED}\nrotation = 180", simulated), boot=False)
    turned.folder = rig.folder
    turned.boot()
    assert plays(turned, column=2)


def test_a_capacitive_screen_needs_no_crosses_but_may_have_them(make_rig):
    rig = make_rig(config(UNCALIBRATED, SMALL))
    assert rig.status("connect4")["prompt"] is None
    rig.fault("connect4.touch-mirrored")
    rig.command("connect4", "calibrate-touch")
    touch_the_crosses(rig)
    assert plays(rig, column=1)


def test_a_calibration_does_not_mislead_the_mouse_that_takes_over(make_rig):
    rig = make_rig(config(UNCALIBRATED, f'{SMALL}\ninput = "resistive"'))
    touch_the_crosses(rig)
    for column, mouse in ((1, True), (7, False)):
        rig.fault("connect4.mouse-instead", mouse)
        rig.advance(0.6)
        assert plays(rig, column)
    assert shows_its_page(rig)  # with no pointer left on it
    assert rig.replays_exactly()


def test_the_self_test_finds_a_mirrored_touch(make_rig):
    rig = make_rig(config(simulated=SMALL))
    rig.fault("connect4.touch-mirrored")
    rig.cabinet.station("connect4").restart(self_test=True)
    rig.advance(1.5)
    for point in TARGETS:
        rig.touch(*point)
    (found,) = rig.status("connect4")["self_test"]["findings"]
    assert found["code"] == "touch-astray"
    assert "mirrored left to right" in str(found)


@pytest.mark.parametrize(
    ("fault", "key"),
    [("colours-swapped", 'colour-order = "bgr"'), ("picture-negative", "invert = true")],
)
def test_wrong_colours_have_a_setting_that_changes_what_is_written(make_rig, fault, key):
    plain, changed = (make_rig(config(it, f"{SMALL}\ndepth = 32")) for it in ("", key))
    assert shows_its_page(changed)
    plain.fault(f"connect4.{fault}")
    assert not shows_its_page(plain)
    written = screen_of(changed).framebuffer.picture()
    assert worst_difference(screen_of(plain).whole_picture(), written) == 0


@pytest.mark.parametrize(
    ("display", "simulated", "said"),
    [
        ("rotation = 45", "", "270"),
        ('select = "spi0.0"', "", "select"),
        ("", 'size = "big"', "size"),
    ],
)
def test_a_wrong_key_is_refused_by_name(display, simulated, said):
    with pytest.raises(BadInput, match=said):
        parse_config(config(display, simulated))


@pytest.mark.parametrize(
    ("overlay", "wiring", "taken"),
    [
        ("vc4-kms-dsi-7inch", "", []),
        ("pitft35-resistive", "", []),
        ("piscreen,drm", "robot = false", []),
        ("piscreen,drm", "", ["gpio17", "gpio22"]),  # two of the robot's sensors
    ],
)
def test_a_screens_overlay_is_welcome_unless_it_takes_a_pin_in_use(overlay, wiring, taken):
    cabinet = parse_config(config(wiring=wiring))
    text = "\n".join(["dtparam=spi=on", *cabinet.boot_lines(), f"dtoverlay={overlay}"])
    found = judge(cabinet, parse_boot_file("config.txt", lambda _: text, BOARDS["pi4"]))
    assert [it.part for it in found if not isinstance(it, Passed)] == taken


def test_the_robot_plays_on_while_its_touch_is_unplugged(make_rig):
    rig = make_rig(config(simulated=SMALL, wiring=""))
    rig.fault("connect4.touch-dead")
    rig.advance(0.6)
    assert plays(rig)
    assert rig.fault_codes() == ["touch-missing"]
    assert shows_its_page(rig)
