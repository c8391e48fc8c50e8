"""The service from start to stop."""

import asyncio
import logging
import random
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rpi_games.config.cabinet import Config
from rpi_games.core import installed, paths
from rpi_games.core.clock import Clock
from rpi_games.core.faults import Fault
from rpi_games.diagnose.storage import check_storage
from rpi_games.hardware.host import Host
from rpi_games.service import control, dates, quick_start, restore, systemd
from rpi_games.service.boot_config import BootConfig, find_config, keep_as_last_good
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.commands import Commands
from rpi_games.service.faults import RESTORE_FAILED, UNUSABLE_BACKUP
from rpi_games.service.locks import claim_socket, claim_state
from rpi_games.service.loop import Loop
from rpi_games.service.sim_control import SimControl
from rpi_games.service.store import Store
from rpi_games.service.waiting import wait_while
from rpi_games.service.workers import Errand, ThreadWorker

if TYPE_CHECKING:
    from rpi_games.service.sim_control import World

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
_START_LIMIT_S = 10
# A button pressed before its first reading is steady would count as held at power-on.
_FIRST_READINGS_S = 0.03
_CATCH_UP_S = 0.01  # between two postponed jobs, for the polls and the first picture

# Serves the page for as long as it is entered.
Page = Callable[[Cabinet, SimControl | None], AbstractAsyncContextManager[None]]


@dataclass(frozen=True)
class Options:
    """Paths are absolute, since lgpio changes the working directory."""

    simulated: bool
    config: Path | None
    state_dir: Path
    socket: Path
    seed: int | None = None
    sim_socket: Path | None = None  # where the simulated cabinet is, if it runs by itself
    page: Page | None = None


def run(options: Options) -> None:
    """Returns after a signal to stop, with the servos parked."""
    # A thread that draws would otherwise keep the event loop waiting 5 ms at a time.
    sys.setswitchinterval(0.0005)
    real_host = None if options.simulated else _open_real_host()
    with claim_state(options.state_dir), claim_socket(options.socket):
        while _serve_on_a_new_loop(options, real_host):
            log.info("starting again")


def _serve_on_a_new_loop(options: Options, real_host: Host | None) -> bool:
    loop = Loop()
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(_serve(loop, options, real_host))


def _open_real_host() -> Host:
    from rpi_games.hardware.pi import open_host

    return open_host()


async def _serve(loop: Loop, options: Options, real_host: Host | None) -> bool:
    """True if it is to start again."""
    endings: asyncio.Queue[bool] = asyncio.Queue()
    for number in _STOP_SIGNALS:
        loop.add_signal_handler(number, endings.put_nowait, False)
    restore_fault = _finish_restore(options.state_dir)
    boot = find_config(options.config, options.state_dir)
    async with AsyncExitStack() as stack:
        cabinet, sim_control = _build(options, boot, real_host, stack)
        stack.callback(cabinet.close)
        cabinet.hardware.metronome.ring_with(loop.alarm)
        cabinet.set_fault("restore", restore_fault)
        threading.excepthook = cabinet.thread_died
        # A Pi Zero takes turns best: first the inputs, then the first picture, then the page.
        for station in cabinet.stations.values():
            station.may_draw.clear()
        cabinet.start()
        commands = Commands(cabinet, boot, sim_control, lambda: endings.put_nowait(True))
        if options.page:
            await stack.enter_async_context(options.page(cabinet, sim_control))
        await wait_while(lambda: cabinet.starting, _START_LIMIT_S, _FIRST_READINGS_S)
        quick_start.end()
        listener = stack.enter_context(control.listen(options.socket))
        stack.callback(options.socket.unlink, missing_ok=True)
        serving = asyncio.create_task(control.serve(listener, commands.handle))
        cabinet.saver.after_all(lambda: restore.forget_replaced(options.state_dir))
        cabinet.saver.use(lambda store: keep_as_last_good(boot, store.folder))
        _begin_errands(cabinet, boot)
        _announce(cabinet, options)
        for station in cabinet.stations.values():
            station.may_draw.set()
        _catch_up(cabinet.scope)
        systemd.feed_watchdog(cabinet.scope, lambda: cabinet.alive and not serving.done())
        again = await endings.get()
        if not again:
            systemd.notify("STOPPING=1")
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
    await asyncio.sleep(0.01)  # a signal that came while the servos were being parked
    return again and endings.empty()


def _finish_restore(state_dir: Path) -> Fault | None:
    try:
        if old := restore.finish(state_dir):
            log.info("restored a backup; what was here before is in %s", old)
    except (OSError, ValueError, TypeError) as error:
        reason = getattr(error, "strerror", UNUSABLE_BACKUP)
        return RESTORE_FAILED(str(state_dir / restore.STAGED), reason=reason)
    return None


def _build(
    options: Options, boot: BootConfig, real_host: Host | None, stack: AsyncExitStack
) -> tuple[Cabinet, SimControl | None]:
    seed = random.getrandbits(48) if options.seed is None else options.seed
    config, world = boot.config, None
    if (host := real_host) is None:
        config = config.for_simulator()
        world = _open_world(options, config, seed, stack)
        host, config = world.host, config.without(world.broken)
    loop, store = asyncio.get_running_loop(), Store(options.state_dir)
    if not options.simulated or options.sim_socket:  # else its pegs and discs were restored too
        store.replaced = restore.replaced_games(options.state_dir)
    date = dates.pc_date if world else dates.pi_date
    cabinet = Cabinet(config, host, store, loop, ThreadWorker, seed, date)
    cabinet.set_fault("config", boot.fault)
    cabinet.set_fault("storage", check_storage(options.state_dir))
    return cabinet, SimControl(world, cabinet) if world else None


def _open_world(options: Options, config: Config, seed: int, stack: AsyncExitStack) -> "World":
    if options.sim_socket:
        from rpi_games.sim.remote.client import RemoteCabinet

        remote = RemoteCabinet(options.sim_socket, asyncio.get_running_loop(), config)
        stack.callback(remote.close)
        return remote
    from rpi_games.sim.cabinet import SimCabinet

    state_path = options.state_dir / paths.SIMULATED_WORLD
    loop = asyncio.get_running_loop()
    return SimCabinet(config, loop, seed, time.sleep, state_path, wire_time=True)


def _begin_errands(cabinet: Cabinet, boot: BootConfig) -> None:
    if cabinet.config.alerts.webhook:
        from rpi_games.service.alerts import Alerts

        Alerts(cabinet, Errand("alerts"))
    if cabinet.config.backups.folder:
        from rpi_games.service.daily_backup import DailyBackup

        DailyBackup(cabinet, boot.path, Errand("backup"))


def _catch_up(clock: Clock) -> None:
    if quick_start.postponed:
        quick_start.postponed.pop()()
        clock.call_later(_CATCH_UP_S, _catch_up, clock)


def _announce(cabinet: Cabinet, options: Options) -> None:
    names = ", ".join(installed.title_of(name) for name in cabinet.stations)
    log.info(
        "%s is ready: %s", "The simulated cabinet" if options.simulated else "The cabinet", names
    )
    if not cabinet.saver.faults:
        log.info("Games are kept in %s", options.state_dir)
    if cabinet.page_url:
        log.info("Open %s", cabinet.page_url)
    systemd.notify("READY=1")
