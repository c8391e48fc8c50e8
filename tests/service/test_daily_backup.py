import errno
import json
import os
import shutil

import pytest

from rpi_games.service import backup, restore
from rpi_games.service.daily_backup import DailyBackup
from rpi_games.service.game_log import open_game_log
from rpi_games.service.workers import InlineWorker


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def backed_up(dated, stick, tmp_path):
    def make(name="Hall 2", **clock):
        config = tmp_path / "config.toml"
        config.write_text(
            f'[relay-moe]\nlevel = "D"\n[cabinet]\nname = "{name}"\n'
            f'[backups]\nfolder = "{stick}"\nkeep = 3\n'
        )
        return dated(
            config.read_text(),
            on_boot=lambda rig: DailyBackup(rig.cabinet, config, InlineWorker()),
            **clock,
        )

    return make


def days(stick):
    return sorted(it.name[-23:-13] for it in stick.iterdir())


def next_morning(rig, day, **clock):
    rig.stop("power")
    rig.set_clock("09:00:00", day, **clock)
    rig.boot()
    rig.skip(30)


def test_a_cabinet_that_is_off_each_night_keeps_its_last_days(backed_up, stick, tmp_path):
    rig = backed_up()
    for day in ("06", "07", "07", "09", "10"):
        for button in ("next-game", "1", "2", "4"):
            rig.press(f"relay-moe.{button}")
            rig.wait()
        next_morning(rig, f"2027-03-{day}")
    assert days(stick) == ["2027-03-07", "2027-03-09", "2027-03-10"]
    newest = max(stick.iterdir())
    assert newest.name.startswith("rpi-games-hall-2-2027-03-10-")
    files = backup.small_files(newest)
    assert json.loads(files[backup.MANIFEST])["cabinet"] == "Hall 2"
    assert files[backup.CONFIG] == (tmp_path / "config.toml").read_bytes()
    restore.stage(tmp_path, newest, ())
    restore.finish(tmp_path)
    with open_game_log(tmp_path) as log:
        assert len(log.games()) == 5


def test_one_that_stays_on_makes_the_next_after_midnight(backed_up, stick):
    rig = backed_up(time="23:57:00")
    rig.skip(120)
    [first] = stick.iterdir()
    made = first.stat().st_ino
    rig.skip(180)
    assert (days(stick), first.stat().st_ino) == (["2027-03-05", "2027-03-06"], made)


def test_a_wrong_date_costs_none_of_the_newest(backed_up, stick):
    rig = backed_up()
    for day in ("2099-01-01", "2027-03-06", "2027-03-07", "1970-01-01"):
        next_morning(rig, day)
    assert days(stick) == ["1970-01-01", "2027-03-06", "2027-03-07"]


def test_with_an_unset_clock_each_start_brings_it_up_to_date(backed_up, stick):
    rig = backed_up(clock_set=False)
    rig.skip(30)
    next_morning(rig, "2027-03-05", clock_set=False)
    assert [backup.daily_number(it) for it in stick.iterdir()] == [2]


def test_it_deletes_nothing_that_is_not_its_own(backed_up, stick):
    twin, rig = backed_up(), backed_up()
    twin.skip(30)
    [twins] = stick.iterdir()
    rig.skip(30)
    [own] = set(stick.iterdir()) - {twins}
    named = [stick / own.name.replace("2027-03-05", f"2020-01-0{it}") for it in range(1, 5)]
    named[0].write_text("Holiday photos")
    named[1].mkdir()
    named[2].symlink_to(twins)
    backup.pack(rig.folder, {}, named[3])
    shutil.copy(own, stick / f"keep {own.name}")
    others = set(stick.iterdir()) - {own}
    for day in range(6, 10):
        next_morning(rig, f"2027-03-0{day}")
    assert others < set(stick.iterdir())
    assert len(set(stick.iterdir()) - others) == 3


@pytest.mark.parametrize("name", ["../../etc", "=Зала: <2>?*", "-rf $(x) " * 6])
def test_any_name_makes_a_plain_file_name(backed_up, stick, name):
    backed_up(name).skip(30)
    [made] = stick.iterdir()
    assert set(made.name) <= set("abcdefghijklmnopqrstuvwxyz0123456789-.")
    assert json.loads(backup.small_files(made)[backup.MANIFEST])["cabinet"] == name.strip()


def test_a_missing_stick_is_a_fault_until_it_is_plugged_in(backed_up, stick):
    stick.rmdir()
    rig = backed_up()
    rig.skip(60)
    assert (rig.fault_codes(), stick.exists()) == (["backup-folder-missing"], False)
    stick.mkdir()
    rig.skip(15)
    assert (rig.fault_codes(), days(stick)) == ([], ["2027-03-05"])


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS, errno.EIO])
def test_a_bad_stick_is_a_fault_and_costs_no_older_backup(backed_up, stick, monkeypatch, number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    rig = backed_up()
    for day in ("06", "07", "08"):
        next_morning(rig, f"2027-03-{day}")
    with monkeypatch.context() as patch:
        patch.setattr("zipfile.ZipFile.write", fail)
        next_morning(rig, "2027-03-09")
    assert os.strerror(number) in rig.status()["faults"][0]["problem"]
    assert days(stick) == ["2027-03-06", "2027-03-07", "2027-03-08"]
    rig.skip(65)
    assert (rig.fault_codes(), days(stick)) == ([], ["2027-03-07", "2027-03-08", "2027-03-09"])


def test_a_share_that_never_answers_is_a_fault(dated, stick):
    class Hanging:
        def submit(self, clock, job, done):
            self.finish = lambda: done(job())

    worker, config = Hanging(), f'[relay-moe]\n[backups]\nfolder = "{stick}"'
    rig = dated(config, on_boot=lambda rig: DailyBackup(rig.cabinet, None, worker))
    rig.skip(59 * 60)
    assert rig.status()["faults"] == []
    rig.skip(120)
    assert [it["code"] for it in rig.status()["faults"]] == ["backup-failed"]
    worker.finish()
    assert (rig.status()["faults"], days(stick)) == ([], ["2027-03-05"])
