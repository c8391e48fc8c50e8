"""One machine's share of the store: what it has saved, and what a step adds to that."""

import json
import logging
from collections import Counter
from collections.abc import Callable
from typing import Any

from rpi_games.config.section import Section
from rpi_games.core.effects import Count, Effect, RecordGame
from rpi_games.core.machine import Machine, Status, Texts
from rpi_games.core.plain import dump, load
from rpi_games.service.database import RECORDED, Changes, GameRow
from rpi_games.service.dates import Dates
from rpi_games.service.kept_settings import KeptSettings
from rpi_games.service.recorder import Recorder
from rpi_games.service.saver import Saver
from rpi_games.service.stopwatch import Stopwatch

log = logging.getLogger(__name__)


class MachineStore:
    def __init__(
        self, name: str, configured: Section, stored: Changes, saver: Saver, dates: Dates
    ) -> None:
        self._name = name
        self._saver = saver
        self._dates = dates
        self._state = stored.states.get(name)
        self._calibration = stored.calibrations.get(name)
        self._stopwatch = Stopwatch(stored.played_s.get(name))
        self._counted_as_corrected = False  # the last record
        self._changes = Changes()
        # A row of zero tells `stats` that an input exists and has never fired.
        inputs = configured.wiring.input_names()
        self._counts = Counter({(name, "input", part): 0 for part in inputs})
        self.since_boot: Counter[tuple[str, ...]] = Counter()  # by kind and part, for /metrics
        self.recorder = Recorder(name, stored, configured.SECRETS)
        self.displaced: object = None  # the game that a restore has displaced, until it is told
        self._settings = KeptSettings(name, configured, stored, self._changes)

    @property
    def settings(self) -> Section:
        return self._settings.now

    def resume(self, kind: type[Machine[Any]], seed: int, texts: Texts) -> Machine[Any]:
        """The machine as it was saved. A part that it cannot take back is set aside."""

        def fits(state: object, calibration: object) -> Machine[Any] | None:
            try:
                json.dumps((state, calibration), ensure_ascii=False).encode()  # no lone surrogate
                return kind.resume(self.settings, seed, texts, state, calibration)
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
                log.error("%s cannot use what was saved: %s", self._name, error)
                return None

        if machine := fits(self._state, self._calibration):
            return machine
        if not fits(None, self._calibration):
            self._keep_aside("calibration", self._calibration)
            self._calibration = self._changes.calibrations[self._name] = None
        if not fits(self._state, self._calibration):
            self.set_game_aside()
        return kind.resume(self.settings, seed, texts, self._state, self._calibration)

    def set_game_aside(self) -> None:
        self._keep_aside("game", self._state)
        self._state = self._changes.states[self._name] = None

    def change_setting(self, key: str, value: str) -> None:
        self._settings.change(key, value, self._changes)

    def note(self, machine: Machine[Any], effects: list[Effect], status: Status) -> bool:
        """Takes in one step of the machine. True if there is now something to save."""
        state, calibration = dump(machine.saved()), dump(machine.calibration())
        # All machines share one database, so what it could not hold must fail here.
        rows = [load(type(it), vars(it)) for it in effects if isinstance(it, Count | RecordGame)]
        if state is not None and machine.SAVED is None:
            raise TypeError("it saves a game, but names no SAVED class to read it back with")
        if state is not None and state != self._state:
            self._state = self._changes.states[self._name] = state
        if calibration is not None and calibration != self._calibration:
            self._calibration = self._changes.calibrations[self._name] = calibration
        record = next((it for it in rows if isinstance(it, RecordGame)), None)
        duration_s = None
        if state is not None or record:  # a self-test has neither
            duration_s = self._stopwatch.step(machine.now_s, status, record)
        for effect in rows:
            if isinstance(effect, Count):
                self._counts[self._name, effect.kind, effect.part] += 1
                self.since_boot[effect.kind, effect.part] += 1
            else:
                self._record(effect, duration_s)
        return bool(self._changes)

    def _record(self, game: RecordGame, duration_s: float | None) -> None:
        ended, clock_set = self._dates()
        self._changes.games.append(
            GameRow(
                self._name, **vars(game), ended=ended, clock_set=clock_set, duration_s=duration_s
            )
        )
        self._counts[self._name, RECORDED, ""] += not game.amends
        # A counter cannot go down, so a game that is corrected after its end is in both.
        if not game.amends or (game.corrected and not self._counted_as_corrected):
            kind = "corrected-game" if game.corrected else "game"
            self.since_boot[kind, game.level, game.result or "unfinished"] += 1
            self._counted_as_corrected = game.corrected

    def save(self, done: Callable[[], None] = lambda: None) -> None:
        changes, self._changes = self._changes, Changes()
        changes.counts, self._counts = self._counts, Counter()
        if changes.states or changes.games:
            changes.played_s[self._name] = self._stopwatch.played_s
        self.recorder.unsaved(changes)
        self._saver.save(changes, done, self._name)

    def save_counts(self) -> None:
        if self._counts:
            self.save()

    def _keep_aside(self, what: str, value: object) -> None:
        if value is not None:
            name = f"{self._name}-{what}"
            self._saver.use(lambda store: store.keep_aside(name, value), lane=self._name)
