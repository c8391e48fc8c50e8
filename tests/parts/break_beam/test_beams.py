"""Break-beams in the robot's columns."""

ROBOT = "[connect4]\ntable-mb = 8\nthreads = 1\nlevel = 'easy'\n[connect4.wiring.sensors]\n"


def test_with_active_low_alone_an_open_collector_reads_as_covered_for_ever(make_rig):
    rig = make_rig(ROBOT + "active = 'low'")
    assert rig.status("connect4")["blocked"] == []
    rig.fault("connect4.sensors-open-collector")
    rig.advance(60)
    assert rig.status("connect4")["blocked"] == [1, 2, 3, 4, 5, 6, 7]
