"""Writes the template from the code, and brings each catalogue up to date with it."""

import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from rpi_games import __version__
from rpi_games.core.languages.library import TEMPLATE
from rpi_games.core.languages.offer import SHIPPED
from translating.extract import PACKAGE, Found, to_translate
from translating.notes import notes_on

MACHINE_MADE = "These translations are machine-made. No native speaker has checked them."
_ADVICE = """\
# Copy each {argument} and `command` as it is. A sentence that names a key, a button or a lamp
# must use the words that stand on it. docs/languages.md has a glossary."""
# They would change at every run, or need an address.
_NEEDLESS = r'(?m)^"(POT-Creation-Date|Report-Msgid-Bugs-To|Generated-By): .*\n'
# Babel adds a form for whole millions, and counts 0 as Brazil does.
_PLURALS = {"es": "n != 1", "fr": "n > 1", "it": "n != 1", "pt": "n != 1"}


def template_text(package: Path = PACKAGE) -> str:
    return _as_text(_catalogue(to_translate(package), package, None))


def updated_text(path: Path, found: list[Found], package: Path = PACKAGE) -> str:
    """A translation whose English has changed is kept, and marked fuzzy."""
    catalogue = _catalogue(found, package, path.stem)
    if path.exists():
        with path.open("rb") as file:
            before = read_po(file, abort_invalid=True)
        catalogue.header_comment = before.header_comment
        catalogue.mime_headers = before.mime_headers
        by_id = {it.context: it for it in catalogue if it.context}
        for old in before:
            if old.context in by_id:
                _carry_over(old, by_id[old.context])
    return _as_text(catalogue)


def update(package: Path = PACKAGE, languages: tuple[str, ...] = ()) -> None:
    """The package's template, the catalogues beside it, and new ones for `languages`."""
    folder, found = package / "locale", to_translate(package)
    folder.mkdir(exist_ok=True)
    name = TEMPLATE.name if package == PACKAGE else f"{package.name}.pot"
    (folder / name).write_text(template_text(package), encoding="utf-8")
    for path in {*folder.glob("*.po"), *(folder / f"{it}.po" for it in languages)}:
        path.write_text(updated_text(path, found, package), encoding="utf-8")


def _carry_over(old: Message, new: Message) -> None:
    forms = [old.string] if isinstance(old.string, str) else list(old.string or ())
    if any(forms):
        new.string = tuple(forms) if new.pluralizable else forms[0]
        new.user_comments = old.user_comments
        if old.fuzzy or old.id != new.id:
            new.flags.add("fuzzy")


def _catalogue(found: list[Found], package: Path, language: str | None) -> Catalog:
    project = package.name.replace("_", "-")
    about = f"The messages of {project}, to be translated."
    if language:
        about = f"{project} in {Locale.parse(language).english_name}."
        about += f"\n# {MACHINE_MADE}" * (language in SHIPPED)
    catalogue = Catalog(
        language,
        project=project,
        version=__version__ if package == PACKAGE else "1",
        header_comment=f"# {about}\n#\n{_ADVICE}",
        last_translator="machine-made" if language in SHIPPED else None,
        language_team="none",
        revision_date=datetime.now(UTC) if language else None,
        fuzzy=False,
    )
    if language in _PLURALS:
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({_PLURALS[language]});")]
    for it in found:
        fields = Formatter().parse(it.english + it.plural)
        arguments = list(dict.fromkeys(name for _, name, _, _ in fields if name))
        message = catalogue.add(
            (it.english, it.plural) if it.plural else it.english,
            context=it.id,
            locations=[(f"{package.name}/{it.path.as_posix()}", 0)],
            auto_comments=notes_on(it, arguments),
        )
        # Babel would take the "% o" of "5% of" for an argument.
        message.flags = {"python-brace-format"} if arguments else set()
    return catalogue


def _as_text(catalogue: Catalog) -> str:
    write_po(buffer := BytesIO(), catalogue, width=100, include_lineno=False)
    return re.sub(_NEEDLESS, "", buffer.getvalue().decode()).rstrip() + "\n"
