import pytest

from rpi_games.core.events import PartsChecked
from rpi_games.machines.connect4.events import MoveServo, ServoDone
from rpi_games.sim.pi.board import PI_4, PI_5
from tests.hardware.bench import Bench


@pytest.mark.parametrize("board", [PI_4, PI_5], ids=["pi4", "pi5"])
def test_the_pwm_block_is_found_by_its_link_and_the_fan_is_left_alone(board):
    bench = Bench("[connect4]", board=board)
    bench.panels["connect4"].act(MoveServo("ramp", 1100))
    bench.wait(0.3)
    assert bench.pulses() == (1100, None)


def test_the_fans_pwm_block_is_not_taken_when_it_is_the_only_one():
    bench = Bench("[connect4]", board=PI_5, faults=["pi.pwm-overlay-missing"])
    assert bench.codes("connect4") == ["pwm-missing"]


def test_a_servo_moves_in_steps_of_a_microsecond():
    bench = Bench("[connect4]")
    for pulse_us in (1000, 1001, 1049, 1175):
        bench.panels["connect4"].act(MoveServo("ramp", pulse_us))
        bench.wait(0.6)
        assert bench.pulses()[0] == pulse_us


def test_late_access_to_a_pwm_channel_is_waited_for_without_a_fault_or_a_sleep():
    bench = Bench("[connect4]", start=False)
    start_s = bench.clock.time()
    bench.start()
    bench.panels["connect4"].act(MoveServo("ramp", 1100))
    assert (bench.clock.time(), bench.pulses()) == (start_s, (None, None))
    bench.wait(1)
    assert [event.moved for event in bench.heard("connect4", ServoDone)] == [True]
    assert [event.faults for event in bench.heard("connect4", PartsChecked)] == [()]
