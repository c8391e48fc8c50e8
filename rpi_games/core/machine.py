"""What every machine shares: timers, questions to its brain, chance, and what it shows.

A machine is a dataclass whose fields are plain data, all the way down. That lets the flight
recorder take a copy at any moment and replay from it. The service feeds it events through
`handle`, saves `saved()` and `calibration()` if they changed, and only then carries out the
effects and shows `status()`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import ValidationError

from rpi_games.core.effects import Effect, Lamps, Result, Side, StopThinking, Think, Wait
from rpi_games.core.events import (
    Answer,
    Boot,
    Command,
    Elapsed,
    Event,
    NewGame,
    PartsChecked,
    SettingChanged,
)
from rpi_games.core.faults import Fault
from rpi_games.core.languages.events import LanguagesOffered
from rpi_games.core.languages.offer import Offer
from rpi_games.core.messages import NOTHING, Message
from rpi_games.core.plain import load
from rpi_games.core.spelling import unknown
from rpi_games.errors import BadInput
from rpi_games.games.thinking import Stop

Texts = dict[str, tuple[str, ...]]  # the lines that it may speak, by mood
Mind = dict[str, Any]  # a Choice's account of its reasoning, on its way to the page


class Settings(Protocol):
    """A machine's table in the config."""

    def with_setting(self, key: str, value: str) -> Self: ...


SettingsT = TypeVar("SettingsT", bound=Settings)
QuestionT = TypeVar("QuestionT")


@dataclass(frozen=True)
class Status:
    """Everything that can be seen of a machine. It must share nothing mutable with it."""

    level: str
    position: str | None = ""
    first: Side | None = None
    turn: Side | None = None
    result: Result | None = None
    prompt: str | None = None  # a code for what it asks of a person, beyond an ordinary move
    say: Message = NOTHING  # what to do next, in a sentence that a child can follow
    details: object = None  # a dataclass, whose fields are further keys of `status --json`
    self_test: object = None  # a dataclass too: how far a self-test has got
    mind: Mind = field(default_factory=dict)  # the reasoning behind its last move
    faults: tuple[Fault, ...] = ()  # those it found itself; the service adds the panel's
    busy: bool = False  # something will happen shortly without anybody's help
    lamps: Lamps = field(default_factory=Lamps)
    page: object = None  # for its painter, if it has a screen
    opponent: str | None = None  # of the game under way, which may not be the one that is set
    language: str = "en"  # of `say` and the page; the service fills it in


class Brain(ABC, Generic[QuestionT]):
    """Searches for one machine, on a thread of its own. A question is a frozen dataclass."""

    @abstractmethod
    def answer(self, question: QuestionT, chance: Random, stop: Stop) -> Answer: ...

    def check(self) -> tuple[Fault, ...]:
        """Looks over what it needs, once, at boot."""
        return ()


