"""One machine's place in the cabinet. It outlives the machine's errors and its self-tests."""

import logging
import random
from collections.abc import Callable
from typing import Any

from rpi_games.clock import Clock, Scope, Timer
from rpi_games.config.settings import find_setting
from rpi_games.errors import BadInput, Failure
from rpi_games.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.machines.base import Json, Machine, Outlook
from rpi_games.machines.effects import Park
from rpi_games.machines.events import Command, Event, SettingChanged
from rpi_games.registry import MACHINES, part
from rpi_games.service.circuit import Circuit, Fittings
from rpi_games.service.faults import MACHINE_RESTARTED, TEXTS_UNREADABLE
from rpi_games.service.ledger import Ledger
from rpi_games.service.workers import Workers

log = logging.getLogger(__name__)

# The pause before each restart in a run of errors. The last repeats.
RESTART_DELAYS_S = (0.1, 1, 2, 5, 10, 30)
# A run of errors is over, and its fault clears, after this long without one.
CALM_S = 600
# A game that brings the machine down this often, with nobody's help, is set aside.
POISON_BOOTS = 3
POISON_WITHIN_S = 5


def machine_class(name: str, self_test: bool) -> type[Machine[Any]]:
    kind: type[Machine[Any]] = (
        part("machines.selftest", name, "SELF_TEST")
        if self_test
        else part("machines", name, "MACHINE")
    )
    return kind


class Station:
    def __init__(
        self,
        name: str,
        ledger: Ledger,
        hardware: Hardware,
        clock: Clock,
        workers: Workers,
        seed: int,
        on_change: Callable[[], None],
    ) -> None:
        self.name = name
        self.ledger = ledger
        self.outlook = Outlook(level=ledger.settings.level, busy=True)
        self.circuit: Circuit | None = None
        self.restarts = 0
        self.checked = False  # whether its brain has looked over what it needs
        self._clock = clock
        self._chance = random.Random(f"{seed}:{name}")
        self._on_change = on_change
        brain = part("machines", name, "BRAIN")(ledger.settings)
        thinker, drawer = workers(f"think-{name}"), workers(f"draw-{name}")
        self._fit = Fittings(
            name, hardware, ledger, brain, thinker, drawer, self._publish, self.restart
        )
        self._texts, problem = ledger.settings.read_texts()
        self._boot_faults = [TEXTS_UNREADABLE("taunts", reason=problem)] if problem else []
        self._error: Fault | None = None
        self._errors_in_run = 0
        self._poison_boots = 0
        self._started_s = 0.0
        self._calm: Timer | None = None

    def power_on(self) -> None:
        self._fit.thinker.submit(self._clock, self._fit.brain.check, self._brain_checked)
        self._start(power_on=True)

    def restart(self, self_test: bool = False) -> None:
        self._stop()
        self._start(self_test=self_test)

    def close(self) -> None:
        self._stop()
        self.ledger.save()
        self._fit.thinker.close()
        self._fit.drawer.close()

    def command(self, name: str, arguments: Json | None = None) -> None:
        if name == "new" and self.circuit and self.circuit.self_test:
            self.restart()
        self._tell(Command(self._clock.time(), name, arguments or {}))

    def change_setting(self, key: str, value: str) -> None:
        key = find_setting(self.ledger.settings, key).key
        self.ledger.change_setting(key, value)
        self.ledger.save()
        if self.circuit:
            self._tell(SettingChanged(self._clock.time(), key, value))

    def park(self) -> None:
        """A machine caught in mid-move starts again, and so waits for a person's word."""
        if self.circuit and (self.outlook.busy or self.circuit.panel.busy):
            self.restart()
        elif self.circuit:
            self.circuit.scope.run(self.circuit.panel.act, Park())

    @property
    def busy(self) -> bool:
        return self.circuit is None or self.circuit.busy or self.outlook.busy

    def faults(self) -> tuple[Fault, ...]:
        parts = self.circuit.machine.part_faults if self.circuit else ()
        own = (*self._boot_faults, *([self._error] if self._error else []))
        return tuple(dict.fromkeys((*parts, *self.outlook.faults, *own)))

    def status(self) -> Json:
        keys = ("position", "first", "turn", "result", "level", "prompt", "say")
        return {
            **{key: getattr(self.outlook, key) for key in keys},
            "opponent": self.ledger.settings.opponent,
            **self.outlook.details,
        }

    def _tell(self, event: Event) -> None:
        if self.circuit is None:
            raise Failure(f"{MACHINES[self.name]} is restarting. Try again in a moment.")
        try:
            self.circuit.handle(event)
        except (BadInput, Failure):
            raise
        except Exception as error:
            self._crashed(error)
            raise Failure(f"{MACHINES[self.name]} met an error and restarts: {error!r}") from None

    def _start(self, power_on: bool = False, self_test: bool = False) -> None:
        scope = Scope(self._clock, self._crashed)

        def start() -> None:
            kind = machine_class(self.name, self_test)
            machine = self.ledger.resume(kind, self._chance.getrandbits(48), self._texts)
            self.circuit = Circuit(self._fit, machine, scope, self_test)
            self.circuit.start(power_on)

        self._started_s = self._clock.time()
        if self.circuit is None:
            scope.run(start)

    def _stop(self) -> None:
        circuit, self.circuit = self.circuit, None
        if circuit is not None:
            try:
                circuit.close()
            except Exception:
                log.exception("%s: its panel could not be closed", self.name)

    def _crashed(self, error: Exception) -> None:
        fault = MACHINE_RESTARTED(reason=repr(error)[:200])
        if fault != self._error:
            log.error("%s met an error and restarts", self.name, exc_info=error)
        self._error = fault
        self.restarts += 1
        self._stop()
        self.ledger.save()  # for the recording's sake
        at_boot = self._clock.time() - self._started_s < POISON_WITHIN_S
        self._poison_boots = self._poison_boots + 1 if at_boot else 0
        if self._poison_boots == POISON_BOOTS:
            self.ledger.set_game_aside()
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

    def _publish(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._on_change()
