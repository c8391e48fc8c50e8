"""A language for tests, in which every letter of every message is ж. English that shows under it
has escaped the catalogues."""

import re
from gettext import NullTranslations

from rpi_games.core.languages.library import Languages
from rpi_games.core.languages.offer import SHIPPED


def nonsense(english, longer=0.0):
    def word(found):
        return found[1] or "ж" * round(len(found[0]) * (1 + longer))

    return re.sub(r"(\{[^}]*\})|[A-Za-z]+", word, english)


class Pseudo(NullTranslations):
    """`longer=0.3` stretches each word by that share."""

    def __init__(self, longer=0.0):
        super().__init__()
        self.longer = longer

    def pgettext(self, context, message):
        return nonsense(message, self.longer)

    def npgettext(self, context, singular, plural, count):
        return nonsense(singular if count == 1 else plural, self.longer)


def speak_only(monkeypatch, catalogue):
    """Every cabinet of this test uses that catalogue, whatever language it is set to."""
    monkeypatch.setattr(Languages, "catalogue", lambda self, code: catalogue)


def offering(default="en", further=tuple(SHIPPED)):
    """A table for a config."""
    return f'[cabinet]\nlanguage = "{default}"\nlanguages = {list(further)}\n'
