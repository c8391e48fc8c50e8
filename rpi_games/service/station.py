"""One machine's place in the cabinet. It outlives the machine's errors and its self-tests."""

import json
import logging
import random
import threading
from collections.abc import Callable, Mapping
from gettext import NullTranslations
from typing import TYPE_CHECKING, Any, Literal

from rpi_games.core.clock import Clock, Scope, Timer
from rpi_games.core.effects import Park
from rpi_games.core.events import Event, NewGame, SettingChanged
from rpi_games.core.faults import Fault, machine_broken
from rpi_games.core.languages.library import Languages
from rpi_games.core.machine import Brain, Machine, Status
from rpi_games.core.messages import speaking
from rpi_games.core.plain import adapter, in_words
from rpi_games.core.protocol import MachineJson
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput, Failure
from rpi_games.hardware.cabinet import Hardware
from rpi_games.service import refusals
from rpi_games.service.faults import MACHINE_RESTARTED
from rpi_games.service.machine_store import MachineStore
from rpi_games.service.runner import Resources, Runner
from rpi_games.service.workers import Workers

if TYPE_CHECKING:
    from rpi_games.screen.painter import Painter

log = logging.getLogger(__name__)

# The pause before each restart in a run of errors. The last repeats.
RESTART_DELAYS_S = (0.1, 1, 2, 5, 10, 30)
# A run of errors is over, and its fault clears, after this long without one.
CALM_S = 600
# A game that brings the machine down this often, with nobody's help, is set aside.
POISON_BOOTS = 3
POISON_WITHIN_S = 5


class _NoPainter(Exception):
    """Pillow cannot be loaded, which is no game's doing."""


