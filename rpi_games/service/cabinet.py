"""The whole cabinet on one event loop: a station for each machine, the store, and the faults."""

import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from rpi_games import __version__
from rpi_games.config.cabinet import Config
from rpi_games.config.languages import languages_of
from rpi_games.config.unattended import CabinetSettings
from rpi_games.core import installed
from rpi_games.core.clock import Clock, Scope
from rpi_games.core.faults import Fault, machine_broken
from rpi_games.core.protocol import CabinetJson, FaultJson
from rpi_games.core.spelling import unknown
from rpi_games.diagnose.health import PiHealth
from rpi_games.errors import BadInput, Failure
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.host import Host
from rpi_games.service.database import Changes
from rpi_games.service.dates import Dates
from rpi_games.service.fault_log import FaultLog
from rpi_games.service.faults import THREAD_DIED
from rpi_games.service.kept_settings import KeptSettings
from rpi_games.service.machine_store import MachineStore
from rpi_games.service.outages import Outages
from rpi_games.service.runner import Runner
from rpi_games.service.saver import Saver
from rpi_games.service.station import Station
from rpi_games.service.store import Store
from rpi_games.service.workers import Workers

if TYPE_CHECKING:
    from rpi_games.service.opening import Opening

log = logging.getLogger(__name__)

CHECK_PI_EVERY_S = 1


