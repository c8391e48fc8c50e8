"""Dual Line's self-test: BLUE GO, the 25 sockets, the twelve LEDs and the article's gap test."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from rpi_games.core.events import Answer, Event
from rpi_games.core.plain import Json
from rpi_games.games.dual_line.position import BLUE, RED, SOCKETS, Position
from rpi_games.kits.lamps.debounce import Debouncer
from rpi_games.kits.lamps.events import MoveChosen
from rpi_games.kits.lamps.machine import Frames, blink
from rpi_games.kits.lamps.selftest import LampCall, LampSelfTest, LetGo
from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.roll_call import RollCall
from rpi_games.kits.selftest.walk import SelfTestStep
from rpi_games.machines.dual_line.config import DualLineSection, DualLineWiring
from rpi_games.machines.dual_line.events import Scan
from rpi_games.machines.dual_line.faults import WIRE_BROKEN, WIRE_SHORTED
from rpi_games.machines.dual_line.play.brain import WhichSocket
from rpi_games.machines.dual_line.play.machine import STEADY_S
from rpi_games.machines.dual_line.play.signs import pointer

_WIRE_FAULTS = {"broken": WIRE_BROKEN, "shorted": WIRE_SHORTED}
_GAPS = sorted(SOCKETS)  # down each column, so that one peg moves at a time
# These sockets are in series, and so carry the same voltage whichever is the gap.
_TIES = ({"KE", "LE"}, {"ME", "NE"}, {"JI", "KI"}, {"LI", "MI"})
_SHOW_CHOICE_S = 1.5


class _EmptyBoard(SelfTestStep["DualLineSelfTest"]):
    title = "Empty board"

    def say(self, walk: "DualLineSelfTest") -> str:
        return "Take every peg out. If the LEDs still point at a socket, press BLUE GO."

    def answers(self, walk: "DualLineSelfTest") -> dict[str, str]:
        return {"empty": "The board is empty"}

    def begin(self, walk: "DualLineSelfTest") -> None:
        if not walk.felt():
            walk.go_on()

    def on_input(self, walk: "DualLineSelfTest", kind: str, name: str, reading: str) -> None:
        if kind == "button":
            walk.reply("empty")
        else:
            self.begin(walk)

    def on_reply(self, walk: "DualLineSelfTest", word: str) -> None:
        for socket, reading in walk.felt().items():
            walk.find(findings.SOCKET_FULL(socket, reading=reading))
            walk.unusable.append(socket)
        walk.go_on()


class _Lamps(LampCall):
    dark_button = "blue-go"

    def say(self, walk: LampSelfTest[Any]) -> str:
        kind = walk.LAMPS[walk.item].split("-")[0]
        how = f"put a peg anywhere in the {kind} whose LED is lit"
        if kind in (RED, BLUE):
            how = "put in a peg, anywhere, of the colour whose WINS LED is lit"
        count = f"Lamp {walk.item + 1} of {len(walk.LAMPS)}:"
        return f"{count} {how}, and take it out. If none is, or several are, press BLUE GO."

    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        if kind != "dip":
            return None
        row, column = pointer(name)
        return {"row": row, "column": column}.get(asked.split("-")[0], f"{reading}-wins")


class _GapTest(SelfTestStep["DualLineSelfTest"]):
    """A column of sockets is a red line. With one peg left out, the network must choose the gap."""

    title = "Gap test"

    def say(self, walk: "DualLineSelfTest") -> str:
        gap = _GAPS[walk.item]
        if gap in walk.seen:
            return f"With a gap at {gap} the machine chooses {walk.seen[gap]}."
        return f"Fill column {gap[0]} with red pegs, all but {gap}, and no other. Press BLUE GO."

    def answers(self, walk: "DualLineSelfTest") -> dict[str, str]:
        return {"go": "The pegs are in"}

    def begin(self, walk: "DualLineSelfTest") -> None:
        self._ask_from(walk, 0)

    def on_input(self, walk: "DualLineSelfTest", kind: str, name: str, reading: str) -> None:
        if kind == "button":
            walk.reply("go")

    def on_reply(self, walk: "DualLineSelfTest", word: str) -> None:
        if _GAPS[walk.item] not in walk.seen:
            walk.wait("step", STEADY_S if walk.sockets.unsettled else 0)

    def on_wait(self, walk: "DualLineSelfTest") -> None:
        if _GAPS[walk.item] in walk.seen:
            self._ask_from(walk, walk.item + 1)
        elif Position.from_pegs(walk.pegs(), BLUE).over:
            self.judge(walk, "nothing")
        else:
            walk.think(WhichSocket(walk.pegs(), None, "analogue", handicap=False))

    def judge(self, walk: "DualLineSelfTest", choice: str) -> None:
        gap = _GAPS[walk.item]
        if choice != gap and {choice, gap} not in _TIES:
            pegs = ", ".join(f"{colour} in {it}" for it, colour in sorted(walk.pegs().items()))
            walk.find(findings.GAP_MISSED(gap, choice=choice, pegs=pegs or "no pegs"))
        walk.seen[gap] = choice
        walk.wait("step", _SHOW_CHOICE_S)

    def _ask_from(self, walk: "DualLineSelfTest", first: int) -> None:
        """Leaves out a column with a socket that is known to be wrong: it could only fail."""
        wrong = {*walk.unusable, *(name for name, it in walk.really.items() if name != it)}
        for item, gap in enumerate(_GAPS[first:], first):
            column = gap[0]
            if not any(name[0] == column for name in wrong):
                walk.item = item
                return
            if gap[1] == "E":
                walk.unchecked.append(f"gap test in column {column}")
        walk.go_on()


def _sockets(colour: str) -> RollCall:
    say = (
        f"Put one {colour} peg in each socket in turn, in reading order from JE to NI. "
        "Wait for the LEDs, take it out and go on, even if they stay dark."
    )
    return RollCall(f"Sockets with a {colour} peg", "socket", SOCKETS, colour, say)


@dataclass(kw_only=True)
class DualLineSelfTest(LampSelfTest[DualLineSection]):
    EVENTS: ClassVar = (*LampSelfTest.EVENTS, Scan, MoveChosen)
    BUTTONS: ClassVar = tuple(DualLineWiring.BUTTONS)
    LAMPS: ClassVar = tuple(DualLineWiring.LAMPS)
    PASSED_LAMP: ClassVar = "red-wins"
    FAILED_LAMP: ClassVar = "blue-wins"
    STEPS: ClassVar = (
        LetGo(),
        RollCall("Button", "button", BUTTONS, "pressed", "Press BLUE GO."),
        _EmptyBoard(),
        _sockets(RED),
        _sockets(BLUE),
        _Lamps(),
        _GapTest(),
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
        if isinstance(self.step, _GapTest) and isinstance(answer, MoveChosen):
            self.step.judge(self, answer.move)

    def felt(self) -> dict[str, str]:
        """What each working socket reads, if that is not empty."""
        steady = self.sockets.steady.items()
        return {name: it for name, it in steady if it != "empty" and name not in self.unusable}

    def pegs(self) -> dict[str, str]:
        return {socket: it for socket, it in self.felt().items() if it in (RED, BLUE)}

    def details(self) -> Json:
        return {"pegs": self.pegs()}

    def readings(self) -> str:
        full = [f"{name} {it}" for name, it in sorted(self.sockets.steady.items()) if it != "empty"]
        return f"{super().readings()}; sockets: {', '.join(full) or 'all empty'}"

    def frames(self) -> Frames:
        if isinstance(self.step, _GapTest):
            gap = _GAPS[self.item]
            return (self.lamps_at(self.seen[gap]),) if gap in self.seen else blink(pointer(gap))
        if felt := self.felt():
            socket, reading = next(reversed(felt.items()))
            colour = (f"{reading}-wins",) if reading in (RED, BLUE) else ()
            return (pointer(socket) + colour,)
        # The LEDs ask for a red peg, a blue peg, or with both for BLUE GO.
        asked = {4: ("red-wins",), 5: ("blue-wins",)}
        return blink(asked.get(self.number, ("red-wins", "blue-wins")))

    def lamps_at(self, part: str) -> tuple[str, ...]:
        return pointer(part) if part in SOCKETS else ()

    def _read_sockets(self, now_s: float) -> None:
        for socket, before, _ in self.sockets.settle(now_s):
            reading = self.sockets.steady[socket]
            if reading in _WIRE_FAULTS:
                self.find(_WIRE_FAULTS[reading](socket))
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
