"""The shipped catalogues. `python -m translating update` brings them up to date with the code."""

import importlib
import io
from functools import cache
from types import ModuleType

import pytest
from babel.messages.pofile import read_po

from rpi_games.core.faults import FaultKind
from rpi_games.core.languages import po
from rpi_games.core.languages.files import read_ours, read_theirs
from rpi_games.core.languages.library import LOCALE, OWN_NAME, TEMPLATE, Languages
from rpi_games.core.languages.offer import SHIPPED
from rpi_games.core.messages import Message
from translating import catalogues, check, extract

TRANSLATED = [it for it in SHIPPED if it != "en"]
each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def read(path):
    return po.entries(path.read_text(encoding="utf-8"))


@cache
def in_the_code():
    return {it.id: (it.english, it.plural) for it in extract.to_translate(extract.PACKAGE)}


def english_of(path):
    return {it.id: (it.english, it.plural) for it in read(path) if it.id}


def test_there_is_a_catalogue_for_each_language_and_nothing_compiled():
    files = {it.name for it in LOCALE.iterdir()}
    assert files == {TEMPLATE.name, *(f"{it}.po" for it in TRANSLATED)}


def test_the_template_is_up_to_date():
    assert english_of(TEMPLATE) == in_the_code()


@each_language
def test_a_catalogue_has_the_templates_messages_and_no_others(language):
    assert english_of(LOCALE / f"{language}.po") == english_of(TEMPLATE)


@each_language
def test_every_message_is_translated_with_its_arguments_plurals_and_names(language):
    found = read(LOCALE / f"{language}.po")
    entries, plurals = {it.id: it for it in found if it.id}, po.plurals_of(found)
    wrong = {name: list(check.mistakes(it, plurals, entries)) for name, it in entries.items()}
    assert {name: mistakes for name, mistakes in wrong.items() if mistakes} == {}
    assert OWN_NAME.words(Languages().catalogue(language)) == SHIPPED[language]


@each_language
def test_a_catalogue_says_who_made_it_and_would_pass_as_an_owners(language):
    path = LOCALE / f"{language}.po"
    assert catalogues.MACHINE_MADE in path.read_text(encoding="utf-8").partition("msgid")[0]
    assert read_theirs(path, language).keys() == read_ours(language).keys()


def test_babel_reads_a_catalogue_as_we_do():
    path = LOCALE / "uk.po"
    theirs = {
        it.context: list(it.string) if it.pluralizable else [it.string]
        for it in read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        if it.context
    }
    assert theirs == {it.id: it.forms for it in read(path) if it.id}


def module_at(path):
    parts = path.relative_to(extract.PACKAGE.parent).with_suffix("").parts
    return importlib.import_module(".".join(parts).removesuffix(".__init__"))


def held_by(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, FaultKind):
        yield from (value.problem, value.cure)
    elif isinstance(value, dict | tuple | list):
        for it in value.values() if isinstance(value, dict) else value:
            yield from held_by(it)


def test_the_extractor_finds_every_message_that_the_modules_hold():
    """It reads the source, so a text that is put together would escape it."""
    extracted = {it.id for it in extract.messages_in(extract.PACKAGE)}
    held = set()
    for path in extract.PACKAGE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if "plans" not in str(path) and ("Message(" in source or "FaultKind(" in source):
            held |= set(held_by(vars(module_at(path))))
    assert len(held) > 500
    assert {it.id for it in held if type(it) is Message} - extracted == set()


def test_no_game_or_self_test_borrows_a_message_that_stays_english():
    english = {it.id for it in extract.messages_in(extract.PACKAGE)} - in_the_code().keys()
    borrowed = set()
    for path in extract.PACKAGE.rglob("*.py"):
        if {"play", "selftest"} & {path.stem, path.parent.name} and path.parent.name != "cli":
            names = vars(module_at(path)).values()
            modules = [vars(it) for it in names if isinstance(it, ModuleType) and "rpi_" in str(it)]
            borrowed |= {it.id for it in held_by([*names, *modules])}
    assert len(borrowed) > 300
    assert borrowed & english == {""}


@pytest.mark.parametrize(
    ("english", "forms", "mistake"),
    [
        (["Column {column}"], ["Spalte"], "lacks {column}"),
        (["Column"], ["Spalte {spalte}"], "has no place for {spalte}"),
        (["Column"], ["Spalte {"], "has a brace with no partner"),
        (["Run `rpi-games stats`"], ["`rpi-games Statistik`"], "lacks `rpi-games stats`"),
        (["Press BLUE GO."], ["BLUE GO!"], "must name dual-line.panel.blue-go as 'BLAU LOS'"),
        (["One disc", "{count} discs"], ["Один", "{count}", "{count}"], "lacks {count}"),
        (["One disc", "{count} discs"], ["{count}", "{count}"], "needs 3 forms"),
        (["Column"], [""], "not translated"),
    ],
)
def test_the_check_can_fail(english, forms, mistake):
    entry = po.Entry(1, False, "id", *english, forms=forms)
    button = {"dual-line.panel.blue-go": po.Entry(1, forms=["BLAU LOS"])}
    assert list(check.mistakes(entry, po.plurals_of(read(LOCALE / "uk.po")), button)) == [mistake]


def test_an_update_keeps_translations_and_marks_those_whose_english_has_changed(tmp_path):
    code, catalogue = tmp_path / "words.py", tmp_path / "locale/pl.po"
    code.write_text('# Translators: on a key.\nA = Message("a", "Yes")\nB = Message("b", "No")\n')
    catalogues.update(tmp_path, ("pl",))
    text = catalogue.read_text().replace('"Yes"\nmsgstr ""', '"Yes"\nmsgstr "Tak"')
    catalogue.write_text(text.replace('"No"\nmsgstr ""', '"No"\nmsgstr "Nie"'))
    code.write_text(code.read_text().replace('"No"', '"Never"'))
    catalogues.update(tmp_path)
    found = po.entries(catalogue.read_text())
    assert [(it.forms, it.fuzzy) for it in found[1:]] == [(["Tak"], False), (["Nie"], True)]
    assert po.plurals_of(found).forms > 2
    assert "#. on a key." in catalogue.read_text()
