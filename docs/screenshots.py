"""Plays at a simulated robot, and saves what its panel shows in docs/screen/.

`make screenshots` runs it.
"""

import random
import tempfile
from pathlib import Path

from rpi_games.games import connect4
from rpi_games.kits.touch_screen.touch import TARGETS
from tests.kits.selftest.people import AtConnect4
from tests.languages.pseudo import offering
from tests.machines.connect4.person import Person
from tests.rig import Rig


class Photographer(Person):
    def __init__(self, rig, folder):
        super().__init__(rig)
        self.folder = folder

    def snap(self, name):
        self.rig.screenshot().save(self.folder / f"{name}.png", optimize=True)

    def best_move(self, _columns=None):
        position = connect4.Position.from_grid(self.status["discs"], "r")
        return connect4.choose(position, "hard", random.Random(1)).move

    def open_operator_page(self):
        self.tap("settings")
        self.touch(60, 20, hold_s=2)
        self.tap("digit:1", "digit:2", "digit:3")
        self.snap("pin")
        self.tap("digit:4", "enter")


def real_discs(me):
    me.snap("start")
    for column in (4, 4, 3):
        me.play(column)
    me.snap("board")
    me.tap("hint")
    me.rig.wait()
    me.snap("hint")
    me.rig.drop(me.status["hint"])
    me.rig.advance(1.0)
    me.snap("robots-turn")
    me.rig.wait()
    me.tap("fix")
    me.snap("correction")
    me.tap("cancel")
    me.rig.fault("connect4.sensor-2-blocked")
    me.rig.advance(12)
    me.snap("stuck-sensor")
    me.rig.fault("connect4.sensor-2-blocked", on=False)
    me.rig.advance(130)
    me.snap("go-on")
    me.tap("go-on")
    me.rig.fault("connect4.jam")
    me.play(me.best_move())
    me.snap("jam")


def on_screen(me):
    me.tap("settings", "set:mode:screen")
    me.snap("settings")
    me.tap("back")
    me.play(4)
    me.tap_column(3, times=1)
    me.snap("marked")
    me.finish_game(lambda columns: columns[0])
    me.snap("loss")
    me.tap("review")
    me.rig.wait()
    me.snap("turning-point")
    me.rig.set("connect4.level", "easy")
    me.new_game()
    assert me.finish_game(me.best_move) == "player"
    me.snap("win")
    me.rig.set("connect4.opponent", "human")
    me.new_game()
    for column in "547125662261271266215743771576315353334444":
        me.play(int(column))
    assert me.status["result"] == "draw"
    me.snap("draw")
    me.rig.advance(120 + 18)
    me.snap("attract")


def told_why(me):
    me.play(4)
    me.tap("settings", "set:opponent:human")
    me.snap("next-game")
    me.touch(60, 20, hold_s=2)
    me.tap(*["enter"] * 5)
    me.snap("pin-locked")
    me.tap("back", "new")
    me.empty_and_refill()
    me.play(4)
    me.snap("too-soon")
    me.follow_prompts()
    for column in "121212":
        me.play(int(column))
    me.rig.drop(6)
    me.rig.drop(7, "yellow")
    me.rig.hand("take", column=6)
    me.correct()
    me.rig.drop(1)
    me.rig.advance(3)
    me.snap("no-order")
    me.rig.set("connect4.opponent", "machine")
    me.rig.set("connect4.level", "perfect")
    me.rig.set("connect4.first", "machine")
    me.new_game()
    me.finish_game(lambda columns: columns[0])
    me.tap("review")
    me.rig.wait()
    me.snap("hastened")


def languages(me):
    me.rig.advance(120 + 18)
    me.snap("languages")
    me.tap("language:en")
    me.play(4)
    me.snap("globe")
    me.tap("language")
    me.snap("globe-list")


def first_start(me):
    me.snap("first-cross")


def operator(me):
    me.open_operator_page()
    me.snap("operator")
    me.tap("jog", "column:2", "column:3", "jog:+5")
    me.rig.wait()
    me.snap("jog")
    me.tap("back")
    me.rig.wait()
    me.rig.command("connect4", "calibrate-touch")
    me.rig.wait()
    me.snap("touch")
    for point in TARGETS:
        me.touch(*point)
    me.snap("touch-confirm")
    me.rig.command("connect4", "calibrate")
    me.rig.wait()
    me.tap("continue")
    me.rig.advance(30)
    me.snap("calibrating")


def self_test(me):
    me.rig.fault("connect4.sensors-swapped")
    tester = AtConnect4(me.rig)
    for point in TARGETS:
        me.touch(*point)
    me.snap("self-test-picture")
    me.tap("yes", "yes")
    for column in (1, 2, 3, 4):
        me.rig.hand("cover", columns=[column], hold_s=0.3)
    me.rig.sim.hand("cover", columns=[5], hold_s=0.3)
    me.rig.advance(0.2)
    me.snap("self-test-sensors")
    me.rig.advance(0.5)
    tester.sensors()
    tester.servos()
    me.snap("self-test-finding")


def take_pictures(folder):
    folder.mkdir(exist_ok=True)
    for visit in (real_discs, on_screen, told_why, languages, first_start, operator, self_test):
        with tempfile.TemporaryDirectory() as state:
            config = '[connect4]\npin = "1234"\n'
            if visit is first_start:
                config += "wiring.display.touch-calibrated = false"
            if visit is languages:
                config += offering()
            rig = Rig(Path(state), config)
            visit(Photographer(rig, folder))
            rig.close()


if __name__ == "__main__":
    take_pictures(Path(__file__).with_name("screen"))
