"""An owner's files, as people save them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpi_games.core.languages import files
from rpi_games.core.languages.library import LIMIT_FILES, OWN_NAME, Languages
from rpi_games.core.messages import ENGLISH, Message, listed
from rpi_games.machines.connect4.messages import CANNOT_SEE, HINT, TRY_COLUMN

HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"
"X-Generator: Poedit 3.4\n"

"""
COLUMN = 'msgctxt "connect4.try-column"\nmsgid "Try column {column}."\nmsgstr "%s"\n'
BLIND = """msgctxt "connect4.cannot-see"
msgid "I cannot see column {columns}."
msgid_plural "I cannot see columns {columns}."
"""
POLISH = f"""{HEADER}#. A note
#, python-brace-format
{COLUMN % "Spróbuj kolumny {column}."}
{BLIND}msgstr[0] "kolumna {{columns}}"
msgstr[1] ""
"{{count}} kolumny"
msgstr[2] "{{count}} kolumn"

msgctxt "language.own-name"
msgid "English"
msgstr "Polski"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Nie ma"
"""
TRY = TRY_COLUMN(column=4)


def library(folder, offered=("pl",), **texts):
    for name, text in texts.items():
        (folder / f"{name}.po").write_bytes(text if isinstance(text, bytes) else text.encode())
    return Languages(offered, folder)


def said(languages, message=TRY):
    return message.words(languages.catalogue(languages.offer.default))


def test_english_needs_no_catalogue(tmp_path):
    languages = Languages(["en"], tmp_path)
    assert (languages.catalogue("en"), languages.faults) == (ENGLISH, [])


