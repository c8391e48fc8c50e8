"""Machines that are closed by the staff, or by the opening hours."""

from random import Random

import pytest

from rpi_games.core.plain import dump
from rpi_games.errors import Failure
from tests.machines.connect4.eyes import mechanism
from tests.machines.connect4.person import Mischief, Person

ROBOT = "[connect4]\ntable-mb = 8\nthreads = 1\n"
HOURS = '[cabinet]\nhours = "Tue-Sun 10:00-17:00"\n'
MOE = '[relay-moe]\nlevel = "D"\nidle-s = 3600\n'


def close(rig, machine):
    rig.cabinet.close_machine(machine)
    rig.wait()


def reopen(rig, machine):
    rig.cabinet.open_machine(machine)
    rig.wait()


def pulses(rig, seconds):
    seen = set()
    for _ in range(round(seconds / 0.1)):
        seen |= {servo.pulse_us for servo in mechanism(rig).servos.values()}
        rig.advance(0.1)
    return seen - {None}


def test_a_closed_machine_takes_no_play_and_keeps_its_game_over_a_reboot(dated):
    rig = dated('[relay-moe]\nlevel = "D"\nidle-s = 5\n[dual-line]')
    rig.press("relay-moe.1")
    rig.wait()
    close(rig, "relay-moe")
    rig.press("relay-moe.9")
    rig.press("relay-moe.next-game")
    rig.restart("power")
    rig.skip(30)
    status = rig.status("relay-moe")
    assert (status["closed"], status["prompt"], status["position"]) == ("staff", "closed", "15")
    assert "come back later" in status["say"]
    winks = {frozenset(it) for it in rig.watch("relay-moe", 4.5)}
    assert winks == {frozenset(), frozenset({"machine-wins", "draw", "player-wins"})}
    assert rig.status()["healthy"]
    assert rig.status("dual-line")["closed"] is None
    with pytest.raises(Failure, match="rpi-games open relay-moe"):
        rig.new("relay-moe")
    reopen(rig, "relay-moe")
    assert rig.lamps("relay-moe") == {"green-1", "red-5"}
    rig.restart("power")
    rig.press("relay-moe.9")
    rig.wait()
    assert rig.status("relay-moe")["position"].startswith("159")
    assert rig.replays_exactly()


def test_a_strangers_machine_closes_too(nim, dated):
    rig = dated("[nim]")
    rig.press("nim.machine-first")
    rig.wait()
    position, lamps = rig.status("nim")["position"], rig.lamps("nim")
    close(rig, "nim")
    rig.press("nim.next-game")
    assert set().union(*rig.watch("nim", 4.5)) == {"machine-wins", "player-wins"}
    reopen(rig, "nim")
    assert position
    assert (rig.status("nim")["position"], rig.lamps("nim")) == (position, lamps)


def test_a_setting_holds_and_a_broken_part_shows_while_it_is_closed(dated):
    rig = dated(MOE)
    close(rig, "relay-moe")
    rig.set("relay-moe.level", "A")
    rig.fault("relay-moe.expander-missing")
    rig.advance(1)
    assert (rig.status("relay-moe")["level"], rig.fault_codes()) == ("A", ["expander-silent"])
    assert rig.cabinet.alive


def test_a_self_test_may_run_meanwhile_and_leaves_it_closed(dated):
    rig = dated(MOE)
    close(rig, "relay-moe")
    rig.cabinet.station("relay-moe").restart(self_test=True)
    rig.advance(0.5)
    assert "self_test" in rig.status("relay-moe")
    rig.cabinet.station("relay-moe").restart(self_test=False)
    rig.wait()
    assert rig.status("relay-moe")["prompt"] == "closed"


def test_pegs_that_came_out_meanwhile_are_noticed_on_opening(dated):
    rig = dated("[dual-line]")
    rig.peg("LG", "red")
    rig.press("dual-line.blue-go")
    rig.wait()
    position = rig.status("dual-line")["position"]
    close(rig, "dual-line")
    rig.hand("unpeg")
    rig.wait()
    assert position and rig.status("dual-line")["position"] == position
    reopen(rig, "dual-line")
    assert rig.status("dual-line")["position"] == ""
    assert [game["result"] for game in rig.games()] == [None]


def test_a_disc_that_fell_into_an_empty_grid_meanwhile_must_be_let_out(dated):
    rig = dated(ROBOT)
    close(rig, "connect4")
    assert str(rig.page().title) == "Taking a break"
    rig.drop(3)
    rig.touch(160, 120)
    assert pulses(rig, 3) == set()
    rig.restart("power")
    reopen(rig, "connect4")
    assert rig.status("connect4")["prompt"] == "empty-grid"


def test_opening_does_not_start_a_robot_that_goes_first(dated):
    rig = dated(f'{ROBOT}first = "machine"\n{HOURS}', "09:59:55")
    assert rig.status("connect4")["closed"] == "hours"
    assert pulses(rig, 15) == set()
    assert rig.status("connect4")["closed"] is None
    close(rig, "connect4")
    rig.cabinet.open_machine("connect4")
    assert pulses(rig, 5) == set()


