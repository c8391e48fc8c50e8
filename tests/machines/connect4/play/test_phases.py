"""What holds of the phases after every single event, whatever is done to the robot."""

import random
import re
from collections import defaultdict
from functools import partial
from typing import get_args

from rpi_games.core.effects import RecordGame, Think
from rpi_games.core.plain import dump
from rpi_games.machines.connect4.events import MoveServo
from rpi_games.machines.connect4.play import phases
from rpi_games.machines.connect4.play.machine import Connect4
from rpi_games.service.workers import InlineWorker
from tests.machines.connect4.person import Mischief

PHASES = {kind.__name__ for kind in get_args(phases.Phase)}
DIALOGS = {kind.__name__ for kind in get_args(phases.Dialog)}
# Each row of the table at the top of phases.py, with the phases that its last column names.
TABLE = {
    name: PHASES & set(re.findall(r"\w+", then))
    for name, then in re.findall(r"^    (\w+)  .*\S  +(.+)$", phases.__doc__, re.MULTILINE)
}


class SlowThinker(InlineWorker):
    """Takes its time, so that things happen while the robot thinks."""

    def submit(self, clock, job, done):
        if "think" in self.name:
            done = partial(clock.call_later, 1.5, done)
        super().submit(clock, job, done)


def name(value):
    return type(value).__name__


def check_state(machine):
    play, game = machine.play, machine.play.game
    on_this_board = {
        "PersonsTurn": game.persons_turn,
        **dict.fromkeys(("Choosing", "Aimed", "Stalled"), game.robots_turn),
        **dict.fromkeys(("Over", "Reviewing"), game.result),
        "Doubting": game.mode == "robot" and all(map(game.holds, play.doubts)),
    }
    assert on_this_board[name(play.phase)]
    assert not (play.aim and game.full(play.aim))
    assert not (play.thinking and (play.dialog or machine.task))
    assert machine.task or play.thinking == (machine.question_token is not None)
    assert ("play:review" in machine.timers) == (play.phase == phases.Reviewing())
    assert machine.task or not play.over or play.record == "written"


def check_effects(machine, record_before, effects):
    play = machine.play
    records = [it for it in effects if isinstance(it, RecordGame)]
    assert [it.amends for it in records] in ([], [record_before != "none"])
    opened = MoveServo("release", machine.settings.robot.release_open_us)
    if opened in effects and not machine.task:
        assert (name(play.phase), play.dialog, play.paused) == ("Aimed", None, False)
    if any(isinstance(it, Think) for it in effects):
        assert machine.task or play.thinking


def check_power_cut(machine):
    play, saved = machine.play, dump(machine.saved())
    after = Connect4.resume(machine.settings, 1, {}, saved, None)
    assert dump(after.saved()) == saved
    for lasting in ("game", "aim", "stall", "doubts", "emptying", "record"):
        assert getattr(after.play, lasting) == getattr(play, lasting)


def test_the_table_has_every_phase_and_dialog():
    assert TABLE.keys() - {"Phase", "Dialog"} == PHASES | DIALOGS


def test_the_phases_keep_to_their_table_and_fit_the_board(robot, monkeypatch):
    reached, followed_by, handle = set(), defaultdict(set), Connect4.handle

    def watched(machine, event):
        phase, record = machine.play.phase, machine.play.record
        effects = handle(machine, event)
        check_state(machine)
        check_effects(machine, record, effects)
        check_power_cut(machine)
        play = machine.play
        reached.update((name(play.phase), name(play.dialog)))
        # A change of the board may come at any time, and leads to one of these.
        afresh = name(phases.phase_for(play.game, play.doubts))
        if name(play.phase) not in (name(phase), afresh):
            followed_by[name(phase)].add(name(play.phase))
        return effects

    monkeypatch.setattr(Connect4, "handle", watched)
    for seed, settings in enumerate(("", 'first = "machine"', 'mode = "screen"', "idle-s = 20")):
        rig, person = robot(f'level = "easy"\n{settings}', seed, workers=SlowThinker)
        chance = random.Random(seed)
        mischief = Mischief(rig, chance, restart=rig.restart, start_hand=rig.sim.hand)
        for _ in range(60):
            mischief.strike()
        mischief.end()
        rig.advance(5)
        person.finish_game(chance.choice)
        person.new_game()
        if person.status["mode"] == "robot":
            person.tap("hint", "fix", "cancel")
            rig.fault("connect4.jam")
            person.play(1)
            rig.fault("connect4.jam", on=False)
        person.finish_game(lambda columns: columns[0])
        person.tap("review")
        rig.wait()
        person.tap("ending")
    assert reached >= PHASES | DIALOGS
    assert {it: after - TABLE[it] for it, after in followed_by.items() if after - TABLE[it]} == {}
