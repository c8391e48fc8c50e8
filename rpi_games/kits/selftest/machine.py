"""A self-test goes through steps, and ends by itself whatever is broken and whoever has gone away.

Steps hold no state. That is all in the machine, so that the flight recorder can copy it.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AliasChoices, Field

from rpi_games.config.section import SectionT
from rpi_games.core.effects import SwitchSelfTest
from rpi_games.core.events import Boot, Command, Event, PartsChecked
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Machine, Status
from rpi_games.core.messages import NOTHING, Message, listed, sentences
from rpi_games.errors import BadInput
from rpi_games.kits.selftest.faults import SELF_TEST_FINDING

PATIENCE_S = 60.0  # then a step is skipped; after two such, nobody is there
SUMMARY_S = 60.0
LEAVING_S = 2.0  # long enough for a terminal to fetch the findings
_START_S = 0.5  # for every input to be reported and become steady

STARTING = Message("self-test.starting", "The self-test is starting.")
ALL_WELL = Message("self-test.all-well", "Nothing was found wrong.")
TO_MEND = Message("self-test.to-mend", "{count} thing to mend.", plural="{count} things to mend.")
NOT_CHECKED = Message("self-test.not-checked", "Not checked: {things}.")
BOTH_READINGS = Message("self-test.readings", "{first}; {second}")

SelfTestT = TypeVar("SelfTestT", bound="SelfTest[Any]")
Replies = Mapping[str, Message]  # the label of each word that a person can reply


@dataclass(frozen=True)
class Reply(Command):
    """A person's answer to a step, or `skip` or `stop`."""

    tag = "reply"
    word: str


@dataclass(frozen=True)
class SelfTestProgress:
    step: Message | None  # its title
    number: int
    steps: int
    done: bool
    needs_person: bool
    answers: Replies
    readings: Message
    findings: tuple[Fault, ...]
    unchecked: tuple[Message, ...]


class SelfTestStep(Generic[SelfTestT]):
    """A step whose words change as it goes overrides `say` and `answers`."""

    title: Message
    instruction: Message
    replies: ClassVar[Replies] = {}
    needs_person = True

    def is_built(self, test: SelfTestT) -> bool:
        """Whether this cabinet has what it tests."""
        return True

    def say(self, test: SelfTestT) -> Message:
        return self.instruction

    def answers(self, test: SelfTestT) -> Replies:
        return self.replies

    def begin(self, test: SelfTestT) -> None: ...

    def on_input(self, test: SelfTestT, kind: str, name: str, reading: str) -> None:
        """An input has changed, such as the one of the kind "button" that is now "pressed"."""

    def on_reply(self, test: SelfTestT, word: str) -> None:
        test.go_on()

    def on_wait(self, test: SelfTestT) -> None:
        """The step's own timer, "step", has ended."""
        test.go_on()

    def end(self, test: SelfTestT, finished: bool) -> None: ...


@dataclass(kw_only=True)
class SelfTest(Machine[SectionT]):
    """A subclass lists its STEPS, passes its inputs to `sense`, and adds to `status`."""

    EVENTS: ClassVar = (*Machine.EVENTS, Reply)
    STEPS: ClassVar[tuple[SelfTestStep[Any], ...]]

    number: int = 0  # of the step, from 1
    item: int = 0  # how far the step has got
    seen: dict[str, str] = field(default_factory=dict)  # the step's notes
    seen_s: float = 0.0  # when the last was taken
    # The part that is really on each input. Recordings of version 1 have the other name.
    part_on: Annotated[
        dict[str, str], Field(validation_alias=AliasChoices("part_on", "really"))
    ] = field(default_factory=dict)
    unusable: list[str] = field(default_factory=list)  # inputs that later steps must do without
    findings: list[Fault] = field(default_factory=list)
    unchecked: list[Message] = field(default_factory=list)
    silences: int = 0

    @abstractmethod
    def readings(self) -> Message:
        """The inputs as they are now."""

    @property
    def steps(self) -> tuple[SelfTestStep[Any], ...]:
        return tuple(step for step in self.STEPS if step.is_built(self))

    @property
    def step(self) -> SelfTestStep[Any] | None:
        return self.steps[self.number - 1] if 1 <= self.number <= len(self.steps) else None

    @property
    def done(self) -> bool:
        return self.number > len(self.steps)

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
        self.unchecked += [step.title for step in self.steps[self.number :]]
        self.number = len(self.steps) + 1
        self.wait("leave", summary_s)

    def _end_step(self, finished: bool) -> None:
        if self.step:
            self.step.end(self, finished)
            if not finished:
                self.unchecked.append(self.step.title)
        self.cancel("start", "step", "patience")
        self.stop_thinking()
        self.item, self.seen = 0, {}

    def verdict(self) -> Message:
        return sentences(
            TO_MEND(count=len(self.findings)) if self.findings else ALL_WELL,
            NOT_CHECKED(things=listed(self.unchecked)) if self.unchecked else NOTHING,
        )

    def status(self) -> Status:
        step = self.step
        return Status(
            level=self.settings.level,
            position=None,
            prompt="self-test",
            say=step.say(self) if step else self.verdict() if self.done else STARTING,
            self_test=SelfTestProgress(
                step=step.title if step else None,
                number=min(self.number, len(self.steps)),
                steps=len(self.steps),
                done=self.done,
                needs_person=bool(step and step.needs_person),
                answers=dict(step.answers(self)) if step else {},
                readings=self.readings(),
                findings=tuple(self.findings),
                unchecked=tuple(self.unchecked),
            ),
            faults=tuple(
                SELF_TEST_FINDING(it.part, problem=it.problem, cure=it.cure)
                for it in self.findings
                if it not in self.part_faults
            ),
            busy=self.number == 0 or self.question_token is not None,
        )
