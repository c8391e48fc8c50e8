"""The self-test of a lamp panel: its buttons, its lamps, and a verdict in lamps."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, make_dataclass, replace
from functools import cache
from typing import Any, ClassVar

from rpi_games.config.section import Section, SectionT
from rpi_games.core.effects import Lamps
from rpi_games.core.events import Event
from rpi_games.core.machine import Status
from rpi_games.core.messages import Message, listed, sentences
from rpi_games.kits.lamps.buttons import Buttons
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.events import Contact, Muted
from rpi_games.kits.lamps.faults import BUTTON_CHATTERS
from rpi_games.kits.lamps.machine import FRAME_S, Frames, blink, without
from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.machine import SUMMARY_S, Replies, SelfTest, SelfTestStep
from rpi_games.kits.selftest.roll_call import RollCall

SKIP_HOLD_S, STOP_HOLD_S = 2.0, 5.0
LET_GO_S = 10.0

DOWN = Message("lamp-test.down", "down: {buttons}")
NONE_DOWN = Message("lamp-test.none-down", "down: none")
AT_REST = Message("lamp-test.at-rest", "Buttons at rest")
LET_GO = Message("lamp-test.let-go", "Let go of every button. All the lamps should be lit.")
BUTTONS = Message("lamp-test.buttons", "Button", plural="Buttons")
PRESS_EACH = Message(
    "lamp-test.press-each",
    "Press {buttons}.",
    plural="Press {buttons}, in that order. If one changes no lamp, go on to the next.",
)
LAMPS = Message("lamp-test.lamps", "Lamps")
LAMP = Message("lamp-test.lamp", "lamp {name}")
DARK = Message("lamp-test.dark", "No such lamp is lit, or several are")
CANNOT_SHOW = Message("lamp-test.cannot-show", "I cannot show it")
IS_IT_LIT = Message("lamp-test.is-it-lit", "Lamp {number} of {total}: is {name} lit, and no other?")
IS_IT_LIT_REPLIES = {
    "yes": Message("lamp-test.yes", "It is"),
    "dark": Message("lamp-test.none-lit", "None is lit, or several are"),
    "other": Message("lamp-test.other", "Another is lit instead"),
}
IS_IT_LIT_BUTTONS = {
    "yes": Message("lamp-test.press-if-yes", "If so, press {button}."),
    "dark": Message("lamp-test.press-if-dark", "If none is, or several are, press {button}."),
    "other": Message("lamp-test.press-if-other", "If another is instead, press {button}."),
}


@cache
def self_test_for(section: type[Section]) -> "type[LampSelfTest[Any]]":
    """For any machine whose wiring is a PanelWiring. The buttons come first, to answer with."""
    wiring = section.model_fields["wiring"].annotation
    assert isinstance(wiring, type) and issubclass(wiring, PanelWiring)
    press_each = PRESS_EACH(buttons=listed(wiring.BUTTONS), count=len(wiring.BUTTONS))
    steps = (LetGo(), button_call(press_each, wiring), IsItLit())
    return make_dataclass(
        "PanelSelfTest",
        [("settings", section)],
        bases=(LampSelfTest,),
        namespace={"STEPS": steps},
        kw_only=True,
    )


def button_call(instruction: Message, wiring: type[PanelWiring]) -> RollCall:
    buttons = tuple(wiring.BUTTONS)
    return RollCall(BUTTONS(count=len(buttons)), instruction, findings.BUTTON, buttons)


@dataclass(kw_only=True)
class LampSelfTest(SelfTest[SectionT]):
    EVENTS: ClassVar = (*SelfTest.EVENTS, Contact, Muted)
    # A panel without these shows a pass with all its lamps, and a failure with its last.
    PASSED_LAMP: ClassVar[str] = "player-wins"
    FAILED_LAMP: ClassVar[str] = "machine-wins"

    buttons: Buttons = field(default_factory=Buttons)

    def frames(self) -> Frames:
        """What the lamps show while inputs are tested. One more lights for each that answers."""
        heard = len(self.seen) % (len(self.lamps) or 1)
        return blink(self.lamps[heard : heard + 1], self.lamps[:heard])

    def lamps_at(self, part: str) -> tuple[str, ...]:
        """The lamps that point at an input, if any do."""
        return ()

    @property
    def wiring(self) -> PanelWiring:
        assert isinstance(self.settings.wiring, PanelWiring)
        return self.settings.wiring

    @property
    def lamps(self) -> tuple[str, ...]:
        return tuple(name for name, line in self.wiring.lamps.items() if line)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Contact | Muted):
            self._read_buttons(event.at_s)
            self.buttons.note(event)
            self._read_buttons(event.at_s)
        elif self.stopped and not self.done:
            self.stop(SUMMARY_S)

    def on_timer(self, timer: str) -> None:
        super().on_timer(timer)
        if timer == "buttons":
            self._read_buttons(self.now_s)

    def readings(self) -> Message:
        return DOWN(buttons=listed(self.buttons.down)) if self.buttons.down else NONE_DOWN

    def status(self) -> Status:
        frames: Frames
        if self.done:
            frames = self._verdict_frames()
        elif self.step is None or isinstance(self.step, LetGo):
            frames = (self.lamps,)
        elif isinstance(self.step, EachLamp):
            frames = ((self.lamps[self.item],),)
        else:
            frames = without(self.wiring.left_out, self.frames())
        return replace(super().status(), lamps=Lamps(frames, FRAME_S))

    def _verdict_frames(self) -> Frames:
        lamps = self.lamps
        if not self.findings:
            passed = (self.PASSED_LAMP,) if self.PASSED_LAMP in lamps else lamps
            return blink(passed) if self.unchecked else (passed,)
        failed = (self.FAILED_LAMP,) if self.FAILED_LAMP in lamps else lamps[-1:]
        parts = (part for finding in self.findings for part in findings.parts_of(finding))
        suspects = [(part,) if part in lamps else self.lamps_at(part) for part in parts]
        frames = (frame for it in suspects if it for frame in blink(it, failed, times=3))
        return tuple(frames) or (failed,)

    def _read_buttons(self, now_s: float) -> None:
        holds = dict.fromkeys(self.wiring.BUTTONS, (SKIP_HOLD_S, STOP_HOLD_S))
        for gesture in self.buttons.gestures(now_s, holds):
            if gesture.kind == "hold":
                self.buttons.used(gesture.button)
                self.reply("skip" if gesture.held_s == SKIP_HOLD_S else "stop")
            elif gesture.kind == "press" and self.done:
                self.wait("leave", 0)
            elif gesture.kind == "press":
                self.sense("button", gesture.button, "pressed")
        for button in self.buttons.chattering:
            if button not in self.unusable and not self.done:
                self.find(BUTTON_CHATTERS(button))
                self.unusable.append(button)
        if isinstance(self.step, LetGo) and not self.buttons.down and not self.item:
            self.step.begin(self)
        if (due_s := self.buttons.due_s(holds)) is not None:
            self.wait("buttons", max(due_s - now_s, 0))


class LetGo(SelfTestStep[LampSelfTest[Any]]):
    title, instruction = AT_REST, LET_GO
    needs_person = False

    def begin(self, test: LampSelfTest[Any]) -> None:
        test.item = int(not test.buttons.down)  # 1 once they are all up
        test.wait("step", 1.0 if test.item else LET_GO_S)

    def on_wait(self, test: LampSelfTest[Any]) -> None:
        if stuck := [name for name, it in test.buttons.down.items() if it.ignored]:
            test.find(findings.of_each(findings.BUTTON_HELD, stuck))
            test.unusable += stuck
        test.go_on()


class EachLamp(SelfTestStep[LampSelfTest[Any]]):
    """Lights each lamp alone. A subclass lets the person say what is lit."""

    title = LAMPS

    def begin(self, test: LampSelfTest[Any]) -> None:
        if not test.lamps:
            test.go_on()

    def on_reply(self, test: LampSelfTest[Any], word: str) -> None:
        if word == "dark":
            line = test.wiring.lamp_lines()[lamp := test.lamps[test.item]]
            dead = findings.STRIP_LAMP_DEAD if line.on_strip else findings.LAMP_DEAD
            test.find(dead(lamp))
        self.next_lamp(test)

    def next_lamp(self, test: LampSelfTest[Any]) -> None:
        test.attended()
        if test.item + 1 == len(test.lamps):
            test.go_on()
        else:
            test.item += 1


class IsItLit(EachLamp):
    """Needs to know nothing of the panel: its first working buttons stand for the replies."""

    replies = IS_IT_LIT_REPLIES

    def say(self, test: LampSelfTest[Any]) -> Message:
        return sentences(
            IS_IT_LIT(number=test.item + 1, total=len(test.lamps), name=test.lamps[test.item]),
            *(IS_IT_LIT_BUTTONS[word](button=it) for it, word in self._words(test).items()),
        )

    def on_input(self, test: LampSelfTest[Any], kind: str, name: str, reading: str) -> None:
        if word := self._words(test).get(test.part_on.get(name, name)):
            self.on_reply(test, word)

    def on_reply(self, test: LampSelfTest[Any], word: str) -> None:
        test.seen[test.lamps[test.item]] = word
        super().on_reply(test, word)

    def end(self, test: LampSelfTest[Any], finished: bool) -> None:
        """Two that are out of place are swapped, unless a dark or unseen lamp could be a third."""
        displaced = [lamp for lamp, word in test.seen.items() if word == "other"]
        if len(displaced) == 2 and finished and "dark" not in test.seen.values():
            test.find(findings.of_pair(findings.LAMPS_SWAPPED, *displaced))
        else:
            test.find(*map(findings.LAMP_DISPLACED, displaced))

    def _words(self, test: LampSelfTest[Any]) -> dict[str, str]:
        working = (button for button in test.wiring.BUTTONS if button not in test.unusable)
        return dict(zip(working, self.replies, strict=False))


class WhichIsLit(EachLamp, ABC):
    """For a panel with an input at each lamp, with which the person points at the one lit."""

    replies: ClassVar[Replies] = {"dark": DARK, "next": CANNOT_SHOW}
    dark_button: str
    if_dark: Message

    @abstractmethod
    def question(self, asked: str) -> Message:
        """Takes the lamp's `number` and the `total`."""

    @abstractmethod
    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        """The lamp that this input stands for, while `asked` is lit."""

    def say(self, test: LampSelfTest[Any]) -> Message:
        question = self.question(test.lamps[test.item])
        return sentences(question(number=test.item + 1, total=len(test.lamps)), self.if_dark)

    def on_input(self, test: LampSelfTest[Any], kind: str, name: str, reading: str) -> None:
        part, asked = test.part_on.get(name, name), test.lamps[test.item]
        if name in test.unusable:
            return
        if part == self.dark_button:
            self.on_reply(test, "dark")
        elif lamp := self.lamp_meant(asked, kind, part, reading):
            test.seen[asked] = lamp
            self.next_lamp(test)

    def on_reply(self, test: LampSelfTest[Any], word: str) -> None:
        if word == "next":
            test.unchecked.append(LAMP(name=test.lamps[test.item]))
        super().on_reply(test, word)

    def end(self, test: LampSelfTest[Any], finished: bool) -> None:
        wired_as = {lit: asked for asked, lit in test.seen.items() if lit != asked}
        in_order = {lamp: wired_as[lamp] for lamp in test.lamps if lamp in wired_as}
        test.find(*findings.misplaced(in_order, findings.LAMPS_SWAPPED, findings.LAMP_MISWIRED))
