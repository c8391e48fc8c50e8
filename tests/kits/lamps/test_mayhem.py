"""Whatever hands, faults and cuts do, the prompts lead back to a true board and a finished game."""

import os
from random import Random

import pytest

from tests.kits.lamps import people
from tests.kits.lamps.people import STEPS

SEEDS = range(int(os.environ.get("MAYHEM_SEEDS", 10)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("machine", STEPS)
def test_random_hands_and_faults(make_rig, machine, seed):
    chance = Random(seed)
    rig = make_rig(f"[{machine}]\nidle-s = 15", seed=seed)
    for key in people.SETTINGS[machine]:
        if key != "level":
            people.change_setting(rig, machine, key, chance)
    for _ in range(40):
        if chance.random() < 0.35 and not rig.status()["faults"] and not rig.sim.busy:
            STEPS[machine](rig, chance)
        else:
            people.meddle(rig, machine, chance)
    people.end_faults(rig)
    rig.advance(7)
    if people.status_at_rest(rig, machine)["result"]:
        people.clear_away(rig, machine)
    people.finish(rig, machine, chance)
    assert rig.status()["faults"] == []
    assert people.board_is_true(rig, machine)
    assert rig.games()[-1]["position"] == rig.status(machine)["position"]
    assert rig.replays_exactly()


@pytest.mark.parametrize("machine", STEPS)
def test_a_cut_at_every_save_and_effect_of_a_game(make_rig, machine):
    def play(cut_at):
        rig, chance = make_rig(f"[{machine}]\n", boot=False), Random(3)
        rig.cut_at, rig.cut_kind = cut_at, ("kill", "power")[(cut_at or 0) % 2]
        rig.boot()
        shown = set()
        while STEPS[machine](rig, chance):
            rig.wait()
            shown |= {*people.moe_squares(rig).items()} | {people.pointed(rig)} - {None}
        assert people.board_is_true(rig, machine)
        assert shown <= {*people.moe_squares(rig).items(), *rig.look()["pegs"]}
        assert [game["position"] for game in rig.games()] == [rig.status(machine)["position"]]
        moments, boots = rig.moments, rig.boots
        rig.close()
        return moments, boots

    moments, _ = play(None)
    assert moments > 15
    assert [play(moment)[1] for moment in range(1, moments + 1)] == [2] * moments
