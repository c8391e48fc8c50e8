"""Each check of the suite fails for a machine that has the mistake which it looks for."""

import random

import pytest

from rpi_games.core.effects import Count
from rpi_games.core.messages import NOTHING
from rpi_games.testing import Conformance


@pytest.fixture
def check(tmp_path):
    def run(name, machine="nim"):
        suite = Conformance()
        suite.machine = machine
        [test] = [getattr(suite, it) for it in dir(suite) if it.startswith("test_") and name in it]
        test(tmp_path)

    return run


@pytest.fixture
def machine(nim):
    from rpi_games_nim.play import Nim

    return Nim


def test_one_that_says_nothing(check, machine, monkeypatch):
    monkeypatch.setattr(machine, "_say", lambda self: NOTHING)
    with pytest.raises(AssertionError, match="says nothing"):
        check("boots")


def test_one_that_saves_nothing(check, machine, monkeypatch):
    monkeypatch.setattr(machine, "saved", lambda self: None)
    with pytest.raises(AssertionError, match="came back as"):
        check("survives_a_cut")


def test_one_that_forgets_to_reply_after_a_boot(check, machine, monkeypatch):
    monkeypatch.setattr(machine, "on_boot", lambda self: None)
    with pytest.raises(AssertionError, match="never came to rest"):
        check("survives_a_cut")


def test_one_that_records_a_finished_game_again_at_boot(check, machine, monkeypatch):
    def on_boot(self):
        self._record() if self.position.over else self._reply_soon()

    monkeypatch.setattr(machine, "on_boot", on_boot)
    with pytest.raises(AssertionError, match="recorded"):
        check("survives_a_cut")


def test_one_that_draws_its_own_lots(check, machine, monkeypatch):
    chance, on_press = random.Random(1), machine.on_press

    def counting(self, button):
        self.do(Count("luck", str(chance.random())))
        on_press(self, button)

    monkeypatch.setattr(machine, "on_press", counting)
    with pytest.raises(AssertionError, match="replay"):
        check("replays")


def test_one_that_keeps_state_outside_its_fields(check, machine, monkeypatch):
    on_press = machine.on_press

    def counting(self, button):
        self.presses = getattr(self, "presses", 0) + 1
        self.do(Count("presses", str(self.presses)))
        on_press(self, button)

    monkeypatch.setattr(machine, "on_press", counting)
    with pytest.raises(AssertionError, match="replay"):
        check("replays")


def test_one_that_saves_while_idle(check, machine, monkeypatch):
    def on_idle(self):
        self.game.first = None if self.game.first else "green"
        self.wait("idle", 5)

    monkeypatch.setattr(machine, "on_idle", on_idle)
    with pytest.raises(AssertionError, match="idle"):
        check("left_idle")


def test_a_park_that_misses_the_machine(check, nim, monkeypatch):
    monkeypatch.setattr("rpi_games.testing.conformance.park", lambda config, host: [])
    with pytest.raises(AssertionError, match="stay lit"):
        check("parks")
