"""The name, `close`, `open` and `restore --settings-only`, as an operator types them."""

import json
from pathlib import Path

import pytest

from rpi_games.config.unattended import CabinetSettings
from rpi_games.core import paths
from rpi_games.errors import BadInput
from rpi_games.service import backup
from rpi_games.service.backup_files import language_files
from rpi_games.service.store import calibration_file
from tests.process import Service

FRISIAN = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8"\n\n'
FRISIAN += 'msgctxt "closed.text"\nmsgid "This game is closed for now. Please come back later!"\n'
FRISIAN += 'msgstr "Ticht."\n'
FIRST = '[dual-line]\n[relay-moe]\nidle-s = 30\n[cabinet]\nname = "Hall 2"\n'
NEXT = '[relay-moe]\nattract = false\n[cabinet]\nname = "Foyer"\n'


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """The backup of a cabinet that has been named, set up, played and closed."""
    with Service(folder := tmp_path_factory.mktemp("first")) as service:
        (folder / "fy.po").write_text(FRISIAN)
        service.state_dir.mkdir()
        (service.state_dir / paths.CALIBRATION).write_bytes(calibration_file({"other": [1]}))
        service.start(config=FIRST)
        service.ask("set", machine="relay-moe", key="level", value="D")
        service.ask("set", machine="cabinet", key="language", value="fy")
        service.ok("set", "cabinet.name", "=Grüne Halle")
        service.sim("press", button="relay-moe.1")
        service.sim("wait")
        assert "rpi-games open relay-moe" in service.ok("close", "Relay-Moe")
        yield service, Path(service.ok("backup", folder).strip())


def settings_of(service):
    return {it["key"]: it["value"] for it in service.ask("settings")}


def test_the_name_and_a_closed_machine_show(first):
    service, file = first
    text = service.ok("status")
    assert text.startswith("=Grüne Halle: Healthy")
    assert "Relay Moe: Ticht." in text
    assert file.name.startswith("rpi-games-grune-halle-20")
    assert json.loads(backup.small_files(file)[backup.MANIFEST])["cabinet"] == "=Grüne Halle"
    at_rest = service.ok("backup", service.state_dir, "--state-dir", service.state_dir)
    assert "rpi-games-grune-halle-20" in at_rest


@pytest.mark.parametrize("name", ["\x1b[2J", "a\nb", "a\u202eb", "a\u2028b", "x" * 61])
def test_a_name_is_one_line_of_plain_text(name):
    with pytest.raises(BadInput, match=r"name: .*\. Use"):
        CabinetSettings().with_setting("name", name)


@pytest.mark.parametrize("running", [True, False])
def test_settings_only_copies_the_settings_and_nothing_else(first, service, running):
    service.start(config=NEXT)
    config, file = service.folder / "config.toml", first[1]
    service.sim("press", button="relay-moe.9")
    service.sim("wait")
    position = service.ask("status")["machines"]["relay-moe"]["position"]
    if running:
        said = service.ok("restore", "--settings-only", file)
    service.stop()
    if not running:
        at_rest = ("--state-dir", service.state_dir, "--config", config)
        said = service.ok("restore", "--settings-only", file, *at_rest)
    service.start("--config", config)
    theirs = {key: it for key, it in settings_of(first[0]).items() if "dual-line" not in key}
    assert settings_of(service) == theirs | {"cabinet.name": "Foyer"}
    assert "This cabinet has no dual-line." in said
    status = service.ask("status")
    moe = status["machines"]["relay-moe"]
    assert (status["healthy"], moe["position"], moe["closed"]) == (True, position, None)
    assert (config.read_text(), config.with_name("fy.po").read_text()) == (NEXT, FRISIAN)
    assert not (service.state_dir / paths.CALIBRATION).exists()


def test_a_whole_restore_brings_the_name_the_languages_and_what_was_closed(first, service):
    service.start(config=NEXT)
    service.ok("restore", first[1])
    status = service.ask("status")
    assert (status["name"], status["machines"]["relay-moe"]["say"]) == ("=Grüne Halle", "Ticht.")
    assert service.ok("open", "relay-moe") == "relay-moe is open.\n"


def test_a_backup_puts_nothing_but_languages_beside_the_config(tmp_path):
    names = ("de.po", "PT_br.PO.txt", "../de.po", "x/de.po", ".de.po", "config.toml", "de.po\n")
    files = {f"config/languages/{it}": b"" for it in names}
    assert [*language_files(files, tmp_path / "c.toml")] == [tmp_path / it for it in names[:2]]
