"""The steps of Dual Line's self-test, and the machine that joins them to its sockets."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from rpi_games.core.events import Answer, Event
from rpi_games.core.machine import Status
from rpi_games.core.messages import Message, listed
from rpi_games.games.dual_line.position import BLUE, RED, SOCKETS, Position
from rpi_games.kits.lamps.debounce import Debouncer
from rpi_games.kits.lamps.events import MoveChosen
from rpi_games.kits.lamps.machine import Frames, blink
from rpi_games.kits.lamps.selftest import LampSelfTest, LetGo, WhichIsLit, button_call
from rpi_games.kits.selftest.machine import BOTH_READINGS, Replies, SelfTest, SelfTestStep
from rpi_games.kits.selftest.roll_call import RollCall
from rpi_games.machines.dual_line.config import DualLineSection, DualLineWiring
from rpi_games.machines.dual_line.events import Scan
from rpi_games.machines.dual_line.play.board import STEADY_S, WIRE_FAULTS
from rpi_games.machines.dual_line.play.brain import WhichSocket
from rpi_games.machines.dual_line.play.signs import pointer
from rpi_games.machines.dual_line.selftest import findings, messages

_GAPS = sorted(SOCKETS)  # down each column, so that one peg moves at a time
# These sockets are in series, and so carry the same voltage whichever is the gap.
_TIES = ({"KE", "LE"}, {"ME", "NE"}, {"JI", "KI"}, {"LI", "MI"})
_SHOW_CHOICE_S = 1.5


class EmptyBoard(SelfTestStep["DualLineSelfTest"]):
    title, instruction = messages.EMPTY_BOARD, messages.TAKE_PEGS_OUT
    replies: ClassVar[Replies] = {"empty": messages.IT_IS_EMPTY}

    def begin(self, test: "DualLineSelfTest") -> None:
        if not test.felt():
            test.go_on()

    def on_input(self, test: "DualLineSelfTest", kind: str, name: str, reading: str) -> None:
        if kind == "button":
            test.reply("empty")
        else:
            self.begin(test)

    def on_reply(self, test: "DualLineSelfTest", word: str) -> None:
        for socket, reading in test.felt().items():
            test.find(findings.SOCKET_FULL(socket, reading=messages.READINGS[reading]))
            test.unusable.append(socket)
        test.go_on()


class SocketCall(RollCall):
    def __init__(self, title: Message, instruction: Message, colour: str) -> None:
        super().__init__(title, instruction, findings.SOCKET, SOCKETS, colour, at_rest="empty")

    def end(self, test: SelfTest[Any], finished: bool) -> None:
        super().end(test, finished)
        for name, reading in test.seen.items():
            if finished and reading != self.wanted and name not in test.unusable:
                misread = findings.SOCKET_COLOUR[self.wanted]
                test.find(misread(test.part_on[name], reading=messages.READINGS[reading]))
                test.unusable.append(name)


class PegAtLamp(WhichIsLit):
    dark_button, if_dark = "blue-go", messages.IF_DARK

    def question(self, asked: str) -> Message:
        lines = {"row": messages.WHICH_ROW, "column": messages.WHICH_COLUMN}
        return lines.get(asked.split("-")[0], messages.WHICH_COLOUR)

    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        if kind != "dip":
            return None
        row, column = pointer(name)
        return {"row": row, "column": column}.get(asked.split("-")[0], f"{reading}-wins")


class GapTest(SelfTestStep["DualLineSelfTest"]):
    """A column of sockets is a red line. With one peg left out, the network must choose the gap."""

    title = messages.GAP_TEST
    replies: ClassVar[Replies] = {"go": messages.PEGS_ARE_IN}

    def say(self, test: "DualLineSelfTest") -> Message:
        gap = _GAPS[test.item]
        if (choice := test.seen.get(gap)) is None:
            return messages.FILL_COLUMN(column=gap[0], gap=gap)
        chooses = messages.CHOOSES if choice in SOCKETS else messages.NO_CHOICE
        return chooses(gap=gap, choice=choice)

    def begin(self, test: "DualLineSelfTest") -> None:
        self._ask_from(test, 0)

    def on_input(self, test: "DualLineSelfTest", kind: str, name: str, reading: str) -> None:
        if kind == "button":
            test.reply("go")

    def on_reply(self, test: "DualLineSelfTest", word: str) -> None:
        if _GAPS[test.item] not in test.seen:
            test.wait("step", STEADY_S if test.sockets.unsettled else 0)

    def on_wait(self, test: "DualLineSelfTest") -> None:
        if _GAPS[test.item] in test.seen:
            self._ask_from(test, test.item + 1)
        elif Position.from_pegs(test.pegs(), BLUE).over:
            self.judge(test, "nothing")
        else:
            test.think(WhichSocket(test.pegs(), None, "analogue", handicap=False))

    def judge(self, test: "DualLineSelfTest", choice: str) -> None:
        gap = _GAPS[test.item]
        if choice != gap and {choice, gap} not in _TIES:
            pegs = [messages.PEG_IN[it](socket=name) for name, it in sorted(test.pegs().items())]
            missed = findings.GAP_MISSED if choice in SOCKETS else findings.GAP_NO_CHOICE
            kind = missed if pegs else findings.GAP_NO_PEGS
            test.find(kind(gap, choice=choice, pegs=listed(pegs)))
        test.seen[gap] = choice
        test.wait("step", _SHOW_CHOICE_S)

    def _ask_from(self, test: "DualLineSelfTest", first: int) -> None:
        """Leaves out a column with a socket that is known to be wrong: it could only fail."""
        wrong = {*test.unusable, *(name for name, it in test.part_on.items() if name != it)}
        for item, gap in enumerate(_GAPS[first:], first):
            column = gap[0]
            if not any(name[0] == column for name in wrong):
                test.item = item
                return
            if gap[1] == "E":
                test.unchecked.append(messages.GAP_TEST_IN(column=column))
        test.go_on()


@dataclass(frozen=True)
class PegsFelt:
    pegs: dict[str, str]


@dataclass(kw_only=True)
class DualLineSelfTest(LampSelfTest[DualLineSection]):
    EVENTS: ClassVar = (*LampSelfTest.EVENTS, Scan, MoveChosen)
    PASSED_LAMP: ClassVar = "red-wins"
    FAILED_LAMP: ClassVar = "blue-wins"
    STEPS: ClassVar = (
        LetGo(),
        button_call(messages.PRESS_BLUE_GO, DualLineWiring),
        EmptyBoard(),
        SocketCall(messages.WITH_RED, messages.RED_IN_EACH, RED),
        SocketCall(messages.WITH_BLUE, messages.BLUE_IN_EACH, BLUE),
        PegAtLamp(),
        GapTest(),
    )

    settings: DualLineSection
    sockets: Debouncer = field(default_factory=lambda: Debouncer(STEADY_S))
    dips: dict[str, tuple[int, str]] = field(default_factory=dict)  # the step, and the colour

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Scan):
            self._read_sockets(event.at_s)
            for socket, reading in event.readings.items():
                self.sockets.note(socket, reading, event.at_s)
            self._read_sockets(event.at_s)

    def on_timer(self, timer: str) -> None:
        super().on_timer(timer)
        if timer == "sockets":
            self._read_sockets(self.now_s)

    def on_answer(self, answer: Answer) -> None:
        if isinstance(self.step, GapTest) and isinstance(answer, MoveChosen):
            self.step.judge(self, answer.move)

    def felt(self) -> dict[str, str]:
        """What each working socket reads, if that is not empty."""
        steady = self.sockets.steady.items()
        return {name: it for name, it in steady if it != "empty" and name not in self.unusable}

    def pegs(self) -> dict[str, str]:
        return {socket: it for socket, it in self.felt().items() if it in (RED, BLUE)}

    def status(self) -> Status:
        return replace(super().status(), details=PegsFelt(self.pegs()))

    def readings(self) -> Message:
        full = [
            messages.SOCKET_READS(socket=socket, reading=messages.READINGS[reading])
            for socket, reading in sorted(self.sockets.steady.items())
            if reading != "empty"
        ]
        sockets = messages.SOCKETS_READ(sockets=listed(full)) if full else messages.ALL_EMPTY
        return BOTH_READINGS(first=super().readings(), second=sockets)

    def frames(self) -> Frames:
        if isinstance(self.step, GapTest):
            gap = _GAPS[self.item]
            return (self.lamps_at(self.seen[gap]),) if gap in self.seen else blink(pointer(gap))
        if felt := self.felt():
            socket, reading = next(reversed(felt.items()))
            colour = (f"{reading}-wins",) if reading in (RED, BLUE) else ()
            return (pointer(socket) + colour,)
        # The LEDs ask for a red peg, a blue peg, or with both for BLUE GO.
        asked = (self.step.wanted,) if isinstance(self.step, SocketCall) else (RED, BLUE)
        return blink(lamp for colour in asked for lamp in self._sign_of(colour))

    def _sign_of(self, colour: str) -> tuple[str, ...]:
        """Without its win LED, the LEDs along which its line runs."""
        if f"{colour}-wins" in self.lamps:
            return (f"{colour}-wins",)
        return tuple(it for it in self.lamps if it.startswith("row" if colour == RED else "column"))

    def lamps_at(self, part: str) -> tuple[str, ...]:
        return pointer(part) if part in SOCKETS else ()

    def _read_sockets(self, now_s: float) -> None:
        for socket, before, _ in self.sockets.settle(now_s):
            reading = self.sockets.steady[socket]
            if reading in WIRE_FAULTS:
                self.find(WIRE_FAULTS[reading](socket))
                self.unusable += [socket] * (socket not in self.unusable)
            if before is not None:
                self._follow_dip(socket, before, reading)
                self.sense("socket", socket, reading)
        if (due_s := self.sockets.due_s) is not None:
            self.wait("sockets", max(due_s - now_s, 0))

    def _follow_dip(self, socket: str, before: str, reading: str) -> None:
        """A peg in and out again is one dip, though a slow metal one reads red on both ways."""
        if before == "empty":
            self.dips[socket] = (self.number, RED)
        if socket in self.dips and reading == BLUE:
            self.dips[socket] = (self.dips[socket][0], BLUE)
        elif socket in self.dips and reading == "empty":
            number, colour = self.dips.pop(socket)
            if number == self.number:
                self.sense("dip", socket, colour)
