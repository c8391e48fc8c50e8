"""The database of version 5, with the formats that came with it. The samples are never edited.

The backup of version 2 holds language files, the calibration of version 2 its kind of touch, and
the report of version 4 a change of language and the hopper's sensor.
"""

import shutil
from pathlib import Path

from rpi_games.service import backup, restore
from rpi_games.service.backup_files import language_files
from rpi_games.service.game_log import open_game_log
from rpi_games.service.staff_password import Hashed
from tests.rig import Rig

SAMPLE = Path(__file__).parent / "5/backup.zip"


def test_the_backup_of_a_closed_machine_that_began_in_version_4(tmp_path):
    restore.stage(tmp_path, SAMPLE, ())
    restore.finish(tmp_path)
    with open_game_log(tmp_path) as log:
        assert [it["position"] for it in log.games()][:4] == ["5379", None, "454", "15"]
        spells = log.connection.execute("SELECT kind, round(duration_s / 60) FROM spells")
        assert dict(spells) == {"closed": 5, "fault": 2, "stopped": 2}
    files = backup.small_files(SAMPLE)
    for path, data in language_files(files, tmp_path / "config.toml").items():
        path.write_bytes(data)
    rig = Rig(tmp_path, files[backup.CONFIG].decode(), boot=False)
    rig.date = ("2027-03-05T12:00:00+01:00", True)
    rig.boot()
    status = rig.status()
    rig.close()
    moe = status["machines"]["relay-moe"]
    assert (status["name"], status["faults"], backup.daily_number(SAMPLE)) == ("Hall 2", [], 1)
    assert (moe["closed"], moe["say"]) == ("staff", "Ticht.")


def test_the_staff_password_of_version_1():
    hashed = Hashed.parse(SAMPLE.with_name("staff-password.json").read_bytes())
    assert hashed.matches("grüne Scheibe 42") and not hashed.matches("grune Scheibe 42")


def test_the_calibration_of_version_2(tmp_path):
    shutil.copy(SAMPLE.with_name("calibration.json"), tmp_path)
    rig = Rig(tmp_path, '[connect4.wiring.display]\ndriver = "framebuffer"')
    calibration = rig.cabinet.station("connect4").runner.machine.calibration()
    faults = rig.fault_codes()
    rig.close()
    assert (calibration.touch_kind, calibration.touch[0], faults) == ("capacitive", 0.08622432, [])
