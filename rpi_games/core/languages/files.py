"""Turns .po files into translations. One that is not ours is checked first."""

import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

from rpi_games.core.languages import po
from rpi_games.core.languages.catalogue import Translation, Translations
from rpi_games.core.languages.library import LOCALE, TEMPLATE
from rpi_games.core.languages.po import Entry, Mistake, Plurals
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput, harmless

LIMIT_BYTES = 2048 * 1024  # five times our largest
LIMIT_CHARACTERS = 1000
# Lists are built by putting a message into itself, so each further use multiplies their length.
LIMIT_USES = 2


@cache
def read_ours(code: str) -> Translations:
    """The tests have checked these."""
    found = po.entries((LOCALE / f"{code}.po").read_text(encoding="utf-8"))
    plurals = po.plurals_of(found)
    return {
        it.id: Translation((it.english, it.plural), it.forms, plurals if it.plural else None)
        for it in found
        if it.id and all(it.forms) and not it.fuzzy
    }


def read_theirs(path: Path, language: str) -> Translations:
    """Raises BadInput, with the file and the line."""
    if not path.is_file():
        raise BadInput(f"{path} is no file. Remove or rename it.")
    try:
        found = po.entries(read_text(path, LIMIT_BYTES).removesuffix("\x1a"))
        plurals = po.plurals_of(found) or _our_plurals(language)
        translations, lines = {}, dict[str, int]()
        for entry in found:
            if (entry.id or entry.english) and any(entry.forms) and not entry.fuzzy:
                for meant in _meant_by(entry):
                    if (first := lines.setdefault(meant.id, entry.line)) != entry.line:
                        raise Mistake(entry.line, f"line {first} has this message too. Keep one.")
                    translations[meant.id] = _translation(entry, meant, plurals)
    except Mistake as mistake:
        raise BadInput(f"{path}, {mistake}") from None
    return translations


def fields(text: str) -> Counter[str]:
    """Its arguments as they are spelt, such as `{column}`. Raises ValueError."""
    return Counter(
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    )


def _our_plurals(language: str) -> Plurals:
    """For a file of a few lines, which has no header."""
    if not (ours := LOCALE / f"{language}.po").exists():
        return po.ONE_AND_MANY
    header = ours.read_text(encoding="utf-8").partition("\n\n")[0]
    return po.plurals_of(po.entries(header)) or po.ONE_AND_MANY


@cache
def _template() -> dict[str, Entry]:
    return {it.id: it for it in po.entries(TEMPLATE.read_text(encoding="utf-8")) if it.id}


def _meant_by(entry: Entry) -> list[Entry]:
    """By its id, which outlasts a rewording of the English; or else by that English."""
    if entry.id in _template():
        return [_template()[entry.id]]
    if entry.id:  # another package's machine, or another release, may have it
        return [entry]
    if alike := [it for it in _template().values() if it.english == entry.english]:
        return alike
    raise Mistake(entry.line, f"no message has this English. Copy the entry from {TEMPLATE}.")


def _translation(entry: Entry, meant: Entry, plurals: Plurals) -> Translation:
    wanted = plurals.forms if meant.plural else 1
    if len(entry.forms) != wanted or not all(entry.forms):
        raise Mistake(
            entry.form_lines[0],
            f"this message needs {wanted} form{'s' * (wanted > 1)} and has "
            f"{sum(map(bool, entry.forms))}. Give each that the header's Plural-Forms counts.",
        )
    # Braces are checked in the English too, where that comes from the file itself.
    allowed = set(_fields_on(entry.line, f"{meant.english} {meant.plural}"))
    allowed |= {"{count}"} if meant.plural else set()
    for line, text in zip(entry.form_lines, entry.forms, strict=True):
        _check(line, text, allowed)
    forms = [unicodedata.normalize("NFC", it) for it in entry.forms]
    return Translation((meant.english, meant.plural), forms, plurals if meant.plural else None)


def _check(line: int, text: str, allowed: set[str]) -> None:
    if len(text) > LIMIT_CHARACTERS:
        raise Mistake(line, f"this has {len(text)} characters. Shorten it to {LIMIT_CHARACTERS}.")
    if harmless(text) != text:
        raise Mistake(line, "this text has a control character. Type it afresh.")
    for field, uses in _fields_on(line, text).items():
        if field not in allowed:
            cure = f"It has {', '.join(sorted(allowed))}." if allowed else "It has none."
            raise Mistake(line, f"this message has no argument {field[:40]}. {cure}")
        if uses > LIMIT_USES:
            raise Mistake(line, f"{field} stands {uses} times. Use it {LIMIT_USES} times at most.")


def _fields_on(line: int, text: str) -> Counter[str]:
    try:
        return fields(text)
    except ValueError:
        raise Mistake(line, "a brace lacks its partner. An argument is written {name}.") from None