class Cabinet:
    """Time, chance, dates and threads are passed in, so tests run this very class."""

    def __init__(
        self,
        config: Config,
        host: Host,
        store: Store,
        clock: Clock,
        workers: Workers,
        seed: int,
        dates: Dates,
    ) -> None:
        self.config = config
        self.host = host
        self.store = store  # for other threads; the event loop goes through `saver`
        self.state_dir = store.folder
        self.dates = dates
        self.scope = Scope(clock, lambda error: log.error("unexpected error", exc_info=error))
        self.listeners: list[Callable[[], None]] = []  # called often: they should only take note
        self.fault_log = FaultLog()
        self.health = PiHealth(host.files)
        self.page_url: str | None = None  # while the page listens
        self._started_s = clock.time()
        self._own_faults: dict[str, Fault | None] = {}
        self._broken = dict(config.broken)
        stored = store.load()
        self.saver = Saver(store, workers, self.scope, self._changed)
        self.notes = dict(stored.notes)
        self.outages = Outages(self.notes, self.scope, dates, self.saver.save)
        self._opening: Opening | None = None  # once there are opening hours
        outdated = Changes()
        self._settings = KeptSettings("cabinet", config.cabinet, stored, outdated)
        if outdated:
            self.saver.save(outdated)
        self.languages = languages_of(config, self.settings.offered)
        self.hardware = Hardware(config, host, self.scope)
        self.stations: dict[str, Station] = {}
        for name, section in config.machines.items():
            try:
                own = MachineStore(name, section, stored, self.saver, dates)
                own.displaced = store.replaced.get(name)
                self.stations[name] = Station(
                    installed.machines()[name],
                    own,
                    self.hardware,
                    self.scope,
                    workers,
                    seed,
                    self._changed,
                )
            except (Exception, SystemExit) as error:
                log.error("%s cannot be loaded", name, exc_info=error)
                self._broken[name] = machine_broken(name, error)

    def start(self) -> None:
        self._follow_hours()
        for name, station in self.stations.items():
            station.speak(self.languages)
            station.set_closed(by_staff=self.notes.get(f"closed {name}") is True)
            station.power_on()
        self._check_pi()

    def close(self) -> None:
        """Parks the servos, puts out the lamps and finishes the saves."""
        self.scope.close()
        for station in self.stations.values():
            station.close()
        self.hardware.close()
        self.outages.write()
        self.saver.close()

    def station(self, name: str) -> Station:
        name = name.lower()
        if name in self.stations:
            return self.stations[name]
        if name in self._broken:
            raise Failure(self._broken[name].message)
        if name in installed.machines():
            raise BadInput(
                f"this cabinet has no {name}. If it is built, add [{name}] to the config."
            )
        raise BadInput(unknown("machine", name, self.stations))

    @property
    def settings(self) -> CabinetSettings:
        """[cabinet], as `set` has left it."""
        return self._settings.now

    def change_setting(self, key: str, value: str) -> None:
        offered = self.settings.with_setting(key, value).offered
        if key.lower().startswith("language"):  # which reads the owner's files afresh
            languages = languages_of(self.config, offered)
            languages.require(it for it in offered if it not in self.settings.offered)
            self.languages = languages
            for station in self.stations.values():
                station.speak(languages)
        changes = Changes()
        self._settings.change(key, value, changes)
        self.saver.save(changes)
        self._follow_hours()
        self._changed()

    def note(self, name: str, value: object) -> None:
        """Keeps a little JSON over a restart."""
        if self.notes.get(name) != value:
            self.notes[name] = value
            self.saver.save(Changes(notes={name: value}))

    def close_machine(self, name: str) -> None:
        self._set_closed(self.station(name), True)

    def open_machine(self, name: str) -> None:
        """No servo moves until somebody at the cabinet shows that they want to play."""
        self._set_closed(self.station(name), False)

    def flush(self) -> None:
        """Saves what would otherwise wait, before somebody reads the database."""
        for station in self.stations.values():
            station.store.save_counts()
        self.outages.write()

    def set_fault(self, topic: str, fault: Fault | None) -> None:
        """Raises or clears a fault that belongs to no one machine."""
        if self._own_faults.get(topic) != fault:
            self._own_faults[topic] = fault
            self._changed()

    def thread_died(self, death: threading.ExceptHookArgs) -> None:
        """lgpio brings every edge on one thread, which only a new process can start again."""
        name = death.thread.name if death.thread else "unknown"
        log.error("the thread %s died", name, exc_info=death.exc_value)
        fault = THREAD_DIED(name, reason=repr(death.exc_value)[:200])
        self.scope.call_soon_threadsafe(self.set_fault, "thread", fault)

    def faults(self) -> list[tuple[str | None, Fault]]:
        own = (*filter(None, self._own_faults.values()), *self.saver.faults, *self.languages.faults)
        return [
            *((name, fault) for name, it in self.stations.items() for fault in it.faults()),
            *self._broken.items(),
            *((None, fault) for fault in own),
        ]

    def puts_out_of_order(self, machine: str, fault: Fault) -> bool:
        station = self.stations.get(machine)
        return fault.stops or (station is not None and fault.code in station.spec.out_of_order_with)

    @property
    def busy(self) -> bool:
        return any(station.busy for station in self.stations.values())

    @property
    def starting(self) -> bool:
        """Until `status` has the resumed games and the faults that a boot can find."""
        return self.saving or not all(station.checked for station in self.stations.values())

    @property
    def saving(self) -> bool:
        return any(runner.saving for runner in self._runners)

    @property
    def drawing(self) -> bool:
        return any(runner.drawing for runner in self._runners)

    @property
    def moving(self) -> bool:
        return any(runner.panel.busy for runner in self._runners)

    @property
    def _runners(self) -> list[Runner]:
        return [station.runner for station in self.stations.values() if station.runner]

    @property
    def alive(self) -> bool:
        return "thread" not in self._own_faults and all(it.alive for it in self._runners)

    @property
    def uptime_s(self) -> float:
        return self.scope.time() - self._started_s

    def status(self) -> CabinetJson:
        faults = [
            FaultJson(
                code=it.code,
                machine=machine,
                message=str(it.message),
                part=it.part,
                problem=str(it.problem),
                cure=str(it.cure),
                since=self.outages.since((machine, it.code, it.part)),
            )
            for machine, it in self.faults()
        ]
        return {
            "healthy": not faults,
            "faults": faults,
            "machines": {name: station.as_json() for name, station in self.stations.items()},
            "uptime_s": round(self.uptime_s, 1),
            "pi": self.health.state,
            "version": __version__,
            "name": self.settings.name,
        }

    def _set_closed(self, station: Station, closed: bool) -> None:
        if closed != station.by_staff:
            log.info("%s is %s", station.name, "closed" if closed else "opened")
            self.note(f"closed {station.name}", closed)
        station.set_closed(by_staff=closed)
        self._changed()

    def _follow_hours(self) -> None:
        if self.settings.hours and not self._opening:
            from rpi_games.service.opening import Opening

            self._opening = Opening(
                self.stations, self.scope, self.dates, lambda: self.settings.hours
            )
            self.listeners.append(self._opening.watch_play)
            self._opening.watch_play()
        if self._opening:
            self._opening.look()

    def _troubles(self, faults: list[tuple[str | None, Fault]]) -> set[tuple[str, str]]:
        """By machine and kind of spell. Nobody misses a machine outside the opening hours."""
        found = {(name, "closed") for name, it in self.stations.items() if it.by_staff}
        found |= {(name, "fault") for name, _ in faults if name}
        found |= {
            (name, "stopped") for name, it in faults if name and self.puts_out_of_order(name, it)
        }
        dark = [name for name, it in self.stations.items() if it.after_hours]
        dark += self._broken if self._opening and self._opening.is_over else ()
        return {it for it in found if it[0] not in dark}

    def _check_pi(self) -> None:
        self.scope.call_later(CHECK_PI_EVERY_S, self._check_pi)
        self.health.look()
        self.set_fault("supply", self.health.supply_fault)

    def _changed(self) -> None:
        faults = self.faults()
        self.fault_log.update(faults, self.uptime_s)
        keys = [(machine, fault.code, fault.part) for machine, fault in faults]
        self.outages.update(keys, self._troubles(faults))
        for listener in self.listeners:
            self.scope.run(listener)
