"""What we use of a library beyond its promises. pyproject.toml bounds each one's version."""

import socket

import luma.core.device
import luma.lcd.device
import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from rpi_games.hardware.pigpio_client import ANSWER_S, LoopbackFactory
from rpi_games.sim.pi.pins import SimPin

OVERRIDDEN = [name for name in vars(SimPin) if name.startswith(("_get_", "_set_"))]
USED = (
    "_number _function _pull _frequency _state _last_change _edges _when_changed _call_when_changed"
)


@pytest.mark.parametrize("name", [*OVERRIDDEN, *USED.split()])
def test_gpiozeros_mock_pin_has_what_the_simulated_pin_builds_on(name):
    assert hasattr(MockFactory(pin_class=MockPWMPin).pin(17), name)


def test_luma_sleeps_and_sets_its_exit_hook_through_the_names_that_we_replace():
    assert "sleep" in luma.lcd.device.ili9341.__init__.__code__.co_names
    assert "sleep" in luma.lcd.device.ili9488.__init__.__code__.co_names
    assert "atexit" in luma.core.device.device.__init__.__code__.co_names


def test_pigpios_client_keeps_its_socket_where_we_set_the_timeout(daemon):
    factory = LoopbackFactory(daemon.port)
    try:
        command_socket = factory.connection.sl.s
        assert (type(command_socket), command_socket.gettimeout()) == (socket.socket, ANSWER_S)
    finally:
        factory.close()
