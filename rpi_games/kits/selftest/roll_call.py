"""Finds swapped, bridged and dead inputs from the order in which they answer.

A person works through them in an order that needs no lamp to point the way, since the lamps may
be wrong as well. An input that never answers is dead; the others must come in order.
"""

from collections.abc import Sequence
from typing import Any

from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.walk import SelfTest, SelfTestStep

QUIET_S = 20.0  # after the last answer, the rest count as dead
_TOGETHER_S = 0.02


class RollCall(SelfTestStep[SelfTest[Any]]):
    def __init__(self, title: str, kind: str, names: Sequence[str], wanted: str, say: str) -> None:
        self.title = title
        self._kind, self._names, self._wanted, self._say = kind, names, wanted, say

    def say(self, walk: SelfTest[Any]) -> str:
        left_out = [walk.really.get(it, it) for it in self._names if it in walk.unusable]
        return self._say + (f" Leave out {', '.join(left_out)}." if left_out else "")

    def answers(self, walk: SelfTest[Any]) -> dict[str, str]:
        return {"done": "That was all" if len(self._names) > 1 else "It does nothing"}

    def begin(self, walk: SelfTest[Any]) -> None:
        if not self._expected(walk):
            walk.go_on(finished=False)

    def on_input(self, walk: SelfTest[Any], kind: str, name: str, reading: str) -> None:
        at_rest = reading in ("empty", "clear")
        if kind != self._kind or at_rest or name in walk.unusable:
            return
        if name not in walk.seen:
            if walk.seen and walk.now_s - walk.seen_s < _TOGETHER_S:
                self._bridged(walk, next(reversed(walk.seen)), name)
            walk.seen_s = walk.now_s
            walk.attended()
        elif walk.seen[name] == self._wanted or reading != self._wanted:
            return
        # A slow metal peg reads red before it reads blue.
        walk.seen[name] = reading
        complete = all(walk.seen.get(it) == self._wanted for it in self._expected(walk))
        # The moment's wait lets a bridged partner of the last input show itself.
        walk.wait("step", 2 * _TOGETHER_S if complete else QUIET_S)

    def on_reply(self, walk: SelfTest[Any], word: str) -> None:
        walk.go_on()

    def on_wait(self, walk: SelfTest[Any]) -> None:
        walk.go_on()

    def end(self, walk: SelfTest[Any], finished: bool) -> None:
        """A call that is cut short proves nothing: a missing answer may only be a late one."""
        if not finished:
            return
        dead = [name for name in self._expected(walk) if name not in walk.seen]
        if dead:
            walk.find(findings.DEAD[self._kind](", ".join(dead)))
        walk.unusable += dead
        places = self._expected(walk)
        heard = [name for name in walk.seen if name in places]
        wired_as = dict(zip(places, heard, strict=True))
        walk.really |= {name: place for place, name in wired_as.items()}
        walk.find(*findings.misplaced(self._kind, wired_as))
        for place, name in wired_as.items():
            if walk.seen[name] != self._wanted:
                walk.find(
                    findings.SOCKET_COLOUR(place, colour=self._wanted, reading=walk.seen[name])
                )
                walk.unusable.append(name)

    def _expected(self, walk: SelfTest[Any]) -> list[str]:
        return [name for name in self._names if name not in walk.unusable]

    def _bridged(self, walk: SelfTest[Any], first: str, second: str) -> None:
        pair = " and ".join(sorted((first, second), key=self._names.index))
        walk.find(findings.BRIDGED(pair, kind=self._kind.capitalize()))
        walk.unusable += [first, second]
