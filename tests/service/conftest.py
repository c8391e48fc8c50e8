import pytest

from tests.service.wall_clock import DatedRig


@pytest.fixture
def dated(tmp_path_factory):
    """Like `make_rig`, with a wall clock. `on_boot` gets the rig after each of its boots."""
    rigs = []

    def make(config, time="12:00:00", on_boot=lambda rig: None, **clock):
        rigs.append(rig := DatedRig(tmp_path_factory.mktemp("cabinet"), config, boot=False))
        rig.on_boot = on_boot
        rig.set_clock(time, **clock)
        rig.boot()
        return rig

    yield make
    for rig in rigs:
        rig.close()
    assert [violation for rig in rigs for violation in rig.sim.violations] == []
