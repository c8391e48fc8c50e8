"""The real service and its command line, from setting the password to opening the files."""

import asyncio
import csv
import io
import json
import zipfile
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.core import paths
from rpi_games.service.period import Period
from rpi_games.service.staff_password import Hashed
from rpi_games.web.staff import downloads
from tests.web.site import Client
from tests.web.staff.member import PASSWORD, Member


def test_a_backup_a_report_and_the_statistics_come_without_the_hash(service):
    service.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    service.start(config='[cabinet]\nname = "=Süd/2"\n[relay-moe]', http="127.0.0.1:0")
    member = Member(Client(urlsplit(service.ask("status")["page"]).port))
    assert member.sign_in().status == 404
    imported = service.log.read_text().split()
    assert "rpi_games.web.staff_door" in imported and "rpi_games.web.staff" not in imported
    said = service.run("staff-password", input=f"{PASSWORD}\n").stdout
    assert said.endswith(f"{member.client.url}staff\n")
    assert member.sign_in().status == 200
    service.sim("press", button="relay-moe.5")
    service.sim("wait")
    member.post("new", machine="relay-moe")
    assert json.loads(member.get("statistics").body)["by_machine"]["relay-moe"]["given_up"] == 1
    files = {}
    for kind in ("backup", "report", "csv"):
        assert member.get(f"download?kind={kind}").status == 404
        assert member.post("prepare", kind=kind, days=7).status == 200
        answer = member.get(f"download?kind={kind}")
        assert "rpi-games-sud-2-" in answer.getheader("Content-Disposition")
        files[kind] = answer.body
    (row,) = csv.DictReader(io.StringIO(files["csv"].decode("utf-8-sig")))
    assert (row["cabinet"], row["given_up"]) == ("'=Süd/2", "1")
    assert json.loads(files["report"])["recording"]["relay-moe"]
    with zipfile.ZipFile(io.BytesIO(files["backup"])) as backup:
        files |= {name: backup.read(name) for name in backup.namelist()}
    assert paths.DATABASE in files
    hashed = Hashed.parse((service.state_dir / paths.STAFF_PASSWORD).read_bytes())
    assert hashed.passes == 5
    for secret in (hashed.digest.hex(), hashed.salt.hex(), PASSWORD):
        assert [name for name, body in files.items() if secret.encode() in body] == []

    (service.folder / "config.toml").unlink()  # it would run on the last good one
    assert member.post("prepare", kind="backup").status == 200
    (service.state_dir / paths.CALIBRATION).write_text("{")
    assert b"calibration.json is damaged" in member.post("prepare", kind="backup").body


def test_many_who_ask_at_once_start_one_process_at_a_time(monkeypatch):
    running = []

    async def command(arguments, output):
        running.append(arguments)
        await asyncio.sleep(0)
        assert running.pop() is arguments and not running

    async def all_ask():
        own = downloads.Downloads()
        await asyncio.gather(*(own.prepare("csv", "stem", Period()) for _ in range(5)))

    monkeypatch.setattr(downloads, "_run", command)
    asyncio.run(all_ask())


def run(folder, typed, *options):
    return CliRunner().invoke(main, ["staff-password", "--state-dir", folder, *options], typed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_password_may_come_from_a_file_as_notepad_saves_it(tmp_path, encoding):
    assert run(tmp_path, f"{PASSWORD}\r\n\r\n".encode(encoding)).exit_code == 0
    assert Hashed.parse((tmp_path / paths.STAFF_PASSWORD).read_bytes()).matches(PASSWORD)
    assert "gone" in run(tmp_path, "", "--remove").stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [("", "8 to 200"), ("short", "has 5"), ("one line\nanother", "one line"), ("x" * 9999, "4 kB")],
    ids=range(4),
)
def test_a_password_that_will_not_do_changes_nothing(tmp_path, typed, told):
    done = run(tmp_path, typed)
    assert (done.exit_code, told in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
