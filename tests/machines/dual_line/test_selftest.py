import json

import pytest

from rpi_games.core.plain import in_words
from rpi_games.games.dual_line import SOCKETS
from rpi_games.kits.selftest.findings import of_pair
from rpi_games.machines.dual_line.faults import WIRE_BROKEN
from rpi_games.machines.dual_line.selftest.findings import SOCKETS_SWAPPED
from rpi_games.service.replay import replay
from tests.formats.test_recordings import read
from tests.kits.selftest.people import AtDualLine

DL = "dual-line"
PARTNERS = {"KE": "LE", "ME": "NE", "JI": "KI", "LI": "MI"}


@pytest.fixture
def rig(make_rig):
    return make_rig("[dual-line]")


def test_a_sound_panel_passes_from_its_own_controls(rig):
    rig.stop("power")
    rig.hand("hold", button="dual-line.blue-go")
    rig.boot()
    person = AtDualLine(rig, start=False)
    rig.hand("release", button="dual-line.blue-go")
    person.inputs()
    person.lamps()
    for gap in sorted(SOCKETS):
        pointed = person.gap(gap)
        assert PARTNERS.get(pointed, pointed) == PARTNERS.get(gap, gap)
    assert person.progress["done"]
    assert (person.found, person.progress["unchecked"]) == ([], [])
    assert rig.watch("dual-line", 1) == [{"red-wins"}]
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("mistake", "found", "gap_column"),
    [
        ("sockets-swapped", ("swapped", "JE and KE"), "L"),
        ("lamps-swapped", ("swapped", "row-E and row-F"), "J"),
        ("lamp-column-L-dead", ("lamp-dead", "column-L"), "J"),
        ("wire-MG-broken", ("socket-wire-broken", "MG"), "J"),
        ("wire-NI-shorted", ("socket-wire-shorted", "NI"), "J"),
        ("switch-KH-stuck", ("socket-stuck", "KH"), "J"),
    ],
    ids=str,
)
def test_each_mistake_is_named_and_nothing_else(rig, mistake, found, gap_column):
    rig.fault(f"dual-line.{mistake}")
    person = AtDualLine(rig)
    person.inputs()
    person.lamps()
    assert f"Fill column {gap_column}" in rig.status("dual-line")["say"]
    person.gap(f"{gap_column}E")
    assert person.found == [found]


def test_the_leds_follow_the_peg(rig):
    person = AtDualLine(rig)
    person.skip_to("Sockets with a red peg")
    rig.peg("MF", "blue")
    assert rig.lamps("dual-line") == {"row-F", "column-M", "blue-wins"}
    assert "MF blue" in person.progress["readings"]


def test_a_numb_socket_and_a_poor_contact(rig):
    person = AtDualLine(rig)
    person.skip_to("Sockets with a blue peg")
    for socket in SOCKETS:
        if socket == "LG":
            rig.peg(socket, "red")  # as a slow metal peg reads at first
            rig.sim.worlds["dual-line"].sockets.contacts[socket] = "blue"
            rig.advance(0.3)
        if socket != "KF":
            person.dip(socket, "red" if socket == "NH" else "blue")
    person.wait_out("Sockets with a blue peg")
    assert person.found == [("socket-dead", "KF"), ("socket-colour", "NH")]


def test_a_slow_metal_peg_is_one_answer(rig):
    person = AtDualLine(rig)
    person.skip_to("Lamps")
    for reading in ("red", "blue", "red", "empty"):
        rig.sim.worlds["dual-line"].sockets.contacts["KE"] = reading
        rig.advance(0.4)
    assert person.lit() == "row-F"


def test_the_gap_test_alone_notices_swapped_sockets(rig):
    rig.fault("dual-line.sockets-swapped")
    person = AtDualLine(rig)
    person.skip_to("Gap test")
    for row in "EFGHI":
        person.gap(f"J{row}")
    assert {code for code, _ in person.found} == {"gap-missed"}
    assert "red in KE" in person.progress["findings"][0]["problem"]


def test_a_finished_line_in_the_gap_test_is_a_finding_not_an_error(rig):
    person = AtDualLine(rig)
    person.skip_to("Gap test")
    for row in "EFGHI":
        rig.peg(f"J{row}", "red")
    person.press("blue-go")
    assert person.found == [("gap-missed", "JE")]


def test_a_dead_button_is_told_from_the_terminal(rig):
    rig.fault("dual-line.button-blue-go-dead")
    person = AtDualLine(rig)
    person.wait_out("Buttons at rest")
    person.press("blue-go")
    rig.command("dual-line", "done")
    assert person.found == [("button-dead", "blue-go")]
    assert person.at("Sockets with a red peg")


def test_swapped_address_lines_end_it_at_once(rig):
    rig.fault("dual-line.multiplexer-swapped")
    person = AtDualLine(rig)
    assert person.progress["done"]
    assert person.found == [("multiplexer-pattern", "sockets")]


def test_left_alone_it_blames_nothing_and_hands_back(rig):
    person = AtDualLine(rig)
    rig.advance(121.5)
    assert person.progress["done"]
    assert person.found == []
    rig.advance(3)
    assert person.progress is None


def test_a_reel_of_version_1_that_begins_halfway_knows_what_was_found():
    heads = (it.partition("\n")[0] for it in read("1-long/dual-line.json.xz")["recording"][DL])
    head = next(it for it in map(json.loads, heads) if it["self_test"])
    found = in_words([of_pair(SOCKETS_SWAPPED, "JE", "KE"), WIRE_BROKEN("MG")])
    head["state"] |= {
        "number": 5,
        "findings": found,
        "really": {"KE": "JE", "JE": "KE"},
        "unusable": list(SOCKETS[2:]),
        "seen": {"KE": "blue", "JE": "blue"},
    }
    head["state"]["sockets"] |= {"steady": dict.fromkeys(SOCKETS, "empty"), "unsettled": {}}
    scans = (["Scan", {"at_s": at_s, "readings": {"MG": "broken"}}, 0] for at_s in (1e6, 2e6))
    done = ["Command", {"at_s": 3e6, "name": "done", "arguments": {}}, 0]
    *_, last = replay(DL, "\n".join(map(json.dumps, (head, *scans, done))))
    progress = in_words(last.status.self_test)
    assert (progress["step"], progress["findings"]) == ("Lamps", found)
    assert "MG broken" in progress["readings"]
