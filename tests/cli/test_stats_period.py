import csv
import io
import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.core import paths
from rpi_games.errors import BadInput
from rpi_games.service import database
from rpi_games.service.period import days_meant

TODAY = date(2026, 6, 15)


def game(ended, result="player", duration_s=60, machine="relay-moe", clock_set=True):
    usual = ("1", "player", result, "D", "machine", f"{ended}:00+02:00", clock_set, False)
    return database.GameRow(machine, *usual, duration_s=duration_s)


def store(folder, *games, spells=()):
    changes = database.Changes(games=list(games))
    for kind, began, duration_s, clock_set in spells:
        changes.spells["connect4", kind, f"{began}:00+02:00"] = (clock_set, duration_s)
    with closing(database.open_to_write(folder / paths.DATABASE)) as connection:
        database.commit(connection, changes)


def stats(folder, *arguments, status=0):
    done = CliRunner().invoke(main, ["stats", "--state-dir", str(folder), *arguments])
    assert done.exit_code == status, done.output
    return done


def sheet(folder, *arguments, status=0):
    text = stats(folder, "--csv", *arguments, status=status).stdout_bytes.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def cells(rows, *names):
    return [" ".join(row[it] for it in names) for row in rows]


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-14", " 2026/3/14 ", "20260314", "2026.03.14", "2026-03-14 00:00:00"),
        *("14.3.2026", "14. 03. 26", "14/3/2026", "3/14/2026", "3/14/26", "14-03-2026"),
        *("14 March 2026", "MARCH 14, 2026", "14th of Mar 2026", "14-Mar-26", "2026 Mar 14"),
    ],
)
def test_a_date_may_be_typed_in_many_ways(typed):
    assert days_meant(typed, TODAY) == (date(2026, 3, 14),) * 2


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("2028-02", "2028-02-01", "2028-02-29"),
        ("Sept 2026", "2026-09-01", "2026-09-30"),
        ("9/2026", "2026-09-01", "2026-09-30"),
        ("2026", "2026-01-01", "2026-12-31"),
        ("Yesterday", "2026-06-14", "2026-06-14"),
        ("4/4/2026", "2026-04-04", "2026-04-04"),
        ("3.4.2026", "2026-04-03", "2026-04-03"),
    ],
)
def test_a_month_or_a_year_stands_for_all_its_days(typed, first, last):
    assert tuple(map(str, days_meant(typed, TODAY))) == (first, last)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("3/4/2026", "could mean 2026-03-04 or 2026-04-03"),
        ("26-03-14", "could mean 2014-03-26 or 2026-03-14"),
        ("2026-03-14T10:30", "whole days"),
        *((it, "no date") for it in ("2026-02-30", "14 March", "", "soon 2026", "9" * 9999)),
    ],
)
def test_a_doubtful_date_is_refused_with_the_cause(tmp_path, typed, told):
    assert told in stats(tmp_path, "--since", typed, status=2).stderr


def test_whatever_is_typed_is_days_or_a_message():
    chance = Random(1)
    pieces = [*"-./ ,:0٣²", "1", "12", "31", "2026", "0000", "9999", "may", "th", "x"]
    for _ in range(3000):
        typed = "".join(chance.choices(pieces, k=chance.randint(1, 6)))
        try:
            first, last = days_meant(typed, TODAY)
        except BadInput:
            continue
        assert timedelta(0) <= last - first <= timedelta(365)


def test_a_period_has_both_its_days_by_the_cabinets_own_clock(tmp_path):
    times = ("02-28T23:59", "03-01T00:00", "03-02T23:59", "03-03T00:00")
    store(tmp_path, *(game(f"2026-{it}") for it in times))
    period = ("--since", "1.3.2026", "--until", "2026-03-02")
    assert cells(sheet(tmp_path, *period), "day", "hour") == ["2026-03-01 0", "2026-03-02 23"]
    figures = json.loads(stats(tmp_path, "--json", *period).stdout)
    assert [*figures["games_by_day"]] == [*figures["by_day"]] == ["2026-03-01", "2026-03-02"]
    assert figures["results_by_level"]["relay-moe"]["D"]["player"] == 2
    assert figures.keys() > json.loads(stats(tmp_path, "--json").stdout).keys()
    assert "2026-03-02  " in stats(tmp_path, *period).stdout
    assert "Swap" in stats(tmp_path, "--since", "2027", "--until", "2026", status=2).stderr


