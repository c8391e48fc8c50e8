"""The staff's card is for the cabinet as it is configured."""

import json
import re
from xml.etree import ElementTree

import pytest

from rpi_games.config.load import parse_config
from rpi_games.wiring.wiring_set import WiringSet
from tests.rig import ALL_MACHINES
from tests.wiring.printed import texts

ROBOT_WORDS = ("hopper", "servos", "disc")


def card(config):
    return WiringSet(parse_config(config)).files["staff-card.svg"]


def words(config):
    return " ".join(texts(card(config)))


@pytest.mark.parametrize(
    ("config", "has", "lacks"),
    [
        (ALL_MACHINES, (*ROBOT_WORDS, "peg", "Refilling", "sunlight"), ("runs low", "dust")),
        ("[relay-moe]", ("button", "“Open”", "“Close”"), (*ROBOT_WORDS, "peg", "screen", "Refill")),
        ("[dual-line]", ("13 red",), ROBOT_WORDS),
        ("[connect4.wiring]\nrobot = false", ("screen",), (*ROBOT_WORDS, "Refilling", "button")),
        ("[connect4.robot]\nhopper-discs = 12", ("takes 12 discs.", "“Park the servos”"), ("peg",)),
        ("[connect4.wiring]\nsensors.kind = 'break-beam'", ("dust",), ("sunlight",)),
        ("[connect4.wiring]\nhopper.pin = 'gpio5'", ("runs low",), ()),
        ("[connect4]\n[web]\nlisten = 'off'", ("Opening", "Closing"), ("page", "http")),
        ("[relay-moe]\n[cabinet]\nhours = 'Mon-Fri 9-17'", ("by itself",), ("“Close”",)),
        ("[relay-moe]\n[web]\nlisten = '10.0.0.7:80'", ("http://10.0.0.7:80/staff",), ("_",)),
        ("[relay-moe]\n[web]\nhosts = ['hall.example']", ("//hall.example:8956/staff",), ()),
    ],
)
def test_it_speaks_only_of_what_the_cabinet_has(config, has, lacks):
    said = words(config)
    assert [it for it in has if it not in said] == []
    assert [it for it in (*lacks, "rpi-games", "config", "gpio") if it in said] == []


@pytest.mark.parametrize(
    "config", [ALL_MACHINES, "[relay-moe]", "[connect4.wiring]\nrobot = false"]
)
def test_it_has_five_faults(config):
    lines = ElementTree.fromstring(card(config)).findall(".//{*}text")
    bold = [it.text for it in lines if it.get("font-weight") == "bold"]
    assert len(bold[bold.index("If something is wrong") + 1 : -1]) == 5


@pytest.mark.parametrize(
    "name",
    ['</text><script>a & b</script>"', "{title} %s", "Зал 2 · 展厅 🎲", "W" * 60, "a\uffffb"],
)
def test_the_name_stays_text(name):
    sheet = card(f"[relay-moe]\n[cabinet]\nname = {json.dumps(name, ensure_ascii=False)}")
    assert name.replace("\uffff", "\ufffd") in texts(sheet)
    assert not re.search("<script", sheet)
