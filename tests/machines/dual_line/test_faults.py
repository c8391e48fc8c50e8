"""Dual Line with bad wires, stuck parts and pegs moved in the dark."""

import pytest

from tests.kits.lamps.people import GO, blinking, dual_line_turn, free, pointed, socket_shown

DL = "dual-line"
WIN_LEDS = {"red-wins", "blue-wins"}


def test_a_half_inserted_peg_waits(panel):
    rig = panel()
    rig.hand("peg", socket="KF", colour="red", half=True)
    rig.press(GO)
    assert (blinking(rig), rig.status(DL)["position"]) == ("KF", "")
    assert dual_line_turn(rig, "KF")


@pytest.mark.parametrize("damage", ["broken", "shorted"])
def test_a_damaged_wire_is_named_and_played_round(panel, damage):
    rig = panel()
    rig.fault(f"dual-line.wire-LG-{damage}")
    rig.advance(1)
    [fault] = rig.status()["faults"]
    assert (fault["code"], fault["part"]) == (f"socket-wire-{damage}", "LG")
    assert WIN_LEDS in rig.watch(DL, 1)
    assert dual_line_turn(rig) == "LG"
    rig.press(GO)  # vouches for the peg that it cannot feel
    assert rig.status(DL)["position"] == "bLG"
    rig.fault(f"dual-line.wire-LG-{damage}", on=False)
    rig.advance(1)
    assert rig.status()["healthy"]
    assert rig.watch(DL, 1) == [set()]


def test_a_red_peg_in_a_damaged_socket_takes_two_presses(panel):
    rig = panel()
    dual_line_turn(rig)
    rig.fault("dual-line.wire-JE-broken")
    rig.peg("JE", "red")
    rig.press(GO)
    assert rig.status(DL)["position"] == "bLG"
    rig.press(GO)
    assert rig.status(DL)["position"] == "bLG rJE"


def test_giving_up_reports_a_socket_that_stays_full(panel):
    rig = panel()
    dual_line_turn(rig, "JE")
    rig.fault("dual-line.switch-JE-stuck")
    rig.press(GO, hold_s=5.1)
    rig.hand("unpeg")
    rig.advance(11)
    assert [(it["code"], it["part"]) for it in rig.status()["faults"]] == [("socket-stuck", "JE")]
    assert dual_line_turn(rig) == "LG"
    rig.fault("dual-line.switch-JE-stuck", on=False)
    rig.advance(1)
    assert rig.status()["healthy"]


def test_a_game_can_be_played_with_blue_go_stuck(panel):
    rig = panel()
    rig.fault("dual-line.button-blue-go-stuck")
    rig.advance(21)
    rig.peg("JE", "red")
    rig.advance(4)
    assert rig.fault_codes() == ["button-stuck"]
    assert pointed(rig)


def test_pegs_moved_while_the_power_was_off_go_to_the_referee(panel):
    rig = panel()
    dual_line_turn(rig)
    dual_line_turn(rig, "JE")
    rig.stop("power")
    rig.peg("JE", "none")
    rig.boot()
    assert blinking(rig) == "JE"
    rig.peg("JE", "red")
    assert dual_line_turn(rig, free(rig)[0])


def test_pegs_in_the_board_at_the_first_power_on(panel):
    rig = panel(boot=False)
    for socket, colour in (("JE", "red"), ("KF", "blue"), ("LG", "red")):
        rig.peg(socket, colour)
    rig.boot()
    assert {socket_shown(lamps) for lamps in rig.watch(DL, 3)} == {"JE", "KF", "LG"}
    rig.hand("unpeg")
    assert dual_line_turn(rig) == "LG"


def test_a_peg_put_in_before_blue_go_is_known_to_be_stuck_is_answered(panel):
    rig = panel()
    rig.fault("dual-line.button-blue-go-stuck")
    rig.advance(10)
    rig.peg("JE", "red")
    rig.advance(15)
    assert pointed(rig)


def test_pegs_that_were_taken_for_stuck_sockets_are_pointed_at_before_the_next_game(panel):
    rig = panel()
    reply = dual_line_turn(rig, "JE")
    rig.press(GO, hold_s=5.1)
    rig.advance(11)
    for _ in range(2):
        assert rig.status(DL)["prompt"] == "check-socket"
        [socket] = {socket_shown(lamps) for lamps in rig.watch(DL, 1)} - {None}
        assert socket in ("JE", reply)
        rig.peg(socket, "none")
    assert (rig.fault_codes(), rig.watch(DL, 1)) == ([], [set()])


def test_of_two_damaged_sockets_each_is_offered_in_turn(panel):
    rig = panel()
    dual_line_turn(rig)
    for socket in ("JE", "NI"):
        rig.fault(f"dual-line.wire-{socket}-broken")
    rig.peg("NI", "red")
    rig.press(GO)
    assert rig.status(DL)["socket"] == "JE"
    rig.advance(6)
    rig.press(GO)
    rig.press(GO)
    assert rig.status(DL)["position"] == "bLG rNI"