def test_an_added_language_has_its_name_and_plurals_and_english_for_the_rest(tmp_path):
    languages = library(tmp_path, ["pl", "en"], pl=POLISH)
    assert (languages.offer.names, languages.faults) == (("Polski", "English"), [])
    assert [said(languages), said(languages, HINT)] == ["Spróbuj kolumny 4.", "Hint"]
    counted = [said(languages, CANNOT_SEE(count=it, columns=7)) for it in (1, 2, 5, 22, 112, 1003)]
    assert counted == [
        *("kolumna 7", "2 kolumny", "5 kolumn"),
        *("22 kolumny", "112 kolumn", "1003 kolumny"),
    ]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("pl.po", POLISH.replace("\n", "\r\n").encode("utf-8-sig")),
        ("pl.po", POLISH.replace("\n", "\r\n").encode("utf-16")),
        ("pl.po", POLISH.replace("ó", "o\u0301").replace("\n\n", "\n").encode()),
        ("pl.po", POLISH.replace("\n", "  \n\t").encode()),
        ("PL.PO", POLISH.encode()),
        ("pl_PL.po", POLISH.encode()),
        ("pl.po.txt", POLISH.encode()),
    ],
    ids=["bom", "utf-16", "decomposed", "spaces", "capitals", "region", "notepad"],
)
def test_it_may_be_saved_in_any_usual_way(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    (tmp_path / "._pl.po").write_bytes(b"\0\5\26\7")
    languages = Languages(["pl"], tmp_path)
    assert (said(languages), languages.faults) == ("Spróbuj kolumny 4.", [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (COLUMN % "Go for {column}!", "Go for 4!"),
        (COLUMN % 'The \\"middle\\" {{one}}', 'The "middle" {one}'),
        ('msgid "Try column {column}."\nmsgstr "By its English: {column}"', "By its English: 4"),
        (COLUMN.replace("Try column", "Once we said") % "By its id {column}", "By its id 4"),
        (COLUMN % "", "Try column 4."),
        ("#, fuzzy, python-brace-format\n" + COLUMN % "{unsure}", "Try column 4."),
        ("", "Try column 4."),
    ],
)
def test_english_can_be_reworded(tmp_path, text, words):
    languages = library(tmp_path, ["en"], en=text)
    assert (said(languages), languages.faults) == (words, [])


@pytest.fixture
def our_german(monkeypatch):
    ours = {it.id: files.Translation((it.english, ""), ["unser"], None) for it in (HINT, TRY)}
    monkeypatch.setattr(files, "read_ours", lambda code: ours)


def test_the_owners_words_lie_over_ours_and_a_regions_over_both(tmp_path, our_german):
    languages = library(tmp_path, ["de", "de_CH"], de=COLUMN % "eigen", de_CH=COLUMN % "Grüezi")
    words = [it.words(languages.catalogue(code)) for code in ("de", "de_CH") for it in (TRY, HINT)]
    assert words == ["eigen", "unser", "Grüezi", "unser"]
    assert languages.offer.names == ("Deutsch", "Deutsch (CH)")


def test_ours_stand_in_for_a_broken_rewording(tmp_path, our_german):
    languages = library(tmp_path, ["de"], de=COLUMN % "{spalte}")
    assert (said(languages), [it.code for it in languages.faults]) == (
        "unser",
        ["catalogue-broken"],
    )


def rule(plural_forms):
    return f'\nmsgid ""\nmsgstr "Plural-Forms: {plural_forms}\\n"\n'


BROKEN = {
    "open quote": (COLUMN % 'a "b', "line 3: this is no keyword"),
    "curly quotes": ("\nmsgid “Hint”", "line 2: this is no keyword"),
    "backslash": (COLUMN % "C:\\Games", "line 3: this text has a stray backslash"),
    "no msgstr": ('msgid "Hint"\n\nmsgid "No"\nmsgstr "Nie"', "line 3: msgid is out of place"),
    "cut short": ('\nmsgid "Hint"', "line 2: the file ends before"),
    "two msgstr": (COLUMN % "a" + 'msgstr "b"', "line 4: this message has a msgstr already"),
    "twice": (COLUMN % "a" + COLUMN % "b", "line 4: line 1 has this message too"),
    "unknown English": ('msgid "Hnit"\nmsgstr "a"', "line 1: no message has this English"),
    "misspelt": (COLUMN % "{kolumna}", "line 3: this message has no argument {kolumna}. It has {c"),
    "attribute": (COLUMN % "{column.__class__}", "line 3: this message has no argument"),
    "index": (COLUMN % "{column[0]}", "line 3: this message has no argument"),
    "position": (COLUMN % "{}", "line 3: this message has no argument"),
    "width": (COLUMN % "{column:999999999}", "line 3: this message has no argument"),
    "brace": (COLUMN % "{column", "line 3: a brace lacks its partner"),
    "repeated": (COLUMN % ("{column}" * 3), "line 3: {column} stands 3 times"),
    "escape code": (COLUMN % "\x1b[2J", "line 3: this text has a control character"),
    "long": (COLUMN % ("a" * 1001), "line 3: this has 1001 characters"),
    "few forms": (f'{HEADER}{BLIND}msgstr[0] "a"\nmsgstr[1] "b"', "line 11: this message needs 3"),
    "empty form": (f'{BLIND}msgstr[0] "a"\nmsgstr[1] ""', "line 4: this message needs 2 forms"),
    "form skipped": (f'{BLIND}msgstr[1] "a"', "line 4: msgstr[1] is out of place"),
    "rule overshoots": (rule("nplurals=2; plural=n;"), "line 2: this header's Plural-Forms"),
    "rule divides by 0": (rule("nplurals=2; plural=1/n;"), "line 2: this header's Plural-Forms"),
    "rule is code": (rule("nplurals=2; plural=exit();"), "line 2: this header's Plural-Forms"),
    "rule is deep": (rule(f"nplurals=2; plural={'(' * 400}n{')' * 400};"), "line 2: this header"),
    "ANSI": ((COLUMN % "Spróbuj").encode("cp1250"), "line 3: this is not UTF-8"),
    "large": (b"#" * (files.LIMIT_BYTES + 1), "is over the limit of 2048 kB"),
}


@pytest.mark.parametrize("how", BROKEN)
def test_a_broken_file_is_a_fault_that_names_the_line_and_english_stands_in(tmp_path, how):
    text, reason = BROKEN[how]
    languages = library(tmp_path, pl=text)
    [fault] = languages.faults
    assert (fault.code, fault.part) == ("catalogue-broken", "pl.po")
    assert str(tmp_path / "pl.po") in str(fault.problem)
    assert reason in str(fault.problem)
    assert (languages.offer.codes, said(languages)) == (("en",), "Try column 4.")


def test_files_that_cannot_be_placed_are_named(tmp_path):
    (tmp_path / "fr.po").mkdir()
    faults = library(tmp_path, pl=POLISH, pl_PL=POLISH, polish=POLISH).faults
    assert [it.part for it in faults] == ["fr.po", "pl_PL.po", "polish.po"]
    for fault, cure in zip(faults, ("is no file", "Keep one", "must be named for"), strict=True):
        assert cure in str(fault.problem)


def test_a_folder_full_of_them_is_one_fault(tmp_path):
    names = [a + b for a in "wxyz" for b in "abcdefghijklmnopqrstuvwxyz"]
    [fault] = library(tmp_path, ["en"], **dict.fromkeys(names, "")).faults
    assert f"has over {LIMIT_FILES} such files" in str(fault.problem)


def test_a_language_that_nobody_has_is_a_fault_and_is_not_offered(tmp_path):
    languages = Languages(["xx", "fr", "yy"], tmp_path)
    assert [(it.code, it.part) for it in languages.faults] == [
        ("language-unknown", "xx"),
        ("language-unknown", "yy"),
    ]
    assert languages.offer.codes == ("en", "fr")


def test_a_message_that_we_do_not_know_cannot_be_given_other_arguments(tmp_path):
    """Only the file itself vouches for a stranger's message."""
    theirs = Message("theirs", "{count} lamp", "{count} lamps")
    text = 'msgctxt "theirs"\nmsgid "{count} lamp"\nmsgid_plural "{x}"\n'
    languages = library(tmp_path, pl=text + 'msgstr[0] "{x}"\nmsgstr[1] "{x}"')
    assert said(languages, theirs(count=2)) == "2 lamps"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    at=st.integers(0, len(POLISH)),
    cut=st.integers(0, 30),
    put=st.text('{}[]"\\\n#,~!:.0n %msgid', max_size=4),
)
def test_no_slip_of_the_keyboard_brings_an_error(tmp_path_factory, at, cut, put):
    folder = Path(tmp_path_factory.getbasetemp(), "slips")
    folder.mkdir(exist_ok=True)
    languages = library(folder, pl=POLISH[:at] + put + POLISH[at + cut :])
    for message in (TRY, OWN_NAME, listed("abc"), CANNOT_SEE(count=5, columns=1)):
        assert said(languages, message)
    assert all(", line " in str(it.problem) for it in languages.faults)
