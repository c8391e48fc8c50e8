"""Finds swapped, bridged and dead inputs from the order in which they answer.

A person works through them in an order that needs no lamp to point the way, since the lamps may
be wrong as well. An input that never answers is dead; the others must come in order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rpi_games.core.messages import Message, sentences
from rpi_games.kits.selftest.findings import InputKind, misplaced, named, of_each, of_pair
from rpi_games.kits.selftest.machine import Replies, SelfTest, SelfTestStep

QUIET_S = 20.0  # after the last answer, the rest count as dead
_TOGETHER_S = 0.02

LEAVE_OUT = Message("roll-call.leave-out", "Leave out {names}.")
THAT_WAS_ALL = Message("roll-call.that-was-all", "That was all")
DOES_NOTHING = Message("roll-call.does-nothing", "It does nothing")


@dataclass
class RollCall(SelfTestStep[SelfTest[Any]]):
    title: Message
    instruction: Message
    kind: InputKind
    names: Sequence[str]
    wanted: str = "pressed"  # the reading that counts as an answer
    at_rest: str | None = None  # the one that says nothing

    def say(self, test: SelfTest[Any]) -> Message:
        if left_out := [test.part_on.get(it, it) for it in self.names if it in test.unusable]:
            return sentences(self.instruction, LEAVE_OUT(names=named(left_out)))
        return self.instruction

    def answers(self, test: SelfTest[Any]) -> Replies:
        return {"done": THAT_WAS_ALL if len(self.names) > 1 else DOES_NOTHING}

    def begin(self, test: SelfTest[Any]) -> None:
        if not self._expected(test):
            test.go_on(finished=False)

    def on_input(self, test: SelfTest[Any], kind: str, name: str, reading: str) -> None:
        if kind != self.kind.name or reading == self.at_rest or name in test.unusable:
            return
        if name not in test.seen:
            if test.seen and test.now_s - test.seen_s < _TOGETHER_S:
                pair = sorted((next(reversed(test.seen)), name), key=self.names.index)
                test.find(of_pair(self.kind.bridged, *pair))
                test.unusable += pair
            test.seen_s = test.now_s
            test.attended()
        elif test.seen[name] == self.wanted or reading != self.wanted:
            return
        # A slow contact may give another reading on its way to the wanted one.
        test.seen[name] = reading
        complete = all(test.seen.get(it) == self.wanted for it in self._expected(test))
        # The moment's wait lets a bridged partner of the last input show itself.
        test.wait("step", 2 * _TOGETHER_S if complete else QUIET_S)

    def end(self, test: SelfTest[Any], finished: bool) -> None:
        """A call that is cut short proves nothing: a missing answer may only be a late one."""
        if not finished:
            return
        if dead := [name for name in self._expected(test) if name not in test.seen]:
            test.find(of_each(self.kind.dead, dead))
            test.unusable += dead
        places = self._expected(test)
        heard = [name for name in test.seen if name in places]
        wired_as = dict(zip(places, heard, strict=True))
        test.part_on |= {name: place for place, name in wired_as.items()}
        test.find(*misplaced(wired_as, self.kind.swapped, self.kind.miswired))

    def _expected(self, test: SelfTest[Any]) -> list[str]:
        return [name for name in self.names if name not in test.unusable]