@dataclass(kw_only=True)
class Machine(ABC, Generic[SettingsT]):
    # All that it can be handed, with its commands and its brain's answers.
    EVENTS: ClassVar[tuple[type[Event], ...]] = (
        Boot,
        PartsChecked,
        Elapsed,
        SettingChanged,
        NewGame,
        LanguagesOffered,
    )
    # The dataclasses that `saved` and `calibration` return.
    SAVED: ClassVar[type | None] = None
    CALIBRATION: ClassVar[type | None] = None

    settings: SettingsT  # each machine declares it again, since pydantic does not follow this
    seed: int
    texts: Texts = field(default_factory=dict)
    now_s: float = 0.0
    part_faults: tuple[Fault, ...] = ()
    timers: dict[str, int] = field(default_factory=dict)
    question_token: int | None = None
    serial: int = 0  # numbers timers, questions and draws of chance
    languages: Offer = field(default_factory=Offer)
    chosen_language: str | None = None  # by its visitor

    def __post_init__(self) -> None:
        self._effects: list[Effect] = []

    @classmethod
    def resume(
        cls, settings: SettingsT, seed: int, texts: Texts, saved: object, calibration: object
    ) -> Self:
        """From the JSON that was stored, if any. Raises ValueError if that makes no sense."""
        machine = cls(settings=settings, seed=seed, texts=texts)
        stored = ((cls.SAVED, saved), (cls.CALIBRATION, calibration))
        machine.restore(
            *(load(kind, it) if kind and it is not None else None for kind, it in stored)
        )
        return machine

    @classmethod
    def command(cls, at_s: float, name: str, arguments: Mapping[str, object]) -> Command:
        """What the operator asks for in these words. Raises BadInput."""
        commands = {kind.tag: kind for kind in cls.EVENTS if issubclass(kind, Command)}
        if name not in commands:
            raise BadInput(unknown("command", name, commands))
        try:
            return load(commands[name], {**arguments, "at_s": at_s})
        except ValidationError as error:
            finding = error.errors()[0]
            raise BadInput(f"{name}: {finding['loc'][0]}: {finding['msg']}.") from None

    def handle(self, event: Event) -> list[Effect]:
        """A Command that cannot be followed raises BadInput or Failure and changes nothing."""
        self.now_s = max(self.now_s, event.at_s)
        self._effects = []
        match event:
            case Elapsed(timer=timer, token=token):
                if self.timers.get(timer) == token:
                    del self.timers[timer]
                    self.on_timer(timer)
            case Answer(token=token):
                if token == self.question_token:
                    self.question_token = None
                    self.on_answer(event)
            case LanguagesOffered(offer=offer, texts=texts):
                self.languages, self.texts = offer, texts
                self.choose_language(None)
            case _:
                if isinstance(event, PartsChecked):
                    self.part_faults = event.faults
                elif isinstance(event, SettingChanged):
                    self.settings = self.settings.with_setting(event.key, event.value)
                self.on_event(event)
        return self._effects

    @abstractmethod
    def on_event(self, event: Event) -> None: ...

    @abstractmethod
    def on_timer(self, timer: str) -> None: ...

    def on_answer(self, answer: Answer) -> None:
        """For machines that `think`."""

    def on_language(self) -> None:
        """For machines that hold words of their own: `language` may have changed."""

    @abstractmethod
    def status(self) -> Status: ...

    def restore(self, saved: Any, calibration: Any) -> None:
        """Takes back what `saved` and `calibration` gave, or None. Raises ValueError."""

    def saved(self) -> object:
        """What must survive a power cut. It must not change while idle."""
        return None

    def calibration(self) -> object:
        """The same for what was measured of this build, which is kept in a file of its own."""
        return None

    def closed_sign(self) -> tuple[Lamps, object]:
        """The lamps and the page that say that it is closed. Without them it is dark."""
        return Lamps(), None

    def while_closed(self, event: Event) -> None:
        """What its panel reports meanwhile. It may change what is saved, and ask for nothing."""

    @property
    def stopped(self) -> bool:
        return any(fault.stops for fault in self.part_faults)

    @property
    def language(self) -> str:
        return self.chosen_language or self.languages.default

    def choose_language(self, code: str | None) -> None:
        """One of `languages.codes` for a visitor, and None once the machine is left idle."""
        self.chosen_language = code
        self.on_language()

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def wait(self, timer: str, seconds: float) -> None:
        """Calls `on_timer`, counting from when the effects so far have been carried out."""
        self.timers[timer] = token = self._next_serial()
        self.do(Wait(timer, token, seconds))

    def cancel(self, *timers: str) -> None:
        for timer in timers:
            self.timers.pop(timer, None)

    def think(self, question: object) -> None:
        """Asks its brain, and calls `on_answer`."""
        seed = self.chance().getrandbits(48)
        self.question_token = token = self._next_serial()
        self.do(Think(token, question, seed))

    def stop_thinking(self) -> None:
        if self.question_token is not None:
            self.question_token = None
            self.do(StopThinking())

    def chance(self) -> Random:
        return Random(f"{self.seed}:{self._next_serial()}")

    def _next_serial(self) -> int:
        self.serial += 1
        return self.serial
