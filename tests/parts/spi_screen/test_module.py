"""Each module in a running cabinet: touch, unplugging, the self-test and the config."""

from pathlib import Path

import pytest
from PIL import ImageChops

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from rpi_games.kits.touch_screen.touch import CONFIRM_TARGET, TARGETS
from rpi_games.machines.connect4.play.layout import column_rect
from rpi_games.wiring.wiring_set import WiringSet
from tests.kits.selftest.people import AtConnect4

DRIVERS = ["ili9341", "st7789", "ili9488"]


def config(driver, keys=""):
    return f'[connect4]\nmode = "screen"\n[connect4.wiring.display]\ndriver = "{driver}"\n{keys}'


def play(rig, column):
    for _ in ("mark", "drop"):
        rig.touch(*column_rect(column).centre)
    rig.wait()


def alike(first, second):
    return ImageChops.difference(first, second).getbbox() is None


@pytest.mark.parametrize("keys", ["", "rotation = 180", "touch-calibrated = false"])
def test_the_outer_columns_are_hit_on_glass_that_is_wider_than_the_page(make_rig, keys):
    rig = make_rig(config("ili9488", keys))
    if "false" in keys:
        for point in (*TARGETS, CONFIRM_TARGET):
            rig.touch(*point, hold_s=0.8)
    for column in (1, 7):
        play(rig, column)
    assert rig.status("connect4")["position"][::2] == "17"
    assert rig.screenshot().size == (480, 320)


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_module_that_is_plugged_back_shows_the_game_again(make_rig, driver):
    rig = make_rig(config(driver))
    play(rig, 4)
    rig.advance(3)
    before = rig.screenshot()
    rig.fault("connect4.display-unplugged")
    rig.advance(1)
    assert rig.fault_codes() == ["touch-silent"]
    assert rig.screenshot().getbbox() is None
    rig.fault("connect4.display-unplugged", False)
    rig.advance(1)
    assert rig.fault_codes() == []
    assert alike(rig.screenshot(), before)


@pytest.mark.parametrize(
    ("driver", "invert", "cure"),
    [("ili9341", "false", "true"), ("st7789", "true", "false"), ("ili9488", "false", "true")],
)
def test_the_self_test_finds_a_negative_and_names_the_setting(make_rig, driver, invert, cure):
    rig = make_rig(config(driver, f"invert = {invert}"))
    rig.fault("connect4.picture-negative")
    person = AtConnect4(rig)
    person.screen()
    assert [(it["code"], it["cure"]) for it in person.progress["findings"]] == [
        ("screen-negative", f"Set invert = {cure} under [connect4.wiring.display].")
    ]
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("driver", "keys", "says"),
    [
        ("st7789", 'size = "240x240"', "display.size: glass of 240 x 240 is too small"),
        ("st7789", 'size = "172 × 320"', "320 x 172 is too small"),
        ("st7789", "size = [135, 240]", "240 x 135 is too small"),
        ("st7789", 'size = "480x320"', "at most"),
        ("st7789", "size = 2.8", "is no size"),
        ("st7789", 'select = "None"', "display.select: a module needs both CS and T_CS"),
        ("ili9488", "touch = false", "display.touch: a module needs both"),
        ("ili9488", 'select = "spi0.1"', "already used"),
        ("ili9341", 'invert = "maybe"', "Use true or false"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(driver, keys, says):
    with pytest.raises(BadInput, match=says):
        parse_config(config(driver, keys))


def test_the_size_may_be_given_as_the_seller_does():
    assert parse_config(config("ST7789", 'size = "240*320"'))


@pytest.mark.parametrize(
    ("example", "item"),
    [
        ("ili9488", "Display module, 480 × 320, SPI, ILI9488 with XPT2046 touch"),
        ("st7789", "Display module, 320 × 240, SPI, ST7789 with XPT2046 touch"),
        ("servo-board", "Servo board, 16 channels, I²C, PCA9685"),
    ],
)
def test_each_example_is_drawn_with_its_part_in_the_list(example, item):
    text = (Path(__file__).parents[3] / f"examples/{example}.toml").read_text(encoding="utf-8")
    assert WiringSet(parse_config(text)).netlist.items[item] == 1
