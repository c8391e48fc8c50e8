"""What the two lamp panels' self-tests share: buttons, the lamp test, and a verdict in lamps."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

from rpi_games.config.section import SectionT
from rpi_games.core.effects import Lamps
from rpi_games.core.events import Event
from rpi_games.core.plain import Json
from rpi_games.kits.lamps.buttons import Buttons, Holds
from rpi_games.kits.lamps.events import Contact
from rpi_games.kits.lamps.machine import FRAME_S, Frames, blink
from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.walk import SUMMARY_S, SelfTest, SelfTestStep

SKIP_HOLD_S, STOP_HOLD_S = 2.0, 5.0
LET_GO_S = 10.0


@dataclass(kw_only=True)
class LampSelfTest(SelfTest[SectionT]):
    EVENTS: ClassVar = (*SelfTest.EVENTS, Contact)
    BUTTONS: ClassVar[tuple[str, ...]]
    LAMPS: ClassVar[tuple[str, ...]]
    PASSED_LAMP: ClassVar[str]
    FAILED_LAMP: ClassVar[str]

    buttons: Buttons = field(default_factory=Buttons)

    @abstractmethod
    def frames(self) -> Frames:
        """What the lamps show during a step, apart from the two steps here."""

    @abstractmethod
    def lamps_at(self, part: str) -> tuple[str, ...]:
        """The lamps that point at a button or socket, if any do."""

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Contact):
            self._read_buttons(event.at_s)
            self.buttons.note(event)
            self._read_buttons(event.at_s)
        elif self.stopped and not self.done:
            self.stop(SUMMARY_S)

    def on_timer(self, timer: str) -> None:
        super().on_timer(timer)
        if timer == "buttons":
            self._read_buttons(self.now_s)

    def readings(self) -> str:
        return f"down: {', '.join(self.buttons.down) or 'none'}"

    def shown(self) -> Json:
        frames: Frames
        if self.done:
            frames = self._verdict_frames()
        elif self.step is None or isinstance(self.step, LetGo):
            frames = (self.LAMPS,)
        elif isinstance(self.step, LampCall):
            frames = ((self.LAMPS[self.item],),)
        else:
            frames = self.frames()
        return {"lamps": Lamps(frames, FRAME_S)}

    def _verdict_frames(self) -> Frames:
        if not self.findings:
            return blink((self.PASSED_LAMP,)) if self.unchecked else ((self.PASSED_LAMP,),)
        parts = (part for it in self.findings for part in it.part.replace(",", "").split())
        suspects = [(part,) if part in self.LAMPS else self.lamps_at(part) for part in parts]
        steady = (self.FAILED_LAMP,)
        frames = (frame for it in suspects if it for frame in blink(it, steady, times=3))
        return tuple(frames) or (steady,)

    def _read_buttons(self, now_s: float) -> None:
        holds: Holds = dict.fromkeys(self.BUTTONS, (SKIP_HOLD_S, STOP_HOLD_S))
        for gesture in self.buttons.gestures(now_s, holds):
            if gesture.kind == "hold":
                self.buttons.used(gesture.button)
                self.reply("skip" if gesture.held_s == SKIP_HOLD_S else "stop")
            elif gesture.kind == "press" and self.done:
                self.wait("leave", 0)
            elif gesture.kind == "press":
                self.sense("button", gesture.button, "pressed")
        if isinstance(self.step, LetGo) and not self.buttons.down and not self.item:
            self.step.begin(self)
        if (due_s := self.buttons.due_s(holds)) is not None:
            self.wait("buttons", max(due_s - now_s, 0))


class LetGo(SelfTestStep[LampSelfTest[Any]]):
    title = "Buttons at rest"
    needs_person = False

    def say(self, walk: LampSelfTest[Any]) -> str:
        return "Let go of every button. All the lamps should be lit."

    def begin(self, walk: LampSelfTest[Any]) -> None:
        walk.item = int(not walk.buttons.down)  # 1 once they are all up
        walk.wait("step", 1.0 if walk.item else LET_GO_S)

    def on_wait(self, walk: LampSelfTest[Any]) -> None:
        if stuck := [name for name, it in walk.buttons.down.items() if it.ignored]:
            walk.find(findings.BUTTON_STUCK(", ".join(stuck)))
            walk.unusable += stuck
        walk.go_on()


class LampCall(SelfTestStep[LampSelfTest[Any]]):
    """Lights each lamp alone. The person shows which is lit, with inputs that are now known."""

    title = "Lamps"
    dark_button: str

    @abstractmethod
    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        """The lamp that this input stands for, while `asked` is lit."""

    def answers(self, walk: LampSelfTest[Any]) -> dict[str, str]:
        return {"dark": "No such lamp is lit, or several are", "next": "I cannot show it"}

    def on_input(self, walk: LampSelfTest[Any], kind: str, name: str, reading: str) -> None:
        place, asked = walk.really.get(name, name), walk.LAMPS[walk.item]
        if name in walk.unusable:
            return
        if place == self.dark_button:
            self.on_reply(walk, "dark")
        elif lamp := self.lamp_meant(asked, kind, place, reading):
            walk.seen[asked] = lamp
            self._next(walk)

    def on_reply(self, walk: LampSelfTest[Any], word: str) -> None:
        if word == "dark":
            walk.find(findings.LAMP_DEAD(walk.LAMPS[walk.item]))
        else:
            walk.unchecked.append(f"lamp {walk.LAMPS[walk.item]}")
        self._next(walk)

    def end(self, walk: LampSelfTest[Any], finished: bool) -> None:
        wired_as = {lit: asked for asked, lit in walk.seen.items() if lit != asked}
        in_order = {lamp: wired_as[lamp] for lamp in walk.LAMPS if lamp in wired_as}
        walk.find(*findings.misplaced("lamp", in_order))

    def _next(self, walk: LampSelfTest[Any]) -> None:
        walk.attended()
        if walk.item + 1 == len(walk.LAMPS):
            walk.go_on()
        else:
            walk.item += 1
