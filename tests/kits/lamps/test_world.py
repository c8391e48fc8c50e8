"""Pegs, buttons and lamps, read at the chips."""

from itertools import groupby

import pytest

from rpi_games.machines.dual_line.config import Thresholds
from tests.sim.workbench import Workbench

REFERENCE = ["shorted", "broken", "shorted", "broken", "broken", "shorted", "broken"]


class DualLine(Workbench):
    def __init__(self, seed=1):
        super().__init__("[dual-line]", seed)
        self.expander, self.adc = self.spi(1, 0), self.spi(1, 1)
        self.expander.xfer([0x40, 0x00, 0x40, 0x00])

    def read(self, number):
        self.expander.xfer([0x40, 0x15, number % 8 << 5])
        _, high, low = self.adc.xfer([1, 0x80 | number // 8 << 4, 0])
        return Thresholds().reading((high & 3) << 8 | low)

    def oddities(self):
        return {n: reading for n in range(25) if (reading := self.read(n)) != "empty"}

    def reference(self):
        return [self.read(number) for number in range(25, 32)]

    def watch(self, number, seconds):
        readings = []
        for _ in range(round(seconds / 0.0005)):
            readings.append(self.read(number))
            self.clock.advance(0.0005)
        return [reading for reading, _ in groupby(readings)]


def test_each_socket_has_its_own_input():
    board = DualLine()
    for number, socket in enumerate(column + row for row in "EFGHI" for column in "JKLMN"):
        board.do("peg", socket=socket, colour="blue")
        assert board.oddities() == {number: "blue"}
        assert board.cabinet.look()["pegs"] == {socket: "blue"}
        board.do("unpeg")
    assert board.reference() == REFERENCE


@pytest.mark.parametrize("seed", range(5))
def test_a_metal_peg_reads_red_on_its_way_in_and_a_plastic_one_never_blue(seed):
    board = DualLine(seed)
    assert board.watch(12, board.cabinet.hand("peg", socket="LG", colour="blue"))[-2:] == [
        "red",
        "blue",
    ]
    plastic = board.watch(0, board.cabinet.hand("peg", socket="je", colour="RED"))
    assert plastic[-1] == "red"
    assert "blue" not in plastic


def test_the_last_touch_of_a_socket_wins_and_half_a_peg_is_unsure():
    board = DualLine()
    board.cabinet.hand("peg", socket="JE", colour="blue")
    board.do("peg", socket="JE", colour="none")
    board.do("peg", socket="KE", colour="red", half=True)
    assert board.oddities() == {1: "unsure"}
    assert board.cabinet.look()["pegs"] == {}
    assert board.cabinet.scene()["half_pegs"] == {"KE": "red"}


@pytest.mark.parametrize(
    ("fault", "oddities"),
    [
        ("wire-LG-broken", {0: "blue", 12: "broken"}),
        ("wire-lg-shorted", {0: "blue", 12: "shorted"}),
        ("switch-NI-stuck", {0: "blue", 24: "red"}),
        ("sockets-swapped", {1: "blue"}),
    ],
)
def test_socket_faults(fault, oddities):
    board = DualLine()
    board.do("peg", socket="JE", colour="blue")
    board.fault(f"dual-line.{fault}")
    assert board.oddities() == oddities
    board.fault(f"dual-line.{fault}", on=False)
    assert board.oddities() == {0: "blue"}


def test_each_multiplexer_fault_spoils_the_reference_in_its_own_way():
    patterns = {tuple(REFERENCE)}
    faults = [f"multiplexer-S{bit}-stuck" for bit in range(3)]
    for fault in (*faults, "multiplexer-swapped", "adc-missing"):
        board = DualLine()
        board.fault(f"dual-line.{fault}")
        patterns.add(tuple(board.reference()))
    assert len(patterns) == 6


ON_THE_HEADER = """
[relay-moe.wiring]
lamps = { red-1 = "gpio23 active-low", red-2 = "gpio24" }
buttons = { 1 = "gpio17", 2 = "gpio18 active-high" }
"""


def test_contacts_bounce_and_come_to_rest():
    bench = Workbench(ON_THE_HEADER)
    bench.pin(17).pull = "up"
    edges = bench.edges(17)
    for _ in range(10):
        bench.do("hold", button="relay-moe.1")
        assert not bench.pin(17).state
        assert bench.cabinet.scene()["pressed"] == ["relay-moe.1"]
        bench.do("press", button="relay-moe.1", hold_s=0.05)
        assert bench.pin(17).state
    assert len(edges) > 40
    assert edges == sorted(edges)


def test_a_stall_does_not_swallow_a_press():
    bench = Workbench(ON_THE_HEADER)
    bench.cabinet.hand("press", button="relay-moe.1", hold_s=0.1)
    bench.clock.sleep(1)
    bench.clock.advance(0.04)
    assert bench.cabinet.scene()["pressed"] == ["relay-moe.1"]


def test_buttons_stick_die_and_swap():
    bench = Workbench(ON_THE_HEADER)
    one, two = bench.pin(17), bench.pin(18)
    one.pull, two.pull = "up", "down"
    bench.fault("relay-moe.button-2-stuck")
    assert (one.state, two.state) == (True, True)
    bench.fault("relay-moe.buttons-swapped")
    assert (one.state, two.state) == (False, False)
    bench.do("hold", button="relay-moe.1")
    assert two.state
    bench.fault("relay-moe.button-1-dead")
    assert not two.state


def test_lamps_follow_their_polarity_and_their_faults():
    bench = Workbench(ON_THE_HEADER)
    assert bench.cabinet.look()["lamps"] == []
    bench.pin(23, "output").state = False
    assert bench.cabinet.look()["lamps"] == ["relay-moe.red-1"]
    bench.fault("relay-moe.lamps-swapped")
    assert bench.cabinet.look()["lamps"] == ["relay-moe.red-2"]
    bench.fault("relay-moe.lamp-red-2-dead")
    assert bench.cabinet.look()["lamps"] == []


def test_listeners_hear_of_a_lamp_once_and_of_a_scan_never():
    board, heard = DualLine(), []
    board.cabinet.on_change.append(lambda: heard.append(board.cabinet.look()["lamps"]))
    board.oddities()
    board.clock.advance(1)
    board.expander.xfer([0x40, 0x14, 0x01])
    board.expander.xfer([0x40, 0x14, 0x03])
    board.clock.advance(1)
    assert heard == [["dual-line.row-E", "dual-line.row-F"]]
