"""What is engraved, in every language. `python -m docs.proofs` shows it."""

import re

import pytest
from click.testing import CliRunner

from rpi_games.cli.plans import plans
from rpi_games.config.load import parse_config
from rpi_games.core import installed
from rpi_games.core.languages.offer import SHIPPED
from rpi_games.core.messages import speaking
from rpi_games.plans.choices import Choices
from rpi_games.plans.lettering import lettering
from rpi_games.wiring.typeset import misfits, missing_letters
from tests.rig import MACHINES
from tests.wiring.printed import Reworded
from tests.wiring.test_print import catalogue_of


def model_in(catalogue, machine):
    with speaking(catalogue), misfits() as found:
        model = installed.machines()[machine].plans()(parse_config(f"[{machine}]"), Choices())
    return model, found


def run_off(model):
    return [it.name for it in model.parts if (it.marks - it.outline).area > 0.05]


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("language", [*SHIPPED, "longer"])
def test_every_word_fits_its_part_and_has_its_letters(language, machine):
    model, found = model_in(catalogue_of(language), machine)
    assert not found, "\n".join(found)
    assert run_off(model) == []


@pytest.mark.parametrize("machine", MACHINES)
def test_words_that_fill_all_their_room_stay_on_their_parts_and_are_named(machine):
    class Endless(Reworded):
        def pgettext(self, context, message):
            self.words[context] = message
            return "MW" * 40

    model, found = model_in(asked := Endless({}), machine)
    assert {it.split()[0] for it in found} == set(asked.words) != set()
    assert run_off(model) == []


def test_every_letter_of_the_shipped_languages_can_be_printed_and_engraved():
    latin, ukrainian = "àáâãäçèéêëìíîïñòóôõöùúûüÿæœß", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
    letters = latin + ukrainian + (latin + ukrainian).upper() + "¡¿«»„“”‘’ʼ–—"
    assert missing_letters(letters) == ""
    for letter in letters:
        assert lettering(letter, (0, 0), 10).area > 0.5, letter


def test_the_option_changes_the_cut_files_and_not_the_guide(tmp_path):
    (tmp_path / "da.po").write_text(
        'msgctxt "dual-line.tray.red"\nmsgid "RED"\nmsgstr "RØD"\n', "utf-8"
    )
    (tmp_path / "config.toml").write_text("[dual-line]")
    made = {}
    for code in ("en", "da"):
        arguments = ["--config", str(tmp_path / "config.toml"), "--out", str(tmp_path / code)]
        result = CliRunner().invoke(plans, ["dual-line", *arguments, "--language", code])
        assert result.exit_code == 0, result.exception
        made[code] = {it.name: it.read_bytes() for it in (tmp_path / code).iterdir()}
    changed = [name for name in made["en"] if made["en"][name] != made["da"][name]]
    assert [it for it in changed if re.fullmatch(r"sheet-\d-plywood\.svg", it)]
    assert "README.md" not in changed
