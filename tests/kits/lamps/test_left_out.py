"""Lamps that a game does not need can be "none"."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.core import installed
from rpi_games.errors import BadInput
from rpi_games.machines.relay_moe.config import RelayMoeWiring
from rpi_games.wiring.wiring_set import WiringSet
from tests.kits.selftest.people import AtDualLine, AtRelayMoe

MOE = """
[relay-moe]
level = "perfect"
wiring.lamps = { machine-wins = "none", draw = "None", player-wins = "none" }
"""
DUAL_LINE = """
[dual-line]
opponent = "human"
wiring.lamps = { red-wins = "none", blue-wins = "none" }
"""


def play(rig, squares):
    for square in squares:
        rig.press(f"relay-moe.{square}")
        rig.wait()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            '[relay-moe.wiring.lamps]\nred-3 = "none"\ndraw = "none"',
            "cannot be played without red-3. Give each a pin. Only machine-wins, draw, "
            'player-wins can be "none"',
        ),
        ('[dual-line.wiring.lamps]\nrow-E = "none"', "without row-E"),
        ('[dual-line.wiring.buttons]\nblue-go = "none"', "is no pin"),
    ],
)
def test_what_the_game_needs_cannot_be_left_out(text, words):
    with pytest.raises(BadInput, match=words):
        parse_config(text)


def test_the_pin_of_a_lamp_that_is_left_out_is_free():
    config = parse_config(MOE + 'wiring.buttons.9 = "moe-buttons.B4"')
    assert len(config.outputs()) == 18


def test_without_its_lamp_moes_winning_row_blinks(make_rig):
    rig = make_rig(MOE)
    play(rig, "124")
    assert rig.status("relay-moe")["result"] == "machine"
    dim, lit = sorted(rig.watch("relay-moe", 0.3)[:2], key=len)
    assert lit - dim == {"red-3", "red-5", "red-7"}
    assert rig.fault_codes() == [] and rig.replays_exactly()


def test_without_its_lamp_a_draw_blinks_the_whole_board(make_rig):
    rig = make_rig(MOE.replace('level = "perfect"', 'opponent = "human"'))
    play(rig, "152374689")
    assert rig.status("relay-moe")["result"] == "draw"
    assert {len(it) for it in rig.watch("relay-moe", 1)} == {0, 9}


def test_without_its_lamp_dual_line_points_along_the_winning_line(make_rig):
    rig = make_rig(DUAL_LINE)
    for red, blue in zip("EFGHI", [*"EFGH", None], strict=True):
        for socket, colour in [(f"J{red}", "red"), (f"N{blue}", "blue")][: 1 + bool(blue)]:
            rig.peg(socket, colour)
            rig.wait()
    status = rig.status("dual-line")
    assert status["result"] == "player"
    pointed = {"".join(it[-1] for it in sorted(lit)) for lit in rig.watch("dual-line", 5)}
    assert pointed == set(status["line"])
    assert rig.replays_exactly()


def test_a_fault_blinks_the_result_lamps_that_there_are(make_rig):
    rig = make_rig('[relay-moe.wiring.lamps]\ndraw = "none"')
    rig.fault("relay-moe.button-4-chatter")
    rig.advance(5)
    assert set().union(*rig.watch("relay-moe", 1)) >= {"machine-wins", "player-wins"}
    assert "relay-moe.lamp-draw-dead" not in [it["name"] for it in rig.sim.faults()]


def test_with_no_result_lamp_a_fault_flashes_the_board_now_and_then(make_rig):
    rig = make_rig(MOE)
    play(rig, "1")
    rig.fault("relay-moe.button-4-chatter")
    rig.advance(5)
    assert {len(it) for it in rig.watch("relay-moe", 6)} == {0, 2, 18}
    play(rig, "2")
    assert rig.lamps("relay-moe") == {"green-1", "green-2", "red-3", "red-5"}
    assert rig.replays_exactly()


def test_a_closed_machine_winks_with_the_lamps_that_there_are(make_rig):
    rig = make_rig(DUAL_LINE + '[relay-moe.wiring.lamps]\ndraw = "none"')
    board = {*(f"row-{it}" for it in "EFGHI"), *(f"column-{it}" for it in "JKLMN")}
    for machine, signs in (("relay-moe", {"machine-wins", "player-wins"}), ("dual-line", board)):
        rig.cabinet.close_machine(machine)
        assert set().union(*rig.watch(machine, 5)) == signs
    assert rig.fault_codes() == []


def test_moes_self_test_asks_for_no_lamp_that_is_left_out(make_rig):
    rig = make_rig(MOE)
    person = AtRelayMoe(rig)
    person.wait_out("Buttons at rest")
    for button in RelayMoeWiring.BUTTONS:
        before = rig.lamps("relay-moe")
        person.press(button)
        assert rig.lamps("relay-moe") != before
    person.wait_out("Buttons")
    assert "of 18" in rig.status("relay-moe")["say"]
    for _ in range(18):
        person.press(person.lit()[-1])
    assert (person.progress["done"], person.found, person.progress["unchecked"]) == (True, [], [])
    assert len(rig.lamps("relay-moe")) == 18


def test_dual_lines_self_test_asks_for_a_colour_with_its_rows_or_columns(make_rig):
    rig = make_rig(DUAL_LINE)
    person = AtDualLine(rig)
    for colour, side in (("red", "row"), ("blue", "column")):
        person.skip_to(f"Sockets with a {colour} peg")
        assert {it.split("-")[0] for it in set().union(*rig.watch("dual-line", 1))} == {side}
    person.skip_to("Lamps")
    for _ in range(10):
        kind, _, name = person.lit().partition("-")
        person.dip(f"J{name}" if kind == "row" else f"{name}E", "red")
    assert not person.at("Lamps") and person.found == []


@pytest.mark.parametrize(
    ("machine", "text", "leds"), [("relay-moe", MOE, 18), ("dual-line", DUAL_LINE, 10)]
)
def test_the_parts_list_the_template_and_the_page_follow(machine, text, leds):
    config = parse_config(text)
    plans = WiringSet(config)
    assert sum(n for it, n in plans.netlist.items.items() if it.startswith("LED")) == leds
    template = plans.files[f"{machine}-panel.svg"]
    assert f"{leds} × 5 mm (LEDs)" in template and "WINS" not in template
    assert (
        len(installed.machines()[machine].web().as_built(config.machines[machine])["hues"]) == leds
    )
