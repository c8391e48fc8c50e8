"""A walk through steps, which ends by itself whatever is broken and whoever has gone away.

Steps hold no state. That is all in the machine, so that the flight recorder can copy it.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from rpi_games.config.section import SectionT
from rpi_games.core.effects import SwitchSelfTest
from rpi_games.core.events import Boot, Command, Event, PartsChecked
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Machine, Status
from rpi_games.core.plain import Json
from rpi_games.errors import BadInput
from rpi_games.kits.selftest.faults import SELF_TEST_FINDING

PATIENCE_S = 60.0  # then a step is skipped; after two such, nobody is there
SUMMARY_S = 60.0
LEAVING_S = 2.0  # long enough for a terminal to fetch the findings
_START_S = 0.5  # for every input to be reported and become steady

SelfTestT = TypeVar("SelfTestT", bound="SelfTest[Any]")


@dataclass(frozen=True)
class Reply(Command):
    """A person's answer to a step, or `skip` or `stop`."""

    tag = "reply"
    word: str


class SelfTestStep(ABC, Generic[SelfTestT]):
    title: str
    needs_person = True

    @abstractmethod
    def say(self, walk: SelfTestT) -> str: ...

    def answers(self, walk: SelfTestT) -> dict[str, str]:
        """What a person can reply, by word, with its label."""
        return {}

    def begin(self, walk: SelfTestT) -> None: ...

    def on_input(self, walk: SelfTestT, kind: str, name: str, reading: str) -> None:
        """A button, socket, sensor or the touch panel has changed."""

    def on_reply(self, walk: SelfTestT, word: str) -> None: ...

    def on_wait(self, walk: SelfTestT) -> None:
        """The step's own timer, "step", has ended."""

    def end(self, walk: SelfTestT, finished: bool) -> None: ...


@dataclass(kw_only=True)
class SelfTest(Machine[SectionT]):
    EVENTS: ClassVar = (*Machine.EVENTS, Reply)
    STEPS: ClassVar[tuple[SelfTestStep[Any], ...]]

    number: int = 0  # of the step, from 1
    item: int = 0  # how far the step has got
    seen: dict[str, str] = field(default_factory=dict)  # the step's notes
    seen_s: float = 0.0  # when the last was taken
    really: dict[str, str] = field(default_factory=dict)  # the part that is on each input
    unusable: list[str] = field(default_factory=list)  # inputs that later steps must do without
    findings: list[Fault] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    silences: int = 0

    @abstractmethod
    def readings(self) -> str:
        """The inputs as they are now."""

    @abstractmethod
    def shown(self) -> Json:
        """The fields of its Outlook that light lamps or fill the screen."""

    def details(self) -> Json:
        """Keys of its status that stay while the game is away."""
        return {}

    @property
    def step(self) -> SelfTestStep[Any] | None:
        return self.STEPS[self.number - 1] if 1 <= self.number <= len(self.STEPS) else None

    @property
    def done(self) -> bool:
        return self.number > len(self.STEPS)

    @classmethod
    def command(cls, at_s: float, name: str, arguments: Mapping[str, object]) -> Command:
        return Reply(at_s, name)

    def on_event(self, event: Event) -> None:
        match event:
            case Boot():
                self.wait("start", _START_S)
            case PartsChecked(faults=faults):
                self.find(*faults)
            case Reply(word=word):
                self.reply(word)

    def on_timer(self, timer: str) -> None:
        if timer == "start":
            self.go_on()
        elif timer == "leave":
            self.do(SwitchSelfTest(False))
        elif timer == "step" and self.step:
            self.step.on_wait(self)
        elif timer == "patience":
            self.silences += 1
            if self.silences < 2:
                self.go_on(finished=False)
            else:
                self.stop(SUMMARY_S if self.findings else LEAVING_S)

    def reply(self, word: str) -> None:
        answers = self.step.answers(self) if self.step else {}
        if word not in ("skip", "stop", *answers):
            choices = ", ".join((*answers, "skip", "stop"))
            raise BadInput(f"a self-test is running. It takes {choices}, not {word[:40]!r}.")
        self.attended()
        if word == "stop":
            self.stop(LEAVING_S)
        elif self.step and word == "skip":
            self.go_on(finished=False)
        elif self.step:
            self.step.on_reply(self, word)

    def attended(self) -> None:
        """Somebody is there. Only progress counts, or a flickering input could hold the test."""
        self.silences = 0
        if self.step:
            self.wait("patience", PATIENCE_S)

    def sense(self, kind: str, name: str, reading: str) -> None:
        if self.step:
            self.step.on_input(self, kind, name, reading)

    def find(self, *faults: Fault) -> None:
        self.findings += [fault for fault in dict.fromkeys(faults) if fault not in self.findings]

    def go_on(self, finished: bool = True) -> None:
        self._end_step(finished)
        self.number += 1
        if self.step:
            self.wait("patience", PATIENCE_S)
            self.step.begin(self)
        else:
            self.wait("leave", SUMMARY_S)

    def stop(self, summary_s: float) -> None:
        self._end_step(finished=False)
        self.unchecked += [step.title for step in self.STEPS[self.number :]]
        self.number = len(self.STEPS) + 1
        self.wait("leave", summary_s)

    def _end_step(self, finished: bool) -> None:
        if self.step:
            self.step.end(self, finished)
            if not finished:
                self.unchecked.append(self.step.title)
        self.cancel("start", "step", "patience")
        self.stop_thinking()
        self.item, self.seen = 0, {}

    def verdict(self) -> str:
        count = len(self.findings)
        found = (
            f"{count} thing{'s' * (count > 1)} to mend." if count else "Nothing was found wrong."
        )
        return found + (f" Not checked: {', '.join(self.unchecked)}." if self.unchecked else "")

    def status(self) -> Status:
        step = self.step
        progress = {
            "step": step and step.title,
            "number": min(self.number, len(self.STEPS)),
            "steps": len(self.STEPS),
            "done": self.done,
            "needs_person": bool(step and step.needs_person),
            "answers": step.answers(self) if step else {},
            "readings": self.readings(),
            "findings": list(self.findings),
            "unchecked": list(self.unchecked),
        }
        waiting = self.verdict() if self.done else "The self-test is starting."
        return Status(
            level=self.settings.level,
            position=None,
            prompt="self-test",
            say=step.say(self) if step else waiting,
            details=self.details(),
            self_test=progress,
            faults=tuple(
                SELF_TEST_FINDING(it.part, problem=it.problem, cure=it.cure)
                for it in self.findings
                if it not in self.part_faults
            ),
            busy=self.number == 0 or self.question_token is not None,
            **self.shown(),
        )
