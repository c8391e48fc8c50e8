"""asyncio's event loop, with one alarm that rings without a turn of the loop.

An idle cabinet reads its inputs 50 times a second and finds nothing. A timer and a turn of the loop
for each would be a good part of all that it does.
"""

import asyncio
import math
import selectors
from collections.abc import Callable
from select import select
from time import monotonic
from typing import Any, TypeVarTuple

_Args = TypeVarTuple("_Args")


class Loop(asyncio.SelectorEventLoop):
    time = staticmethod(monotonic)

    def __init__(self) -> None:
        self.alarm = RingingSelector(self)
        super().__init__(self.alarm)

    # Whatever this thread gives the loop to do goes through one of these two. Other threads and
    # signals write to a pipe that the selector watches.
    def call_soon(
        self, callback: Callable[[*_Args], object], *args: *_Args, context: Any = None
    ) -> asyncio.Handle:
        self.alarm.stirred = True
        return super().call_soon(callback, *args, context=context)

    def call_at(
        self, when: float, callback: Callable[[*_Args], object], *args: *_Args, context: Any = None
    ) -> asyncio.TimerHandle:
        self.alarm.stirred = True
        return super().call_at(when, callback, *args, context=context)


class RingingSelector(selectors.DefaultSelector):
    """Waits for the loop, and meanwhile serves as an Alarm."""

    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self.stirred = False  # the loop has something new to do
        self._loop = loop
        self._own_file = (self.fileno(),)  # readable once any that it watches is ready
        self._due_s = math.inf

    def set(self, delay_s: float, callback: Callable[[], object]) -> None:
        self._due_s, self._callback = monotonic() + delay_s, callback

    def cancel(self) -> None:
        self._due_s = math.inf

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        until_s = math.inf if timeout is None else monotonic() + timeout
        self.stirred = False
        while not self.stirred:
            now_s, due_s = monotonic(), self._due_s
            if due_s <= now_s:  # it is late, so it takes its turn among the loop's timers
                self._loop.call_at(due_s, self._ring, due_s)
            elif due_s >= until_s:
                return super().select(None if timeout is None else until_s - now_s)
            elif select(self._own_file, (), (), due_s - now_s)[0]:
                break
            else:
                self._ring(due_s)
        return super().select(0)

    def _ring(self, due_s: float) -> None:
        if due_s == self._due_s:
            self._due_s = math.inf
            try:
                self._callback()
            except Exception as error:
                self._loop.call_exception_handler({"message": "in the alarm", "exception": error})