@pytest.mark.parametrize("seed", range(12))
def test_closed_at_any_moment_of_a_turn_it_parks_and_opens_without_a_move(dated, seed):
    rig, chance = dated(f'{ROBOT}level = "easy"'), Random(seed)
    person, mischief = Person(rig), Mischief(rig, chance, fair=True)
    person.play(4)
    rig.drop(chance.randint(1, 7))
    rig.advance(seed * 0.3)
    rig.cabinet.close_machine("connect4")
    assert pulses(rig, 1) == set()
    assert not mechanism(rig).release_open
    for _ in range(seed % 3):
        mischief.strike()
    mischief.end()
    rig.cabinet.open_machine("connect4")
    assert pulses(rig, 4) == set()
    assert person.status["prompt"] in ("go-on-or-new", "did-it-fall")
    person.follow_prompts()
    assert person.agrees()


def test_outside_the_hours_it_is_dark_and_silent(dated):
    rig = dated(f"{MOE}[dual-line]\n{ROBOT}{HOURS}", "16:59:55")
    assert rig.screenshot().getbbox()
    rig.skip(15)
    rig.wait()
    rig.press("relay-moe.1")
    rig.touch(160, 120)
    rig.drop(4)
    for _ in range(20):
        rig.advance(0.2)
        assert (rig.look()["lamps"], rig.sim.scene()["tone_hz"]) == ([], 0)
    assert rig.screenshot().getbbox() is None
    assert {it["closed"] for it in rig.status()["machines"].values()} == {"hours"}
    assert rig.status()["healthy"]
    rig.set_clock("10:00:00", "2027-03-06")
    rig.skip(10)
    rig.wait()
    assert rig.screenshot().getbbox()
    assert rig.status("relay-moe")["position"] == ""


def test_a_game_under_way_may_finish_but_no_other_begin(dated):
    rig = dated(f"{MOE}[dual-line]\n{HOURS}", "16:59:50")
    for square in "124":
        rig.press(f"relay-moe.{square}")
        rig.wait()
        assert rig.status("relay-moe")["closed"] is None
        rig.skip(60 if square != "4" else 10)
        assert rig.status("dual-line")["closed"] == "hours"
    assert "machine-wins" in set().union(*rig.watch("relay-moe", 1))
    rig.press("relay-moe.next-game")
    rig.press("relay-moe.1")
    rig.skip(11)
    assert rig.status("relay-moe")["closed"] == "hours"


def test_a_game_that_was_left_does_not_hold_it_open(dated):
    rig = dated(MOE + HOURS, "16:59:50")
    rig.press("relay-moe.1")
    rig.wait()
    rig.skip(170)
    assert rig.status("relay-moe")["closed"] is None
    rig.skip(30)
    assert (rig.status("relay-moe")["closed"], rig.status("relay-moe")["position"]) == (
        "hours",
        "15",
    )


def test_nor_does_a_slow_game_for_more_than_a_quarter_of_an_hour(dated):
    rig = dated(f'{ROBOT}opponent = "human"\nidle-s = 3600\n{HOURS}', "16:59:50")
    for column in (1, 2, 3, 4, 5, 6, 7, 1):
        assert rig.status("connect4")["closed"] is None
        Person(rig).play(column)
        rig.skip(120)
    assert rig.status("connect4")["closed"] == "hours"


def test_it_follows_a_clock_that_is_unset_and_then_set_and_jumps(dated):
    rig = dated(MOE + HOURS, "03:00:00", clock_set=False)
    closed = [rig.status("relay-moe")["closed"]]
    # The second and third are one moment, by winter and by summer time.
    for time, offset in (("03", "+01"), ("09", "+01"), ("10", "+02"), ("23", "+02"), ("11", "+02")):
        rig.set_clock(f"{time}:30:00", offset=f"{offset}:00")
        rig.skip(11)
        closed.append(rig.status("relay-moe")["closed"])
    assert closed == [None, "hours", "hours", None, "hours", None]


def test_the_hours_are_a_setting_and_leave_the_staffs_word_alone(dated):
    rig = dated(f"{MOE}[dual-line]", "20:00:00")
    close(rig, "dual-line")
    rig.cabinet.change_setting("hours", "daily 10-17")
    rig.restart()
    assert [it["closed"] for it in rig.status()["machines"].values()] == ["staff", "hours"]
    assert rig.watch("dual-line", 4.5) == [set()]
    rig.cabinet.change_setting("hours", "")
    rig.wait()
    assert [it["closed"] for it in rig.status()["machines"].values()] == ["staff", None]


def test_a_closed_robot_learns_that_a_restore_has_displaced_its_game(dated):
    rig = dated(ROBOT)
    Person(rig).play(4)
    station = rig.cabinet.station("connect4")
    displaced = dump(station.runner.machine.saved())
    rig.hand("empty")
    rig.new("connect4")
    station.store.displaced = displaced
    close(rig, "connect4")
    rig.restart("power")
    reopen(rig, "connect4")
    assert rig.status("connect4")["prompt"] == "empty-grid"