class Station:
    def __init__(
        self,
        spec: MachineSpec,
        store: MachineStore,
        hardware: Hardware,
        clock: Clock,
        workers: Workers,
        seed: int,
        on_change: Callable[[], None],
    ) -> None:
        """Raises whatever a broken spec does."""
        self.spec = spec
        self.name = name = spec.name
        self.store = store
        self.status = Status(level=store.settings.level, busy=True)
        self.runner: Runner | None = None
        self.restarts = 0
        self.checked = False  # whether its brain has looked over what it needs
        self._languages = Languages()
        self.by_staff = self.after_hours = False  # why it is closed
        self._clock = clock
        self._chance = random.Random(f"{seed}:{name}")
        self._on_change = on_change
        self._kind, brain = spec.machine(), spec.brain(store.settings)
        if not (issubclass(self._kind, Machine) and isinstance(brain, Brain)):
            raise TypeError("its spec must give a Machine class and a Brain")
        for kind in filter(None, (self._kind, self._kind.SAVED, self._kind.CALIBRATION)):
            if "__dataclass_fields__" not in vars(kind):
                raise TypeError(f"{kind.__name__} needs @dataclass, or its fields would be lost")
        # Failing later, these would look like a game that brings the machine down.
        spec.panel()
        if not self._kind.__module__.startswith("rpi_games."):  # slow, and the tests hold ours
            spec.painter()
            adapter(self._kind)  # raises for a field that is no plain data
        self.may_draw = threading.Event()  # its first picture waits for this
        self.may_draw.set()
        thinker, drawer = workers(f"think-{name}"), workers(f"draw-{name}")
        self._resources = Resources(
            spec,
            hardware,
            store,
            brain,
            thinker,
            drawer,
            self._painter,
            self._publish,
            self.restart,
        )
        self.texts, fault = spec.texts(store.settings)
        self._first_texts = self.texts
        self._boot_faults = [fault] if fault else []
        self._error: Fault | None = None
        self._errors_in_run = 0
        self._poison_boots = 0
        self._started_s = 0.0
        self._calm: Timer | None = None

    def power_on(self) -> None:
        scope = Scope(self._clock, lambda it: self._brain_checked((machine_broken(self.name, it),)))
        self._resources.thinker.submit(scope, self._resources.brain.check, self._brain_checked)
        self._start(power_on=True)

    def restart(self, self_test: bool = False) -> None:
        self._stop()
        self._start(self_test=self_test)

    def close(self) -> None:
        self.may_draw.set()
        self._stop()
        self.store.save()
        self._resources.thinker.close()
        self._resources.drawer.close()

    @property
    def closed(self) -> Literal["staff", "hours"] | None:
        return "staff" if self.by_staff else "hours" if self.after_hours else None

    def set_closed(self, by_staff: bool | None = None, after_hours: bool | None = None) -> None:
        """Either way it starts again, which parks the servos and waits for a person's word."""
        before = (bool(self.closed), self.after_hours)
        self.by_staff = self.by_staff if by_staff is None else by_staff
        self.after_hours = self.after_hours if after_hours is None else after_hours
        if self.runner is None:
            return
        ends_self_test = by_staff and self.runner.self_test
        if (bool(self.closed), self.after_hours) != before or ends_self_test:
            self.restart()

    def command(self, name: str, arguments: Mapping[str, object]) -> None:
        if name == NewGame.tag and self.runner and self.runner.self_test:
            self.restart()
        if self.closed and not self._running.self_test:
            if self.by_staff:
                raise refusals.closed_by_staff(self.spec.title, self.name)
            raise refusals.after_hours(self.spec.title)
        self._tell(self._running.machine.command(self._clock.time(), name, arguments))

    def change_setting(self, key: str, value: str, from_afar: bool = False) -> None:
        key = self.store.settings.setting(key).key
        self.store.change_setting(key, value)
        self.store.save()
        if self.runner:
            self._tell(SettingChanged(self._clock.time(), key, value, from_afar))

    def speak(self, languages: Languages) -> None:
        self._languages, codes = languages, languages.offer.codes
        further = self.spec.texts_in(self.store.settings, codes) if codes != ("en",) else {}
        self.texts = self._first_texts | further
        if self.runner:
            self.runner.scope.run(self.runner.speak, languages, self.texts)

    def park(self) -> None:
        """A machine caught in mid-move starts again, and so waits for a person's word."""
        if self.runner and (self.status.busy or self.runner.panel.busy):
            self.restart()
        elif self.runner:
            self.runner.scope.run(self.runner.panel.act, Park())

    @property
    def busy(self) -> bool:
        return self.runner is None or self.runner.busy or self.status.busy

    @property
    def part_faults(self) -> tuple[Fault, ...]:
        return self.runner.machine.part_faults if self.runner else ()

    def faults(self) -> tuple[Fault, ...]:
        own = (*self._boot_faults, *([self._error] if self._error else []))
        return tuple(dict.fromkeys((*self.part_faults, *self.status.faults, *own)))

    def as_json(self, catalogue: NullTranslations | None = None) -> MachineJson:
        """In the machine's present language, unless another is given."""
        with speaking(catalogue or self._languages.catalogue(self.status.language)):
            return self._json(self.status)

    def _json(self, status: Status) -> MachineJson:
        keys = ("position", "first", "turn", "result", "level", "prompt", "say")
        shown: MachineJson = in_words(
            {key: getattr(status, key) for key in keys}
            | {"opponent": status.opponent or self.store.settings.opponent}
            | {"closed": self.closed}
            | in_words(status.details or {})
            | ({"self_test": status.self_test} if status.self_test else {})
        )
        return shown

    @property
    def _running(self) -> Runner:
        if self.runner is None:
            raise refusals.restarting(self.spec.title)
        return self.runner

    def _tell(self, event: Event) -> None:
        try:
            self._running.handle(event)
        except (BadInput, Failure):
            raise
        except (Exception, SystemExit) as error:
            self._crashed(error)
            raise refusals.crashed(self.spec.title, error) from None

    def _start(self, power_on: bool = False, self_test: bool = False) -> None:
        scope = Scope(self._clock, self._crashed)

        def start() -> None:
            kind = self.spec.self_test() if self_test else self._kind
            machine = self.store.resume(kind, self._chance.getrandbits(48), self.texts)
            shut = bool(self.closed) and not self_test
            machine = self._held_closed(machine) if shut else machine
            self.runner = Runner(self._resources, machine, scope, self_test, recorded=not shut)
            self.runner.start(power_on, self._languages)

        self._started_s = self._clock.time()
        if self.runner is None:
            scope.run(start)

    def _painter(self) -> "Painter | None":
        self.may_draw.wait()
        try:
            return self.spec.painter()
        except ImportError as error:
            raise _NoPainter(error) from error

    def _held_closed(self, machine: Machine[Any]) -> Machine[Any]:
        from rpi_games.service.closed import Closed

        return Closed(settings=machine.settings, seed=0, held=machine, dark=self.after_hours)

    def _stop(self) -> None:
        runner, self.runner = self.runner, None
        if runner is not None:
            try:
                runner.close()
            except Exception:
                log.exception("%s: its panel could not be closed", self.name)

    def _crashed(self, error: BaseException) -> None:
        fault = MACHINE_RESTARTED(reason=" ".join(repr(error).split())[:200])
        if unloadable := isinstance(error, _NoPainter):
            fault = machine_broken(self.name, error.args[0])
        if fault != self._error:
            log.error("%s met an error and restarts", self.name, exc_info=error)
        self._error = fault
        self.restarts += 1
        self._stop()
        self.store.save()  # for the recording's sake
        at_boot = self._clock.time() - self._started_s < POISON_WITHIN_S
        self._poison_boots = self._poison_boots + 1 if at_boot and not unloadable else 0
        if self._poison_boots == POISON_BOOTS:
            self.store.set_game_aside()
        delay_s = RESTART_DELAYS_S[min(self._errors_in_run, len(RESTART_DELAYS_S) - 1)]
        self._errors_in_run += 1
        self._clock.call_later(delay_s, self._start)
        if self._calm:
            self._calm.cancel()
        self._calm = self._clock.call_later(CALM_S, self._calmed)
        self._on_change()

    def _calmed(self) -> None:
        self._error, self._errors_in_run = None, 0
        self._on_change()

    def _brain_checked(self, faults: tuple[Fault, ...]) -> None:
        self._boot_faults += faults
        self.checked = True
        self._on_change()

    def _publish(self, status: Status) -> None:
        if status != self.status:
            # What cannot be put into JSON must fail here, and not in the whole cabinet's status.
            json.dumps((self._json(status), in_words((status.faults, status.mind))))
        self.status = status
        self._on_change()
