"""What every machine shares: timers, questions to its brain, chance, and what it shows.

A machine is a dataclass whose fields are plain data, all the way down. That lets the flight
recorder take a copy at any moment and replay from it. The service feeds it events through
`handle`, saves `saved()` and `calibration()` if they changed, and only then carries out the
effects and shows `outlook()`.
"""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from rpi_games.config.section import Section, Texts
from rpi_games.config.settings import with_setting
from rpi_games.faults import Fault
from rpi_games.games.thinking import Stop
from rpi_games.machines.effects import Effect, Lamps, Result, Side, StopThinking, Think, Wait
from rpi_games.machines.events import (
    Answer,
    Elapsed,
    Event,
    PartsChecked,
    SettingChanged,
)

Json = dict[str, Any]
SectionT = TypeVar("SectionT", bound=Section)


@dataclass(frozen=True)
class Outlook:
    """Everything that can be seen of a machine. It must share nothing mutable with it."""

    level: str
    position: str | None = ""
    first: Side | None = None
    turn: Side | None = None
    result: Result | None = None
    prompt: str | None = None  # a code for what it asks of a person, beyond an ordinary move
    say: str = ""  # what to do next, in a sentence that a child can follow
    details: Json = field(default_factory=dict)  # further keys of its status, such as its board
    mind: Json = field(default_factory=dict)  # the reasoning behind its last move
    faults: tuple[Fault, ...] = ()  # those it found itself; the service adds the panel's
    busy: bool = False  # something will happen shortly without anybody's help
    lamps: Lamps = field(default_factory=Lamps)
    page: object = None  # for its painter, if it has a screen


class Brain(ABC):
    """Searches for one machine, on a thread of its own."""

    def __init__(self, section: Any) -> None:
        self.section = section

    @abstractmethod
    def answer(self, question: Json, stop: Stop) -> Json: ...

    def check(self) -> tuple[Fault, ...]:
        """Looks over what it needs, once, at boot."""
        return ()


@dataclass(kw_only=True)
class Machine(ABC, Generic[SectionT]):
    settings: SectionT  # each machine declares it again, since pydantic does not follow this
    seed: int
    texts: Texts = field(default_factory=dict)
    now_s: float = 0.0
    part_faults: tuple[Fault, ...] = ()
    timers: dict[str, int] = field(default_factory=dict)
    question_token: int | None = None
    serial: int = 0  # numbers timers, questions and draws of chance

    def __post_init__(self) -> None:
        self._effects: list[Effect] = []

    @classmethod
    def resume(
        cls,
        settings: SectionT,
        seed: int,
        texts: Texts,
        saved: Json | None,
        calibration: Json | None,
    ) -> Self:
        """Raises ValueError if what was stored makes no sense."""
        machine = cls(settings=settings, seed=seed, texts=texts)
        machine.restore(saved, calibration)
        return machine

    def handle(self, event: Event) -> list[Effect]:
        """A Command that cannot be followed raises BadInput or Failure and changes nothing."""
        self.now_s = max(self.now_s, event.at_s)
        self._effects = []
        match event:
            case Elapsed(timer=timer, token=token):
                if self.timers.get(timer) == token:
                    del self.timers[timer]
                    self.on_timer(timer)
            case Answer(token=token, answer=answer):
                if token == self.question_token:
                    self.question_token = None
                    self.on_answer(answer)
            case _:
                if isinstance(event, PartsChecked):
                    self.part_faults = event.faults
                elif isinstance(event, SettingChanged):
                    self.settings = with_setting(self.settings, event.key, event.value)
                self.on_event(event)
        return self._effects

    @abstractmethod
    def on_event(self, event: Event) -> None: ...

    @abstractmethod
    def on_timer(self, timer: str) -> None: ...

    def on_answer(self, answer: Json) -> None:
        """For machines that `think`."""

    @abstractmethod
    def outlook(self) -> Outlook: ...

    def restore(self, saved: Json | None, calibration: Json | None) -> None:
        """Takes back what `saved` and `calibration` gave."""

    def saved(self) -> Json | None:
        """A fresh copy of what must survive a power cut. It must not change while idle."""
        return None

    def calibration(self) -> Json | None:
        """The same for what was measured of this build, which is kept in a file of its own."""
        return None

    @property
    def stopped(self) -> bool:
        return any(fault.stops for fault in self.part_faults)

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def wait(self, timer: str, seconds: float) -> None:
        """Calls `on_timer`, counting from when the effects so far have been carried out."""
        self.timers[timer] = token = self._next_serial()
        self.do(Wait(timer, token, seconds))

    def cancel(self, *timers: str) -> None:
        for timer in timers:
            self.timers.pop(timer, None)

    def think(self, question: Json) -> None:
        """Calls `on_answer`. The brain finds a `seed` added to the question."""
        seed = self.chance().getrandbits(48)
        self.question_token = token = self._next_serial()
        self.do(Think(token, {**question, "seed": seed}))

    def stop_thinking(self) -> None:
        if self.question_token is not None:
            self.question_token = None
            self.do(StopThinking())

    def chance(self) -> random.Random:
        return random.Random(f"{self.seed}:{self._next_serial()}")

    def _next_serial(self) -> int:
        self.serial += 1
        return self.serial
