"""The real service and drivers on a simulated cabinet and a virtual clock: press, wait, look."""

import logging
from collections.abc import Callable, Set
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from rpi_games.config.load import parse_config
from rpi_games.core.clock import VirtualClock
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.game_log import open_game_log
from rpi_games.service.replay import replay
from rpi_games.service.sim_control import QUIET_S
from rpi_games.service.store import Store
from rpi_games.service.workers import InlineWorker, Workers
from rpi_games.sim.cabinet import SimCabinet

Ending = Literal["stop", "kill", "power"]  # SIGTERM, kill -9 and the wall switch


class _Cut(BaseException):
    """Ends the service on the spot. Nothing in it may catch this."""


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.raised: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.raised.append(record.exc_info[1])


class Rig:
    """An exception that the service swallows fails the test, unless `errors_expected`.

    `moments` counts the points where a cut matters: before and after each save, and after each
    effect. Set `cut_at` to one of them and the service dies there and boots again by itself.
    """

    cabinet: Cabinet

    def __init__(
        self,
        folder: Path,
        config: str,
        seed: int = 1,
        workers: Workers = InlineWorker,
        boot: bool = True,
        **sim: Any,
    ) -> None:
        self.folder, self.seed, self.workers = folder, seed, workers
        self.config = parse_config(config, folder / "config.toml").for_simulator()
        self.clock = VirtualClock()
        self.sim = SimCabinet(self.config, self.clock, seed, self.clock.sleep, **sim)
        self.config = self.config.without(self.sim.broken)
        self.date = ("2026-06-01T12:00:00+00:00", True)
        self.running = self.errors_expected = False
        self.moments = self.boots = 0
        self.cut_at: int | None = None
        self.cut_kind: Ending = "power"
        self._errors = _Errors()
        if boot:
            self.boot()

    # The service

    def boot(self, wait: bool = True) -> None:
        logging.getLogger("rpi_games").addHandler(self._errors)
        self._store = store = Store(self.folder)
        seed = self.seed + 1000 * self.boots
        self._count_moments(store, "save", before=True)
        self.cabinet = Cabinet(
            self.config, self.sim.host, store, self.clock, self.workers, seed, lambda: self.date
        )
        self.boots, self.running = self.boots + 1, True
        open_panel = self.cabinet.hardware.panel

        def watched_panel(*arguments: Any) -> object:
            panel = open_panel(*arguments)
            self._count_moments(panel, "act")
            self._count_moments(panel, "show")
            return panel

        vars(self.cabinet.hardware)["panel"] = watched_panel
        self._surviving_cuts(self.cabinet.start)
        if wait:
            self.advance(0.3)
            self.wait()

    def stop(self, how: Ending = "stop") -> None:
        self.running = False
        logging.getLogger("rpi_games").removeHandler(self._errors)
        if how == "stop":
            self.cut_at = None
            self.cabinet.close()
            return
        self.cabinet.scope.close()
        self._store.close()
        {"kill": self.sim.service_died, "power": self.sim.power_cut}[how]()

    def restart(self, how: Ending = "stop", off_s: float = 2) -> None:
        self.stop(how)
        self.clock.advance(off_s)
        self.boot()

    def on_cut(self) -> None:
        self.stop(self.cut_kind)
        self.clock.advance(2)
        self.boot(wait=False)

    def close(self) -> None:
        if self.running:
            self.stop()

    def set(self, key: str, value: str) -> None:
        machine, _, key = key.partition(".")
        self._surviving_cuts(self.cabinet.station(machine).change_setting, key, value)
        self.advance(0.01)

    def command(self, machine: str, name: str, **arguments: object) -> None:
        self._surviving_cuts(self.cabinet.station(machine).command, name, arguments)
        self.advance(0.01)

    # Time

    def advance(self, seconds: float) -> None:
        end_s = self.clock.time() + seconds
        while not self._surviving_cuts(self.clock.advance, max(end_s - self.clock.time(), 0)):
            pass
        if self._errors.raised and not self.errors_expected:
            raise self._errors.raised.pop()

    def wait(self, limit_s: float = 120) -> None:
        """Until every machine awaits a person and nothing moves."""
        started_s = busy_s = self.clock.time()
        while self.clock.time() - busy_s < QUIET_S:
            self.advance(0.04)
            if self.sim.busy or (self.running and self.cabinet.busy):
                busy_s = self.clock.time()
            assert busy_s - started_s < limit_s, f"never came to rest: {self.status()}"

    # A hand and an eye

    def hand(self, action: str, **arguments: object) -> None:
        self.advance(self.sim.hand(action, **arguments))

    def press(self, button: str, hold_s: float = 0.1) -> None:
        self.hand("press", button=button, hold_s=hold_s)

    def look(self) -> Any:
        """As `sim look --json` has it."""
        return self.sim.look()

    def lamps(self, machine: str) -> Set[str]:
        lit, prefix = self.look()["lamps"], f"{machine}."
        return {it.removeprefix(prefix) for it in lit if it.startswith(prefix)}

    # What the operator can ask

    def status(self, machine: str | None = None) -> Any:
        """As `status --json` has it."""
        status = self.cabinet.status()
        return status["machines"][machine] if machine else status

    def games(self) -> Any:
        """As `games --json` has them."""
        with open_game_log(self.folder) as log:
            return log.games()

    def replays_exactly(self) -> bool:
        return all(
            step.same
            for name, station in self.cabinet.stations.items()
            for reel in station.store.recorder.reels()
            for step in replay(name, reel)
        )

    def _count_moments(self, owner: object, method: str, before: bool = False) -> None:
        function = getattr(owner, method)

        def counted(*arguments: object) -> None:
            if before:
                self._moment()
            function(*arguments)
            self._moment()

        setattr(owner, method, counted)

    def _moment(self) -> None:
        self.moments += 1
        if self.moments == self.cut_at:
            raise _Cut

    def _surviving_cuts(self, function: Callable[..., object], *arguments: object) -> bool:
        with suppress(_Cut):
            function(*arguments)
            return True
        self.on_cut()
        self.advance(0.5)
        return False
