"""The operator's language, through the whole service."""

import json
import logging
import subprocess
import sys
from gettext import NullTranslations

import pytest

from rpi_games.core.languages import po
from rpi_games.core.languages.library import TEMPLATE
from rpi_games.errors import BadInput
from rpi_games.testing.rig import Rig
from tests.languages.pseudo import Pseudo, offering, speak_only
from tests.rig import ALL_MACHINES

START = "Press a square's button, or MACHINE-FIRST to let Moe start."


def catalogue(words):
    return f'msgctxt "relay-moe.start"\nmsgid "{START}"\nmsgstr "{words}"\n'


def say(rig, machine="relay-moe"):
    return rig.status(machine)["say"]


def test_say_follows_the_operator_and_a_power_cut_keeps_that(make_rig):
    rig = make_rig("[relay-moe]")
    (rig.folder / "pl.po").write_text(catalogue("Graj!"))
    assert say(rig) == START
    rig.cabinet.change_setting("language", "PL")
    rig.wait()
    assert say(rig) == "Graj!"
    assert rig.replays_exactly()
    rig.restart("power")
    assert (say(rig), rig.status()["faults"]) == ("Graj!", [])


def test_a_language_that_cannot_be_spoken_is_refused_and_changes_nothing(make_rig):
    rig = make_rig("[relay-moe]")
    with pytest.raises(BadInput, match=r"there is no language pl\. Choose from en, de, fr"):
        rig.cabinet.change_setting("languages", "de,pl")
    (rig.folder / "pl.po").write_text(catalogue("{Graj}"))
    with pytest.raises(BadInput, match=r"pl\.po, line 3: this message has no argument"):
        rig.cabinet.change_setting("language", "pl")
    assert (rig.cabinet.settings.offered, rig.status()["faults"]) == (("en",), [])


def test_a_file_that_breaks_is_a_fault_and_the_machines_play_on_in_english(make_rig):
    rig = make_rig("[relay-moe]\n" + offering("pl", ()), boot=False)
    (rig.folder / "pl.po").write_text(catalogue('Graj"!'))
    rig.boot()
    assert ([it["code"] for it in rig.status()["faults"]], say(rig)) == (
        ["catalogue-broken"],
        START,
    )
    rig.press("relay-moe.1")
    assert "green-1" in rig.lamps("relay-moe")
    (rig.folder / "pl.po").write_text(catalogue("Graj!"))
    rig.restart()
    assert rig.status()["faults"] == []


def test_the_log_and_the_faults_of_status_stay_english(make_rig, monkeypatch, caplog):
    speak_only(monkeypatch, Pseudo())
    rig = make_rig("[relay-moe]")
    with caplog.at_level(logging.WARNING):
        rig.hand("fault", name="relay-moe.expander-missing")
        rig.advance(5)
    assert "ж" in say(rig)
    assert "does not answer" in caplog.text
    assert "does not answer" in rig.status()["faults"][0]["message"]
    assert "does not answer" in rig.cabinet.fault_log.recent()[0]["message"]


def test_a_strangers_machine_brings_its_own_catalogue_or_stays_english(nim, make_rig):
    rig = make_rig("[nim]\n" + offering("de", ["fr"]))
    assert (say(rig, "nim")[:15], rig.status()["faults"]) == ("Drück den Knopf", [])
    rig.cabinet.change_setting("language", "fr")
    rig.wait()
    assert say(rig, "nim").startswith("Press a row's button")


class Noting(NullTranslations):
    def __init__(self):
        super().__init__()
        self.ids = set()

    def pgettext(self, context, message):
        self.ids.add(context)
        return message

    def npgettext(self, context, singular, plural, count):
        return self.pgettext(context, plural)


def test_what_the_running_cabinet_finds_wrong_is_not_among_what_stays_english(tmp_path):
    rig, noting = Rig(tmp_path, ALL_MACHINES), Noting()
    names = [it["name"] for it in rig.sim.faults()]
    chosen = ("missing", "loose", "denied", "voltage", "hot", "LG-", "S0-stuck", "touch-dead")
    for name in (it for it in names if any(word in it for word in chosen)):
        rig.hand("fault", name=name)
        rig.advance(1.2)
        for _, fault in rig.cabinet.faults():
            fault.message.words(noting)
        rig.hand("fault", name=name, on=False)
    rig.close()
    template = {it.id for it in po.entries(TEMPLATE.read_text(encoding="utf-8"))}
    assert len(noting.ids) > 12
    assert noting.ids - template <= {"verbatim"}


def test_an_english_cabinet_loads_no_reader_of_catalogues(tmp_path):
    code = f"""
import pathlib, sys
from rpi_games.testing.rig import Rig
Rig(pathlib.Path({str(tmp_path)!r}), "[relay-moe]").status()
print(sorted(it for it in sys.modules if it.endswith(("languages.po", "languages.files", "babel"))))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_from_the_command_line(service):
    own = service.folder / "en.po"
    own.write_text(catalogue("Have a go, {name}!"))
    service.start(config="[relay-moe]")
    checked = service.run("config", "check", service.folder / "config.toml")
    assert (checked.returncode, f"{own}, line 3: " in checked.stderr) == (2, True)
    own.write_text(catalogue("Have a go!"))
    service.ok("set", "cabinet.language", "en")
    status = json.loads(service.ok("status", "--json"))
    assert (status["faults"], status["machines"]["relay-moe"]["say"]) == ([], "Have a go!")
