"""Recordings of version 1. Their questions and answers were dictionaries, and their checksum
covers `repr()`, so a step is checked by spelling it as that release did.
"""

import re
import zlib
from abc import ABC, abstractmethod
from dataclasses import fields, is_dataclass
from gettext import NullTranslations
from typing import Any, ClassVar

from rpi_games.core.effects import Effect, Think
from rpi_games.core.events import Answer, Event
from rpi_games.core.machine import Machine, Status
from rpi_games.core.messages import Message
from rpi_games.core.plain import Json, load


class _FirstWording(NullTranslations):
    def __init__(self, wording: dict[str, str]) -> None:
        super().__init__()
        self._wording = wording

    def pgettext(self, context: str, message: str) -> str:
        return self._wording.get(context, message)

    def npgettext(self, context: str, singular: str, plural: str, count: int) -> str:
        return self._wording.get(context, singular if count == 1 else plural)


class Version1(ABC):
    """Each machine that was in that release has a subclass."""

    # A message that is reworded leaves its first wording here, by its id.
    FIRST_WORDING: ClassVar[dict[str, str]] = {}

    def state(self, state: Json, self_test: bool) -> Json:
        """The machine's fields, as they are now called."""
        return state

    @abstractmethod
    def answer(self, token: int, at_s: float, answer: Json) -> Answer: ...

    @abstractmethod
    def question(self, question: Any, machine: Any) -> Json:
        """As it was asked then, with its keys in their order."""

    def event(self, machine: Machine[Any], name: str, stored: Json) -> Event:
        if name == "Command":
            return machine.command(**stored)
        if name == "Answer":
            return self.answer(**stored)
        return load({_name(kind): kind for kind in machine.EVENTS}[name], stored)

    def checksum(self, machine: Machine[Any], effects: list[Effect], status: Status) -> int:
        def spell(value: Any) -> str:
            if isinstance(value, Message):
                return repr(value.words(_FirstWording(self.FIRST_WORDING)))
            if isinstance(value, Think):
                question = self.question(value.question, machine) | {"seed": value.seed}
                return f"Think(token={value.token}, question={question})"
            if is_dataclass(value):
                # A field that has come since is declared with repr=False.
                names = (it.name for it in fields(value) if it.repr)
                named = (f"{name}={spell(getattr(value, name))}" for name in names)
                return f"{_name(type(value))}({', '.join(named)})"
            if isinstance(value, tuple):
                return f"({', '.join(map(spell, value))}{',' * (len(value) == 1)})"
            return f"[{', '.join(map(spell, value))}]" if isinstance(value, list) else repr(value)

        shown = (status.position, status.turn, status.result, status.prompt, status.lamps)
        return zlib.crc32(re.sub(r"\.0\b", "", spell((effects, shown, status.page))).encode())


def _name(kind: type) -> str:
    return kind.tag.title().replace("-", "") if hasattr(kind, "tag") else kind.__name__
