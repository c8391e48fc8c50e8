"""A message is data: an id and its arguments. It becomes words only at the edge.

Each is declared once, as a constant, and is a whole sentence or a whole label. A gettext
catalogue translates it, with the id as its context.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from gettext import NullTranslations
from string import Formatter

from pydantic import model_validator

from rpi_games.errors import harmless

ENGLISH = NullTranslations()
_catalogue = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """Meanwhile `str` gives a message in that language, and elsewhere in English.

    Put only the wording inside: a timer or a task that is started there keeps the language.
    """
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def spoken() -> NullTranslations:
    """The catalogue that `str` uses here. Whatever keeps words for later must go by it."""
    return _catalogue.get()


@dataclass(frozen=True)
class Message:
    """Call it to fill in its `{arguments}`. The one named `count` chooses the plural form."""

    id: str
    english: str = field(compare=False)
    plural: str = field(default="", compare=False)
    arguments: "tuple[tuple[str, str | int | float | Message], ...]" = ()

    def __call__(self, **given: object) -> "Message":
        """Takes those arguments that it has a place for, so that equal words are equal values."""
        wanted = {name for _, name, _, _ in Formatter().parse(self.english + self.plural)}
        arguments = (
            (name, value if isinstance(value, int | float | Message) else harmless(str(value)))
            for name, value in sorted(given.items())
            if name in wanted or (name == "count" and self.plural)
        )
        return replace(self, arguments=tuple(arguments))

    def __bool__(self) -> bool:
        return bool(self.id)

    def __str__(self) -> str:
        return self.words(_catalogue.get())

    def __repr__(self) -> str:
        """`replay -v` shows the words. One that is not filled in yet has none."""
        with suppress(KeyError):
            return repr(self.words(ENGLISH))
        return f"Message({self.id!r})"

    def words(self, catalogue: NullTranslations) -> str:
        values = {
            name: value.words(catalogue) if isinstance(value, Message) else value
            for name, value in self.arguments
        }
        if self.plural:
            text = catalogue.npgettext(self.id, self.english, self.plural, int(values["count"]))
        else:
            text = self.english and catalogue.pgettext(self.id, self.english)
        return text.format_map(values)

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, stored: object) -> object:
        """Recordings of version 1 hold the words themselves."""
        return vars(verbatim(stored)) if isinstance(stored, str) else stored


NOTHING = Message("", "")
VERBATIM = Message("verbatim", "{text}")
SENTENCES = Message("sentences", "{first} {second}")
COMMA = Message("list.comma", "{first}, {second}")
AND = Message("list.and", "{first} and {second}")
# Translators: your quotation marks, round a command on the robot's screen.
QUOTED = Message("quoted", "“{text}”")


def verbatim(text: str) -> Message:
    """Words that are not ours to translate: an owner's taunt, a digit, the kernel's reason."""
    return VERBATIM(text=text) if text else NOTHING


def with_quotes(words: Message | str) -> str:
    """Backticks mark a `command` for a terminal or the page. A picture has quotation marks."""
    return re.sub(r"`([^`]+)`", lambda it: str(QUOTED(text=it[1])), str(words))


def sentences(*whole: Message) -> Message:
    """One after the other. Each must make sense alone."""
    return _joined(SENTENCES, filter(None, whole))


def listed(items: Iterable[object]) -> Message:
    """As in `1, 2, 3`."""
    return _joined(COMMA, items)


def listed_with_and(items: Iterable[object], pair: Message = AND) -> Message:
    """As in `1, 2 and 3`."""
    every = list(items)
    return _joined(pair, [listed(every[:-1]), every[-1]] if every[1:] else every)


def _joined(pair: Message, items: Iterable[object]) -> Message:
    """In halves, since a chain of a hundred is too deep to be recorded."""
    messages = [it if isinstance(it, Message) else verbatim(str(it)) for it in items]
    if half := len(messages) // 2:
        return pair(first=_joined(pair, messages[:half]), second=_joined(pair, messages[half:]))
    return messages[0] if messages else NOTHING
