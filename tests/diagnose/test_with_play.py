"""What play has found and what `doctor` reads at that moment: one finding for each wire."""

import pytest

from rpi_games.service.commands import Commands

ALL = "[dual-line]\n[relay-moe]\n[connect4]\n[connect4.robot]\nend-stops-confirmed = true"


def doctor(rig):
    findings = Commands(rig.cabinet, None, None, None).doctor()
    return sorted(it["code"] for it in findings if not it["ok"])


def spoiled(make_rig, *faults):
    rig = make_rig(ALL)
    for fault in faults:
        rig.fault(fault)
    rig.advance(40)
    assert len(rig.fault_codes()) == len(faults)
    return rig


@pytest.mark.parametrize("button", ["dual-line.button-blue-go", "relay-moe.button-3"])
def test_a_loose_joint_is_never_taken_for_a_short(make_rig, button):
    rig = spoiled(make_rig, f"{button}-chatter")
    for _ in range(60):
        rig.advance(0.007)
        assert doctor(rig) == ["button-chatters"]


def test_a_spike_is_not_taken_for_a_covered_sensor(make_rig):
    rig = spoiled(make_rig, "connect4.sensor-3-noisy")
    rig.sim.hand("cover", columns=[3], hold_s=0.001)
    rig.advance(0.0005)
    assert doctor(rig) == ["connect4.sensor-noisy"]


@pytest.mark.parametrize(
    ("faults", "codes"),
    [
        (["relay-moe.button-3-stuck"], ["button-closed"]),
        (["connect4.sensor-3-blocked"], ["sensor-covered"]),
        (
            ["relay-moe.button-3-stuck", "connect4.sensor-3-noisy"],
            ["button-closed", "connect4.sensor-noisy"],
        ),
        (
            ["relay-moe.button-3-chatter", "connect4.sensor-3-blocked"],
            ["button-chatters", "sensor-covered"],
        ),
    ],
)
def test_each_wire_is_told_once_and_hides_no_other_of_its_number(make_rig, faults, codes):
    assert doctor(spoiled(make_rig, *faults)) == codes
