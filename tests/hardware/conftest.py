import pytest

from tests.hardware.pigpiod import Pigpiod


@pytest.fixture
def daemon():
    daemon = Pigpiod()
    yield daemon
    daemon.close()
