"""Runs a machine from one boot to the next: its panel, its brain and its timers, joined up.

Save, then act: each event makes a step, and steps are carried out in order, each once its save
is committed. Events go on being handled meanwhile.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from rpi_games.core import effects
from rpi_games.core.clock import Scope, Timer
from rpi_games.core.events import Answer, Boot, Elapsed, Event, PartsChecked, Restored
from rpi_games.core.languages.events import LanguagesOffered
from rpi_games.core.languages.library import Languages
from rpi_games.core.machine import Brain, Machine, Status, Texts
from rpi_games.core.spec import MachineSpec
from rpi_games.games.thinking import Stop
from rpi_games.hardware.cabinet import Hardware
from rpi_games.service.machine_store import MachineStore
from rpi_games.service.recorder import checksum, outcome_of
from rpi_games.service.screen_updater import ScreenUpdater
from rpi_games.service.workers import Worker

if TYPE_CHECKING:
    from rpi_games.screen.painter import Painter

# Longer than any SD card stalls, and than any panel goes between two looks at its inputs.
STUCK_S = 15


@dataclass(frozen=True)
class Resources:
    """What a machine keeps from one boot to the next."""

    spec: MachineSpec
    hardware: Hardware
    store: MachineStore
    brain: Brain[Any]
    thinker: Worker
    drawer: Worker
    painter: Callable[[], "Painter | None"]  # called by the drawer
    publish: Callable[[Status], None]
    switch_self_test: Callable[[bool], None]


@dataclass
class _Pending:
    effects: list[effects.Effect]
    status: Status
    since_s: float
    saved: bool


def _sooner(asked: list[effects.Effect], spent_s: float) -> list[effects.Effect]:
    """A step that only sets timers, as a debounce does, counts the time that it took itself."""
    waits = [it for it in asked if isinstance(it, effects.Wait)]
    if len(waits) < len(asked):
        return asked
    return [effects.Wait(it.timer, it.token, max(it.seconds - spent_s, 0)) for it in waits]


class Runner:
    def __init__(
        self,
        resources: Resources,
        machine: Machine[Any],
        scope: Scope,
        self_test: bool,
        recorded: bool = True,
    ) -> None:
        self.machine = machine
        self.scope = scope
        self.self_test = self_test
        self._resources = resources
        self._languages = Languages()
        self._recorder = resources.store.recorder if recorded else None
        self._steps: deque[_Pending] = deque()
        self._acting = False
        self._timers: dict[str, Timer] = {}
        self._search = Stop()
        self._lamps: effects.Lamps | None = None
        self._started_s = scope.time()
        self.panel = resources.hardware.panel(
            resources.spec.name, scope, partial(scope.run, self.handle)
        )
        display = self.panel.display
        self._screen = (
            ScreenUpdater(resources.painter, display, resources.drawer, scope) if display else None
        )

    def start(self, power_on: bool, languages: Languages) -> None:
        self._languages, self.machine.languages = languages, languages.offer
        self.handle(Boot(self.scope.time(), power_on))
        store = self._resources.store
        if store.displaced is not None and Restored in self.machine.EVENTS:
            displaced, store.displaced = store.displaced, None
            self.handle(Restored(self.scope.time(), displaced))
        self.panel.start()

    def speak(self, languages: Languages, texts: Texts) -> None:
        self._languages = languages
        self.handle(LanguagesOffered(self.scope.time(), languages.offer, texts))

    def handle(self, event: Event) -> None:
        store, began_s = self._resources.store, self.scope.time()
        if self._recorder:
            self._recorder.before(self.machine, self.self_test)
        try:
            asked = self.machine.handle(event)
            status = self.machine.status()
            if status.language != self.machine.language:
                status = replace(status, language=self.machine.language)
        except (Exception, SystemExit) as error:
            if self._recorder:
                self._recorder.after(event, outcome_of(error))
            raise
        if self._recorder:
            self._recorder.after(event, checksum(asked, status), status.prompt)
        # A boot waits for the saves from before it, whose moves it is about to show.
        must_save = store.note(self.machine, asked, status) or isinstance(event, Boot)
        if not (must_save or self._steps):
            asked = _sooner(asked, self.scope.time() - began_s)
        step = _Pending(asked, status, event.at_s, saved=not must_save)
        self._steps.append(step)
        if must_save:
            store.save(lambda: self.scope.run(self._saved, step))
        self.scope.run(self._act)
        if isinstance(event, PartsChecked) and self._screen:
            self._screen.refresh()

    @property
    def saving(self) -> bool:
        return bool(self._steps)

    @property
    def drawing(self) -> bool:
        return self._screen is not None and self._screen.busy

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

    def _saved(self, step: _Pending) -> None:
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
            self._show(step.status)
        self._acting = False

    def _carry_out(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Wait(timer, token, seconds):
                if timer in self._timers:
                    self._timers[timer].cancel()
                self._timers[timer] = self.scope.call_later(seconds, self._elapsed, timer, token)
            case effects.Think(token, question, seed):
                self._search.set()
                self._search = Stop()
                search = partial(self._resources.brain.answer, question, Random(seed), self._search)
                self._resources.thinker.submit(self.scope, search, partial(self._answered, token))
            case effects.StopThinking():
                self._search.set()
            case effects.SwitchSelfTest(on):
                self.scope.call_later(0, self._resources.switch_self_test, on)
            case effects.ResetDisplay():
                if self._screen:
                    self._screen.reset()
            case effects.RecordGame() | effects.Count():
                pass  # they went with the save
            case _:
                self.panel.act(effect)

    def _show(self, status: Status) -> None:
        if status.lamps != self._lamps:
            self._lamps = status.lamps
            self.panel.show(status.lamps)
        if self._screen is not None:
            self._screen.show(status.page, self._languages.catalogue(status.language))
        self._resources.publish(status)

    def _elapsed(self, timer: str, token: int) -> None:
        del self._timers[timer]
        if self.machine.timers.get(timer) == token:
            self.handle(Elapsed(self.scope.time(), timer, token))

    def _answered(self, token: int, answer: Answer) -> None:
        if not isinstance(answer, Answer):
            raise TypeError(f"its brain must return an Answer, not {answer!r}")
        self.handle(replace(answer, at_s=self.scope.time(), token=token))