def test_lengths_are_those_of_finished_games_that_were_timed(tmp_path):
    played = [("player", 30), ("draw", 90), ("machine", None), (None, 5)]
    store(tmp_path, *(game("2026-03-01T10:15", *it) for it in played), game("2026-03-01T11:00"))
    names = ("games", "given_up", "timed_games", "total_length_s", "mean_length_s")
    assert cells(sheet(tmp_path), *names) == ["4 1 2 120 60", "1 0 1 60 60"]
    assert cells(sheet(tmp_path, "--by", "day"), *names) == ["5 1 3 180 60"]


def test_a_spell_is_cut_at_each_hour_and_at_the_ends_of_the_period(tmp_path):
    store(tmp_path, spells=[("stopped", "2026-03-01T22:30", 2.75 * 3600, True)])
    whole = cells(sheet(tmp_path), "hour", "hours_out_of_order")
    assert whole == ["22 0.5", "23 1.0", "0 1.0", "1 0.25"]
    for option, day, hours in (("--since", "2026-03-02", "1.25"), ("--until", "2026-03-01", "1.5")):
        assert cells(sheet(tmp_path, option, day, "--by", "day"), "hours_out_of_order") == [hours]


def test_what_an_unset_clock_dated_is_in_no_period_and_is_not_lost(tmp_path):
    spells = [("fault", "2026-03-01T10:00", 7200, False)]
    store(tmp_path, game("2026-03-01T10:00", clock_set=False), spells=spells)
    assert sheet(tmp_path, "--since", "2026") == []
    assert "games 1, hours with a fault 2.0" in stats(tmp_path, "--since", "2026").stderr
    assert cells(sheet(tmp_path), "day", "hour", "games", "hours_with_fault") == [
        "  0 2.0",
        "  1 0",
    ]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE checksums SET crc = 1 WHERE game = 1",
        "UPDATE games SET ended = '2026-03-01Txx' WHERE id = 1",
        "UPDATE games SET duration_s = 1e999 WHERE id = 1",
    ],
)
def test_a_damaged_game_is_left_out_and_named(tmp_path, damage):
    store(tmp_path, game("2026-03-01T10:00"), game("2026-03-01T11:00"))
    with closing(sqlite3.connect(tmp_path / paths.DATABASE)) as connection, connection:
        connection.execute(damage)
    assert cells(sheet(tmp_path, status=1), "hour") == ["11"]
    assert "game 1" in stats(tmp_path, "--since", "2026", status=1).stderr


@pytest.mark.parametrize(
    ("name", "cell"), [('=1+1, "Hall"', '\'=1+1, "Hall"'), ("@Зала 2", "'@Зала 2"), ("Süd", "Süd")]
)
def test_the_cabinets_name_stays_text(make_rig, name, cell):
    rig = make_rig("[relay-moe]")
    rig.cabinet.change_setting("name", name)
    rig.close()
    store(rig.folder, game("2026-03-01T10:00"))
    assert cells(sheet(rig.folder), "cabinet") == [cell]


def test_a_name_stays_one_cell_where_the_separator_is_a_semicolon(tmp_path):
    (tmp_path / paths.LAST_GOOD_CONFIG).write_text('[cabinet]\nname = "A;=1+1"\n[relay-moe]')
    store(tmp_path, game("2026-03-01T10:00"))
    assert stats(tmp_path, "--csv").stdout.splitlines()[1].startswith('"A;=1+1",2026-03-01,10,')


def test_every_machine_records_a_game_that_is_given_up_and_the_time_that_it_was_closed(make_rig):
    rig = make_rig()
    rig.peg("LG", "red")
    rig.wait()
    rig.press("dual-line.blue-go")
    rig.press("relay-moe.1")
    rig.drop(4)
    rig.wait()
    for name in rig.cabinet.stations:
        rig.new(name)
    rig.cabinet.close_machine("relay-moe")
    rig.advance(9)
    rig.close()
    rows = sheet(rig.folder, "--since", "2026-06-01")
    assert cells(rows, "machine", "given_up") == ["connect4 1", "dual-line 1", "relay-moe 1"]
    assert cells(rows, "hours_closed") == ["0", "0", "0.0025"]
