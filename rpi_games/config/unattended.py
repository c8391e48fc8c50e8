"""The tables of a cabinet that is left to run by itself."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rpi_games.config.settings import Settable
from rpi_games.config.tables import Table
from rpi_games.errors import harmless

NAME_LIMIT = 60
LANGUAGES_LIMIT = 32
WEBHOOK_LIMIT = 2000


def _name(text: str) -> str:
    name = text.strip()
    if len(name) > NAME_LIMIT:
        raise ValueError(f"it has {len(name)} characters. Use {NAME_LIMIT} or fewer")
    if harmless(name) != name or len(name.splitlines()) > 1:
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


def _webhook(value: object) -> str:
    """It is a secret, so no message quotes it."""
    url = value.strip() if isinstance(value, str) else " "
    host = r"(?:[^\s/?#@]*@)?(?:[\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?"
    found = url and re.fullmatch(rf"(?i)https?://{host}(?:[/?].*)?", url)
    if url and not (found and url.isprintable() and int(found[1] or 1) in range(1, 65536)):
        raise ValueError('this is no web address. Write it in quotes, beginning with "https://"')
    if len(url) > WEBHOOK_LIMIT:
        raise ValueError(f"it has {len(url)} characters. Use {WEBHOOK_LIMIT} or fewer")
    return url


def _folder(value: object) -> object:
    if isinstance(value, str) and not value.isprintable():
        raise ValueError(f"{value[:60]!r} has a control character. Write it with / between folders")
    if isinstance(value, str) and value and not value.startswith("/"):
        raise ValueError(f'{value[:60]!r} is no whole path. Write it as in "/media/backups"')
    return None if value == "" else value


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


class AlertsTable(Table):
    webhook: Annotated[str, BeforeValidator(_webhook)] = Field(
        "", repr=False, description="Gets a POST of JSON when a fault stands, and when it clears."
    )
    after_s: float = Field(60, ge=0, le=86400, description="How long a fault must stand.")


class BackupsTable(Table):
    folder: Annotated[Path | None, BeforeValidator(_folder)] = Field(
        None, description="Gets a backup each day.", examples=["/media/backups"]
    )
    keep: int = Field(7, ge=1, le=1000, description="How many of them stay.")
