from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpi_games.config.load import LIMIT_BYTES, load_config, parse_config
from rpi_games.errors import BadInput
from rpi_games.games import GAMES
from tests.rig import ALL_MACHINES

SAMPLE = '# Café cabinet\n[relay-moe]\nlevel = "B"\n\n[connect4]\nthink-s = 1.5\n'


def test_the_reference_cabinet_needs_only_its_machines_names():
    assert parse_config(ALL_MACHINES).boot_lines() == [
        "dtparam=spi=on",
        "dtoverlay=spi1-2cs,cs0_pin=5,cs1_pin=6",
        "dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4",
        "dtparam=audio=off",
    ]
    alone = parse_config("[relay-moe]")
    assert (list(alone.chips), alone.boot_lines()) == (
        ["moe-buttons", "moe-lamps"],
        ["dtoverlay=spi1-1cs,cs0_pin=5"],
    )


@pytest.mark.parametrize("name", GAMES)
def test_the_levels_are_those_of_the_game(name):
    level = parse_config(ALL_MACHINES).machines[name].settings()["level"]
    assert (tuple(level.choices), level.value) == (GAMES[name].LEVELS, GAMES[name].DEFAULT_LEVEL)


def test_every_setting_takes_its_own_spelling_back():
    for section in parse_config(ALL_MACHINES).machines.values():
        for setting in section.settings().values():
            assert section.with_setting(setting.key, setting.value) == section


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["no machine", "[relay-moe]"]),
        ("[conect4]", ["'conect4'", "Did you mean connect4?"]),
        ("[connect4]\nlevle = 1", ["connect4.levle", "Did you mean level?"]),
        ('[connect4]\nlevel = "hrad"', ["connect4.level", "Did you mean hard?"]),
        ("[connect4]\nlevel = hard", ["line 2", "in quotes"]),
        ("[connect4]\nlevel = “hard”", ["line 2", "curly"]),
        ("[connect4]\n[connect4]", ["line 2", "Keep one", "the keys of both"]),
        ("[connect4]\nhints = true\nhints = false\n", ["line 3", "Keep one of the two"]),
        ("[connect4]\nthink-s = 100", ["connect4.think-s", "60 or less"]),
        ("[connect4]\nthink-s = nan", ["connect4.think-s", "Use a number"]),
        ("[connect4]\nsound = 7", ["connect4.sound", "true or false"]),
        ("[connect4]\npin = 1234", ["connect4.pin", "quotes"]),
        ("connect4 = 1", ["connect4", "table"]),
        ("version = 2\n[connect4]", ["version", "Upgrade"]),
        ("[relay-moe]\nshares = [50, 10, 10, 10]", ["relay-moe.shares", "add up to 80"]),
        ("[connect4.robot]\nramp-stops-us = [1000, 1600]", ["columns-us has 950", "ramp-stops-us"]),
        ("[connect4.wiring.sensors]\npins = [16, 17]", ["sensors.pins", "Give 7"]),
        ('[connect4.wiring]\ntone = "gpio16"', ["gpio16", "wiring.tone", "sensors.pins.1"]),
        ('[connect4.wiring]\ntone = "gpio8"', ["gpio8", "spi0.0 select"]),
        ('[connect4.wiring]\ntone = "gpio12"', ["gpio12", "servos.ramp"]),
        ('[connect4.wiring]\ntone = "gpio40"', ["wiring.tone", "gpio27"]),
        ('[connect4.wiring.display]\ntouch = "spi0.0"', ["spi0.0", "display.select"]),
        ('[dual-line.wiring]\nadc = "spi1.0"', ["spi1.0", "expanders.dual-line"]),
        ("[dual-line.wiring.thresholds]\nblue = [110, 500]", ["thresholds", "must rise"]),
        ('[relay-moe.wiring.lamps]\nred1 = "gpio4"', ["'red1'", "Did you mean red-1?"]),
        ('[relay-moe.wiring.lamps]\ndraw = "moe-lamp.A0"', ["lamps.draw", "mean moe-lamps?"]),
        ('[relay-moe.wiring.lamps]\ndraw = "moe-lamps.A0"', ["moe-lamps.A0", "lamps.red-1"]),
        ("[relay-moe]\n[expanders.moe-lamps]\naddress = 2", ["address 2", "moe-buttons"]),
        ("[relay-moe]\n[expanders.moe-lamps]\naddress = 0", ["moe-lamps", "1, 2 or 3"]),
        ('[relay-moe]\n[web]\nlisten = "8956"', ["web.listen", "HOST:PORT"]),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_cure(text, words):
    with pytest.raises(BadInput) as error:
        parse_config(text, Path("my.toml"))
    assert [word for word in ["my.toml", *words] if word not in str(error.value)] == []


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.replace("\n", " \t\n\n  ").replace("= ", "=\u00a0").encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "config.toml").write_bytes(data)
    assert load_config(tmp_path / "config.toml") == parse_config(SAMPLE)


@pytest.mark.parametrize(
    ("data", "cause"), [(SAMPLE.encode("cp1252"), "UTF-8"), (b"#" * (LIMIT_BYTES + 1), "64 kB")]
)
def test_files_that_cannot_be_read(tmp_path, data, cause):
    (tmp_path / "config.toml").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        load_config(tmp_path / "config.toml")


TABLES = ["connect4", "connect4.robot", "connect4.wiring.sensors", "relay-moe", "web", "pi"]
TABLES += ["dual-line.wiring", "dual-line.wiring.lamps", "expanders.dual-line", "expanders"]
KEYS = ["level", "wiring", "lamps", "shares", "pins", "adc", "address", "multiplexer", "rest-us"]
KEYS += ["row-E", "thresholds", "robot", "taunts", "hosts", "spi1-selects", "columns-us", "x"]
VALUES = ["1", "-1.5", "true", '"x"', '"gpio4"', "[]", '[1, "a", 3]', "{}", "{a = 1}", "1979-05-27"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(*map(st.sampled_from, (TABLES, KEYS, VALUES)))
def test_any_value_anywhere_loads_or_is_explained(table, key, value):
    try:
        assert parse_config(f"[{table}]\n{key} = {value}\n").machines
    except BadInput as error:
        assert str(error).startswith("config.toml: ")
        assert "pydantic" not in str(error)
