"""Break-beams and the hopper's sensor, on the real lgpio and its line requests."""

import json

from rpi_games.sim.pi.board import PI_4, PI_5
from tests.system.pi import Pi
from tests.system.players import is_at_rest

ROBOT = """
[connect4.robot]
end-stops-confirmed = true
calibrated = true
[connect4.wiring]
display.touch-calibrated = true
sensors.kind = "break-beam"
"""


def codes(pi):
    return [it["code"] for it in pi.ask("status")["faults"]]


def play_a_move(pi):
    pi.wait_for(lambda: pi.status("connect4")["turn"] == "player" and codes(pi) == [])
    pi.hand("drop", column=4, cover_s=0.05)
    pi.wait_for(lambda: is_at_rest(pi, discs=2) and pi.status("connect4")["turn"] == "player")
    assert pi.status("connect4")["discs"] == pi.scene()["discs"]


def test_the_kernel_pulls_the_beams_up_and_the_hopper_warns(tmp_path, shim):
    with Pi(tmp_path, shim, ROBOT + 'hopper.pin = "gpio14"', PI_5) as pi:
        pi.boot()
        play_a_move(pi)
        assert [pi.cabinet.host.header.pins[it].pull for it in (16, 14)] == ["up", "up"]
        pi.hand("fault", name="connect4.hopper-empty", on=True)
        pi.wait_for(lambda: codes(pi) == ["connect4.hopper-low"])
        pi.hand("refill")
        pi.wait_for(lambda: codes(pi) == [])
        pi.assert_no_rule_was_broken()


def test_edges_still_come_after_doctor_has_tried_the_other_pull(tmp_path, shim):
    with Pi(tmp_path, shim, ROBOT + "sensors.resistors = true", PI_4) as pi:
        pi.hand("fault", name="connect4.resistors-missing", on=True)
        pi.boot()
        pi.wait_for(lambda: len(codes(pi)) == 7)
        assert "resistors = false" in json.dumps(pi.ask("doctor"))
        pi.hand("fault", name="connect4.resistors-missing", on=False)
        play_a_move(pi)
        pi.assert_no_rule_was_broken()
