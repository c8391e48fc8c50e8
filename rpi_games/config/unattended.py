"""The tables of a cabinet that is left to run by itself."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rpi_games.config.settings import Settable

NAME_LIMIT = 60
LANGUAGES_LIMIT = 32
# Line breaks, escapes and what turns the direction of text round. Joiners belong in some scripts.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_TURNS_TEXT = re.compile("[\u202a-\u202e\u2066-\u2069]")


def _name(text: str) -> str:
    name = text.strip()
    if len(name) > NAME_LIMIT:
        raise ValueError(f"it has {len(name)} characters. Use {NAME_LIMIT} or fewer")
    if _TURNS_TEXT.search(name) or any(unicodedata.category(it) in _UNPRINTABLE for it in name):
        raise ValueError(f"{name!a} has a control character. Use one line of plain text")
    return name


def _language(text: str) -> str:
    """As gettext spells it: `de`, or `pt_BR`."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,8}))?", text.strip().lower())
    if not found:
        raise ValueError(f'{text[:60]!r} is no language code. Write it as in "de" or "pt_BR"')
    language, variant = found.groups()
    if not variant:
        return language
    return f"{language}_{variant.title() if len(variant) == 4 else variant.upper()}"


def _listed(value: object) -> object:
    """`set` gives one word, such as `de,en`."""
    value = re.findall(r"[^\s,;\[\]\"']+", value) if isinstance(value, str) else value
    if isinstance(value, list) and len(value) > LANGUAGES_LIMIT:
        raise ValueError(f"it lists {len(value)} languages. List {LANGUAGES_LIMIT} or fewer")
    return value


def _hours(value: object) -> object:
    """One text, a list of rules, or a table of times by day."""
    if isinstance(value, dict):
        value = [f"{days} {_joined(times or 'closed', ', ')}" for days, times in value.items()]
    if not isinstance(value, str | list):
        return value
    if text := "; ".join(filter(None, map(str.strip, _joined(value, "; ").splitlines()))):
        from rpi_games.config.hours import parse_hours

        parse_hours(text)
    return " ".join(text.split())


def _joined(value: object, separator: str) -> str:
    return separator.join(map(str, value)) if isinstance(value, list) else str(value)


Language = Annotated[str, AfterValidator(_language)]


class CabinetSettings(Settable):
    name: Annotated[str, AfterValidator(_name)] = Field(
        "", description="Tells this cabinet from others: in status, page, metrics, alerts, backups."
    )
    language: Language = Field("en", description="The language that the cabinet returns to.")
    languages: Annotated[tuple[Language, ...], BeforeValidator(_listed)] = Field(
        (), description="Further languages that a visitor may choose."
    )
    hours: Annotated[str, BeforeValidator(_hours)] = Field(
        "",
        description='When it is open, as in "Tue-Sun 10:00-17:00; 25 Dec closed". Empty: always.',
    )

    @property
    def offered(self) -> tuple[str, ...]:
        """The cabinet's own language first."""
        return tuple(dict.fromkeys((self.language, *self.languages)))
