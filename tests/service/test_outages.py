"""When faults began, and the stored spells out of order."""

from rpi_games.core.faults import machine_broken
from rpi_games.service import database
from rpi_games.service.game_log import open_game_log

MOE, DEAD = "[relay-moe]\n", "relay-moe.expander-missing"


def spells(rig, kind):
    with open_game_log(rig.folder) as log:
        query = "SELECT began, clock_set, duration_s FROM spells WHERE kind = ? ORDER BY began"
        rows = log.connection.execute(query, [kind])
        return [(began[11:16], clock_set, round(it / 60)) for began, clock_set, it in rows]


def test_a_spell_leaves_out_the_time_switched_off_and_the_fault_keeps_its_date(dated):
    rig = dated(MOE)
    rig.fault(DEAD)
    rig.skip(11 * 60)
    since = rig.status()["faults"][0]["since"]
    rig.restart("power", off_s=49 * 60)
    rig.skip(120)
    assert since.startswith("2027-03-05T12:00:0")
    assert rig.status()["faults"][0]["since"] == since
    rig.fault(DEAD, on=False)
    rig.skip(120)
    rig.cabinet.flush()
    assert spells(rig, "stopped") == spells(rig, "fault") == [("12:00", 1, 10), ("13:00", 1, 2)]


def test_a_fault_that_flaps_is_one_spell_and_does_not_wear_the_card(dated, monkeypatch):
    rig, commits, commit = dated(MOE), [], database.commit
    monkeypatch.setattr(database, "commit", lambda *it: commits.append(commit(*it)))
    for turn in range(2 * 180 + 1):
        rig.fault(DEAD, on=turn % 2 == 0)
        rig.skip(5)
    assert len(commits) == 3
    assert spells(rig, "stopped") == [("12:00", 1, 30)]


def test_a_spell_ends_at_closing_time(dated):
    rig = dated(f'{MOE}[cabinet]\nhours = "10-17"', "16:55:00")
    rig.cabinet.close_machine("relay-moe")
    rig.skip(20 * 60)
    rig.set_clock("10:00:00", "2027-03-06")
    rig.skip(190)
    rig.stop()
    assert spells(rig, "closed") == [("16:55", 1, 5), ("10:00", 1, 3)]
    assert spells(rig, "fault") == []


def test_what_began_before_the_clock_was_set_gets_its_date_afterwards(dated):
    rig = dated(MOE, "03:00:00", clock_set=False)
    rig.fault(DEAD)
    rig.skip(11 * 60)
    assert (rig.status()["faults"][0]["since"], spells(rig, "fault")) == (None, [("03:00", 0, 10)])
    rig.set_clock("12:11:30")
    rig.cabinet.flush()
    assert rig.status()["faults"][0]["since"].startswith("2027-03-05T12:00:")
    assert spells(rig, "fault") == [("12:00", 1, 11)]


def test_a_jammed_robot_is_out_of_order_and_one_with_a_covered_sensor_is_not(dated):
    rig = dated("[connect4]")
    rig.fault("connect4.sensor-7-blocked")
    rig.skip(180)
    rig.cabinet.flush()
    assert spells(rig, "fault") and not spells(rig, "stopped")
    rig.fault("connect4.sensor-7-blocked", on=False)
    rig.advance(3)
    rig.fault("connect4.jam")
    rig.drop(4)
    rig.wait()
    rig.skip(300)
    rig.cabinet.flush()
    assert [minutes for _, _, minutes in spells(rig, "stopped")] == [5]


def test_nobody_misses_a_machine_that_cannot_be_loaded_at_night(dated):
    rig = dated(f'{MOE}[cabinet]\nhours = "10-17"', "16:55:00")
    rig.stop()
    rig.config = rig.config.without({"nim": machine_broken("nim", ImportError())})
    rig.boot()
    rig.skip(20 * 60)
    rig.cabinet.flush()
    assert spells(rig, "stopped") == [("16:55", 1, 5)]
