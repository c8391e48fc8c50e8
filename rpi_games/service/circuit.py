"""One life of one machine: its panel, its brain and its timers, joined up.

Save, then act: each event makes a step, and steps are carried out in order, each once its save
is committed. Events go on being handled meanwhile.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rpi_games.clock import Scope, Timer
from rpi_games.games.thinking import Stop
from rpi_games.hardware.cabinet import Hardware
from rpi_games.machines import effects
from rpi_games.machines.base import Brain, Json, Machine, Outlook
from rpi_games.machines.events import Answer, Boot, Elapsed, Event, PartsChecked
from rpi_games.registry import part
from rpi_games.service.drawing import Drawing
from rpi_games.service.ledger import Ledger
from rpi_games.service.recorder import checksum
from rpi_games.service.workers import Worker

# Longer than any SD card stalls, and than any panel goes between two looks at its inputs.
STUCK_S = 15


@dataclass(frozen=True)
class Fittings:
    """What a machine keeps from one life to the next."""

    name: str
    hardware: Hardware
    ledger: Ledger
    brain: Brain
    thinker: Worker
    drawer: Worker
    publish: Callable[[Outlook], None]
    switch_self_test: Callable[[bool], None]


@dataclass
class _Step:
    effects: list[effects.Effect]
    outlook: Outlook
    since_s: float
    saved: bool


class Circuit:
    def __init__(self, fit: Fittings, machine: Machine[Any], scope: Scope, self_test: bool) -> None:
        self.machine = machine
        self.scope = scope
        self.self_test = self_test
        self._fit = fit
        self._steps: deque[_Step] = deque()
        self._acting = False
        self._timers: dict[str, Timer] = {}
        self._search = Stop()
        self._lamps: effects.Lamps | None = None
        self._started_s = scope.time()
        self._drawing: Drawing | None = None
        self.panel = fit.hardware.panel(fit.name, scope, partial(scope.run, self.handle))

    def start(self, power_on: bool) -> None:
        self.handle(Boot(self.scope.time(), power_on))
        self.panel.start()

    def handle(self, event: Event) -> None:
        ledger = self._fit.ledger
        ledger.recorder.before(self.machine, self.self_test)
        try:
            asked = self.machine.handle(event)
            outlook = self.machine.outlook()
        except Exception as error:
            ledger.recorder.after(event, type(error).__name__)
            raise
        ledger.recorder.after(event, checksum(asked, outlook))
        # A boot waits for the saves of the life before it, whose moves it is about to show.
        must_save = ledger.note(self.machine, asked) or isinstance(event, Boot)
        step = _Step(asked, outlook, event.at_s, saved=not must_save)
        self._steps.append(step)
        if must_save:
            ledger.save(lambda: self.scope.run(self._saved, step))
        self.scope.run(self._act)
        if isinstance(event, PartsChecked) and self._drawing:
            self._drawing.refresh()

    @property
    def saving(self) -> bool:
        return bool(self._steps)

    @property
    def drawing(self) -> bool:
        return self._drawing is not None and self._drawing.busy

    @property
    def busy(self) -> bool:
        return self.saving or self.drawing or self.panel.busy

    @property
    def alive(self) -> bool:
        """Whether its inputs are being read, and what follows from them carried out."""
        oldest_s = max(self.panel.polled_s, self._started_s)
        if self._steps:
            oldest_s = min(oldest_s, self._steps[0].since_s)
        return self.scope.time() - oldest_s < STUCK_S

    def close(self) -> None:
        self.scope.close()
        self._search.set()
        for timer in self._timers.values():
            timer.cancel()
        self.panel.close()

    def _saved(self, step: _Step) -> None:
        step.saved = True
        self._act()

    def _act(self) -> None:
        if self._acting:  # the panel answered an effect at once
            return
        self._acting = True
        while self._steps and self._steps[0].saved and not self.scope.closed:
            step = self._steps.popleft()
            for effect in step.effects:
                self._carry_out(effect)
            self._show(step.outlook)
        self._acting = False

    def _carry_out(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Wait(timer, token, seconds):
                if timer in self._timers:
                    self._timers[timer].cancel()
                self._timers[timer] = self.scope.call_later(seconds, self._elapsed, timer, token)
            case effects.Think(token, question):
                self._search.set()
                self._search = Stop()
                search = partial(self._fit.brain.answer, question, self._search)
                self._fit.thinker.submit(self.scope, search, partial(self._answered, token))
            case effects.StopThinking():
                self._search.set()
            case effects.SwitchSelfTest(on):
                self.scope.call_later(0, self._fit.switch_self_test, on)
            case effects.ResetDisplay():
                if self._drawing:
                    self._drawing.reset()
            case effects.RecordGame() | effects.Count():
                pass  # they went with the save
            case _:
                self.panel.act(effect)

    def _show(self, outlook: Outlook) -> None:
        if outlook.lamps != self._lamps:
            self._lamps = outlook.lamps
            self.panel.show(outlook.lamps)
        if self._drawing is None and self.panel.display is not None:
            painter = part("screen", self._fit.name, "PAINTER")()
            self._drawing = Drawing(painter, self.panel.display, self._fit.drawer, self.scope)
        if self._drawing is not None:
            self._drawing.show(outlook.page)
        self._fit.publish(outlook)

    def _elapsed(self, timer: str, token: int) -> None:
        del self._timers[timer]
        if self.machine.timers.get(timer) == token:
            self.handle(Elapsed(self.scope.time(), timer, token))

    def _answered(self, token: int, answer: Json) -> None:
        self.handle(Answer(self.scope.time(), token, answer))
