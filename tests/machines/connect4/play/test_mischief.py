"""Random hands and faults. ROBOT_SEEDS=FROM:TO in the environment runs more of them."""

import os
import random

import pytest

from tests.machines.connect4.eyes import board_on_screen
from tests.machines.connect4.person import Mischief

SEEDS = range(*map(int, os.environ.get("ROBOT_SEEDS", "1:4").split(":")))


def story(person, mischief):
    shown, prompts = person.status["discs"], person.prompts[-5:]
    return f"{shown} for {person.grid}, after {mischief.log[-8:]} and {prompts}"


def cabinet(robot, seed, idle_s, opponent="machine"):
    chance = random.Random(seed)
    first = chance.choice(["player", "player", "machine"])
    settings = f'level = "easy"\nfirst = "{first}"\nidle-s = {idle_s}\nopponent = "{opponent}"'
    rig, person = robot(settings, seed)
    rig.new("connect4")
    return rig, person, chance


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_was_done_to_it_a_game_can_be_finished(robot, seed):
    rig, person, chance = cabinet(robot, seed, 20, "human" if seed % 8 == 3 else "machine")
    mischief = Mischief(rig, chance, restart=rig.restart, start_hand=rig.sim.hand)
    for _ in range(40):
        mischief.strike()
    mischief.end()
    rig.advance(5)  # a late disc may still be on the ramp
    person.settle()

    corrections = person.corrections
    assert person.finish_game(chance.choice, careful=False), story(person, mischief)
    assert person.agrees(), story(person, mischief)
    assert person.corrections == corrections, story(person, mischief)
    assert rig.fault_codes() == []
    assert rig.replays_exactly()


@pytest.mark.parametrize("seed", SEEDS)
def test_it_is_never_quietly_wrong_about_what_it_could_notice(robot, seed):
    rig, person, chance = cabinet(robot, seed, 600)
    mischief = Mischief(rig, chance, fair=True, restart=rig.restart)
    while not person.status["result"]:
        assert person.agrees(), story(person, mischief)
        for _ in range(4):
            if not person.status["result"] and not person.status["prompt"]:
                mischief.strike()
        mischief.end()
        person.follow_prompts()
    # Discs that fall after the end are no part of the game.
    assert all(map(str.startswith, person.grid, board_on_screen(rig))), story(person, mischief)
