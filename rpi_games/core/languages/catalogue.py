"""One language's words, which are read when the first is asked for."""

from collections.abc import Callable, Mapping
from functools import cached_property
from gettext import NullTranslations
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rpi_games.core.languages.po import Plurals


class Translation(NamedTuple):
    english: tuple[str, str]  # and its plural, if any
    forms: list[str]
    plurals: "Plurals | None"  # if the message has a count

    def form(self, count: int) -> int:
        """No language's rule looks past the last two digits, so 200 counts vouch for all."""
        count = abs(count)
        return int(self.plurals.choose(min(count, 100 + count % 100))) if self.plurals else 0


Translations = Mapping[str, Translation]  # by the message's id


class Catalogue(NullTranslations):
    """A translation of other English may have other arguments, so it is passed over."""

    def __init__(self, read: Callable[[], Translations]) -> None:
        super().__init__()
        self._read = read

    @cached_property
    def translations(self) -> Translations:
        return self._read()

    def pgettext(self, context: str, message: str) -> str:
        found = self.translations.get(context)
        return found.forms[0] if found and found.english == (message, "") else message

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        found = self.translations.get(context)
        if found and found.english == (msgid1, msgid2):
            return found.forms[found.form(n)]
        return msgid1 if n == 1 else msgid2
