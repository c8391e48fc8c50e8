"""A display that a glitch has left white comes back by itself, but never under a player's eyes."""

import pytest

from rpi_games.machines.connect4.play import machine


def glitch(rig):
    chip = rig.sim.worlds["connect4"].screen.display
    for level in (False, True):
        chip.reset_pin(level)
        rig.advance(0.2)
    assert is_white(rig)


def is_white(rig):
    return rig.screenshot().convert("L").getextrema()[0] > 250


@pytest.mark.parametrize("attract", ["true", "false"])
def test_a_white_display_comes_back_while_idle(make_rig, monkeypatch, attract):
    monkeypatch.setattr(machine, "_RESET_DISPLAY_EVERY_S", 4)
    rig = make_rig(f"[connect4]\nidle-s = 6\nattract = {attract}")
    for wait_s in (6, 4):
        glitch(rig)
        rig.advance(wait_s)
        assert not is_white(rig)
    rig.touch(1, 1)
    glitch(rig)
    rig.advance(4.5)
    assert is_white(rig)
