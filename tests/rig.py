"""The real service and drivers on a simulated cabinet and a virtual clock: press, wait, look."""

import logging
from contextlib import suppress

from rpi_games.config.load import parse_config
from rpi_games.core.clock import VirtualClock
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.game_log import open_game_log
from rpi_games.service.replay import replay
from rpi_games.service.sim_control import QUIET_S
from rpi_games.service.store import Store
from rpi_games.service.workers import InlineWorker
from rpi_games.sim.cabinet import SimCabinet

MACHINES = ("dual-line", "relay-moe", "connect4")  # ours, whatever else is installed
ALL_MACHINES = "".join(f"[{name}]\n" for name in MACHINES)


class _Cut(BaseException):
    """Ends the service on the spot. Nothing in it may catch this."""


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__()
        self.raised = []

    def emit(self, record):
        if record.exc_info:
            self.raised.append(record.exc_info[1])


class Visitor:
    """Somebody at a simulated cabinet, `sim`, for whom time passes in `advance`."""

    # A hand

    def hand(self, action, **arguments):
        self.advance(self.sim.hand(action, **arguments))

    def press(self, button, hold_s=0.1):
        self.hand("press", button=button, hold_s=hold_s)

    def peg(self, socket, colour):
        self.hand("peg", socket=socket, colour=colour)

    def drop(self, column, colour="red"):
        self.hand("drop", column=column, colour=colour)

    def touch(self, x, y, hold_s=0.12):
        self.hand("touch", x=x, y=y, hold_s=hold_s)

    def fault(self, name, on=True):
        self.hand("fault", name=name, on=on)

    # An eye

    def look(self):
        return self.sim.look()

    def lamps(self, machine):
        prefix = f"{machine}."
        return {it.removeprefix(prefix) for it in self.look()["lamps"] if it.startswith(prefix)}

    def watch(self, machine, seconds):
        """Each different thing that the lamps show in that time, in order."""
        seen = [self.lamps(machine)]
        for _ in range(round(seconds / 0.05)):
            self.advance(0.05)
            if (lamps := self.lamps(machine)) != seen[-1]:
                seen.append(lamps)
        return seen

    def screenshot(self):
        return self.sim.screenshot()


class Rig(Visitor):
    """An exception that the service swallows fails the test, unless `errors_expected`.

    `moments` counts the points where a cut matters: before and after each save, and after each
    effect. Set `cut_at` to one of them and the service dies there and boots again by itself.
    """

    def __init__(self, folder, config=ALL_MACHINES, seed=1, workers=InlineWorker, boot=True, **sim):
        self.folder, self.seed, self.workers = folder, seed, workers
        self.config = parse_config(config, folder / "config.toml").for_simulator()
        self.clock = VirtualClock()
        self.sim = SimCabinet(self.config, self.clock, seed, self.clock.sleep, **sim)
        self.date = ("2026-06-01T12:00:00+00:00", True)
        self.errors_expected = False
        self.moments, self.cut_at, self.cut_kind, self.boots = 0, None, "power", 0
        self.cabinet = None
        self._errors = _Errors()
        if boot:
            self.boot()

    # The service

    def boot(self, wait=True):
        logging.getLogger("rpi_games").addHandler(self._errors)
        self._store = store = Store(self.folder)
        store.save = self._with_moments(store.save, before=True)
        self.cabinet = Cabinet(
            self.config,
            self.sim.host,
            store,
            self.clock,
            self.workers,
            self.seed + 1000 * self.boots,
            lambda: self.date,
        )
        self.boots += 1
        open_panel = self.cabinet.hardware.panel

        def watched_panel(*arguments):
            panel = open_panel(*arguments)
            panel.act, panel.show = self._with_moments(panel.act), self._with_moments(panel.show)
            return panel

        self.cabinet.hardware.panel = watched_panel
        self._surviving_cuts(self.cabinet.start)
        if wait:
            self.advance(0.3)
            self.wait()

    def stop(self, how="stop"):
        """`stop` is SIGTERM, `kill` is kill -9, and `power` is the wall switch."""
        cabinet, self.cabinet = self.cabinet, None
        logging.getLogger("rpi_games").removeHandler(self._errors)
        if how == "stop":
            self.cut_at = None
            cabinet.close()
            return
        cabinet.scope.close()
        self._store.close()
        {"kill": self.sim.service_died, "power": self.sim.power_cut}[how]()

    def restart(self, how="stop", off_s=2):
        self.stop(how)
        self.clock.advance(off_s)
        self.boot()

    def close(self):
        if self.cabinet:
            self.stop()

    def set(self, key, value):
        machine, _, key = key.partition(".")
        self._surviving_cuts(self.cabinet.station(machine).change_setting, key, value)
        self.advance(0.01)

    def command(self, machine, name, **arguments):
        self._surviving_cuts(self.cabinet.station(machine).command, name, arguments)
        self.advance(0.01)

    def new(self, machine):
        self.command(machine, "new")

    # Time

    def advance(self, seconds):
        end_s = self.clock.time() + seconds
        while not self._surviving_cuts(self.clock.advance, max(end_s - self.clock.time(), 0)):
            pass
        if self._errors.raised and not self.errors_expected:
            raise self._errors.raised.pop()

    def wait(self, limit_s=120):
        """Until every machine awaits a person and nothing moves."""
        started_s = busy_s = self.clock.time()
        while self.clock.time() - busy_s < QUIET_S:
            self.advance(0.04)
            if self.sim.busy or (self.cabinet and self.cabinet.busy):
                busy_s = self.clock.time()
            assert busy_s - started_s < limit_s, f"never came to rest: {self.status()}"

    # What the operator can ask

    def status(self, machine=None):
        status = self.cabinet.status()
        return status["machines"][machine] if machine else status

    def fault_codes(self):
        return [fault["code"] for fault in self.status()["faults"]]

    def games(self):
        with open_game_log(self.folder) as record:
            return record.games()

    def page(self, machine="connect4"):
        """For finding where a key is drawn, as a person would by reading it."""
        return self.cabinet.station(machine).status.page

    def replays_exactly(self):
        return all(
            step.same
            for name, station in self.cabinet.stations.items()
            for reel in station.store.recorder.reels()
            for step in replay(name, reel)
        )

    def _with_moments(self, function, before=False):
        def counted(*arguments):
            if before:
                self._moment()
            function(*arguments)
            self._moment()

        return counted

    def _moment(self):
        self.moments += 1
        if self.moments == self.cut_at:
            raise _Cut

    def _surviving_cuts(self, function, *arguments):
        with suppress(_Cut):
            function(*arguments)
            return True
        self.stop(self.cut_kind)
        self.clock.advance(2)
        self.boot(wait=False)
        self.advance(0.5)
        return False
