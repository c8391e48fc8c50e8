import random

import pytest

from rpi_games.kits.lamps.events import Contact
from rpi_games.machines.dual_line.events import Scan
from rpi_games.machines.dual_line.sockets import SOCKETS
from tests.hardware.bench import DRAWER, Bench
from tests.rig import ALL_MACHINES

EMPTY = dict.fromkeys(SOCKETS, "empty")


def scans(bench):
    return [event.readings for event in bench.heard("dual-line", Scan)]


@pytest.mark.parametrize("text", [ALL_MACHINES, DRAWER], ids=["reference", "drawer"])
def test_the_scan_follows_the_pegs(text):
    bench, chance = Bench(text), random.Random(2)
    bench.wait(1)
    assert scans(bench) == [EMPTY]
    board = dict(EMPTY)
    for socket in chance.sample(SOCKETS, 25):
        board[socket] = chance.choice(["red", "blue"])
        bench.hand("peg", socket=socket, colour=board[socket])
        assert scans(bench)[-1] == board


def test_half_pegs_and_bad_wires_are_passed_on_and_are_no_fault_of_the_panel():
    bench = Bench("[dual-line]", faults=["dual-line.wire-NI-broken", "dual-line.wire-JE-shorted"])
    bench.hand("peg", socket="LG", colour="red", half=True)
    assert scans(bench)[-1] == EMPTY | {"NI": "broken", "JE": "shorted", "LG": "unsure"}
    assert bench.faults("dual-line") == ()


def test_blue_go_comes_after_a_scan_of_that_very_moment():
    bench = Bench("[dual-line]")
    bench.wait(0.051)
    bench.events["dual-line"].clear()
    bench.cabinet.hand("fault", name="dual-line.switch-KF-stuck")
    bench.cabinet.hand("fault", name="dual-line.button-blue-go-stuck")
    bench.wait(0.01)
    scan, contact = bench.events["dual-line"]
    assert scan.readings["KF"] == "red"
    assert contact == Contact(scan.at_s, "blue-go", True)


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ("multiplexer-swapped", "multiplexer-pattern"),
        ("multiplexer-S0-stuck", "multiplexer-pattern"),
        ("multiplexer-S1-stuck", "multiplexer-pattern"),
        ("multiplexer-S2-stuck", "multiplexer-pattern"),
        ("adc-missing", "adc-silent"),
        ("expander-missing", "expander-silent"),
    ],
)
def test_a_scan_that_cannot_be_trusted_is_a_fault_and_is_never_reported(fault, code):
    bench = Bench("[dual-line]")
    bench.hand("peg", socket="KE", colour="red")
    scans(bench)
    bench.fault(f"dual-line.{fault}")
    assert [(it.code, it.stops) for it in bench.faults("dual-line")] == [(code, True)]
    assert scans(bench) == []
    bench.fault(f"dual-line.{fault}", False)
    bench.wait(0.1)
    assert bench.faults("dual-line") == ()
    assert scans(bench) == [EMPTY | {"KE": "red"}]


def test_a_brown_out_of_the_address_lines_shows_no_false_peg_and_no_fault():
    bench = Bench("[dual-line]")
    bench.hand("peg", socket="JE", colour="blue")
    bench.events["dual-line"].clear()
    bench.fault("dual-line.expander-reset")
    assert bench.events["dual-line"] == []
