import pytest

from tests.process import Service
from tests.rig import Rig


@pytest.fixture
def make_rig(tmp_path_factory):
    """Builds cabinets on a virtual clock. Afterwards, no chip or servo may have been misused."""
    rigs = []

    def make(*arguments, **options):
        rigs.append(Rig(tmp_path_factory.mktemp("cabinet"), *arguments, **options))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()
    assert [violation for rig in rigs for violation in rig.sim.violations] == []


@pytest.fixture
def service(tmp_path):
    """The real process with a simulated cabinet, not yet started."""
    with Service(tmp_path) as service:
        yield service
