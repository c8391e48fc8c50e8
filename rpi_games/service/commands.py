"""What the control socket can be asked. Each method of Commands with `@command` is a request."""

import asyncio
import base64
import inspect
import os
import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import NonNegativeInt, ValidationError, validate_call

from rpi_games.config.settings import Settable
from rpi_games.core.plain import Json, load
from rpi_games.core.protocol import (
    BoardJson,
    BoardsJson,
    MachineJson,
    RecordingJson,
    SettingJson,
    StatusJson,
)
from rpi_games.core.spelling import unknown
from rpi_games.diagnose.findings import Finding
from rpi_games.errors import BadInput, Failure
from rpi_games.service import restore
from rpi_games.service.boot_config import BootConfig
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.service.store import Store
from rpi_games.service.waiting import wait_while

T = TypeVar("T")

_COMMANDS: dict[str, Callable[..., Any]] = {}
# Built at a request's first use, and so not at the start.
_validating: Callable[[Any], Callable[..., Any]] = cache(validate_call)


def command(method: Callable[..., T]) -> Callable[..., T]:
    """Its name, with hyphens, is the request's; its parameters are the request's other keys."""
    _COMMANDS[method.__name__.replace("_", "-")] = method
    return method


class Commands:
    def __init__(
        self,
        cabinet: Cabinet,
        boot: BootConfig,
        sim_control: SimControl | None,
        restart: Callable[[], None],
    ) -> None:
        self._cabinet = cabinet
        self._boot = boot
        self._sim_control = sim_control
        self._restart = restart

    async def handle(self, request: Json) -> Any:
        name = request.pop("command")
        if name not in _COMMANDS:
            raise BadInput(unknown("request", name, _COMMANDS))
        try:
            answer = _validating(_COMMANDS[name])(self, **request)
            return await answer if inspect.isawaitable(answer) else answer
        except ValidationError as error:
            finding = error.errors()[0]
            raise BadInput(f"{name}: {finding['loc'][0]}: {finding['msg']}.") from None

    @command
    def status(self) -> StatusJson:
        cabinet = self._cabinet
        return {**cabinet.status(), "simulated": bool(self._sim_control), "page": cabinet.page_url}

    @command
    def boards(self, colour: bool) -> BoardsJson:
        """The status with each board drawn, so that `status` need not load any machine."""
        status = self.status()
        boards = {}
        for name, station in self._cabinet.stations.items():
            try:
                view = station.spec.terminal()
                lines = load(list[str], view.status_board(status["machines"][name], colour))
                people = view.two_people()
            except (Exception, SystemExit) as error:
                lines = textwrap.wrap(f"Its board cannot be drawn: {error!r:.100}", 24)
                people = {}
            boards[name] = BoardJson(title=station.spec.title, lines=lines, people=people)
        return {"status": status, "boards": boards}

    @command
    def places(self) -> dict[str, str | None]:
        config = str(self._boot.path) if self._boot.path else None
        return {"state_dir": str(self._cabinet.state_dir), "config": config}

    @command
    def settings(self, machine: str | None = None) -> list[SettingJson]:
        names = [machine] if machine else [*self._cabinet.stations, "cabinet"]
        return [self._setting(it, key) for it in names for key in self._table(it).settings()]

    @command
    async def set(self, machine: str, key: str, value: str | None = None) -> SettingJson:
        """`machine` may be `cabinet` too."""
        if value is not None:
            cabinet = self._cabinet
            owner = cabinet if machine.lower() == "cabinet" else cabinet.station(machine)
            owner.change_setting(key, value)
            await self._saved()
        return self._setting(machine, key)

    @command
    async def tell(self, machine: str, name: str, arguments: Json | None = None) -> MachineJson:
        """Hands a machine a Command, such as `new`, and answers with its status."""
        station = self._cabinet.station(machine)
        station.command(name, arguments or {})
        await self._saved()
        return station.as_json()

    @command
    async def close(self, machine: str) -> MachineJson:
        self._cabinet.close_machine(machine)
        await self._saved()
        return self._cabinet.station(machine).as_json()

    @command
    async def open(self, machine: str) -> MachineJson:
        self._cabinet.open_machine(machine)
        await self._saved()
        return self._cabinet.station(machine).as_json()

    @command
    async def selftest(self, machine: str, on: bool = True) -> MachineJson:
        station = self._cabinet.station(machine)
        station.restart(self_test=on)
        await self._saved()
        return station.as_json()

    @command
    def doctor(self) -> list[Finding]:
        from rpi_games.diagnose.doctor import examine  # not at the start, which it would slow

        cabinet = self._cabinet
        # The checks go to the panels' parts themselves, and say more.
        of_parts = {it for station in cabinet.stations.values() for it in station.part_faults}
        known = [(machine, it) for machine, it in cabinet.faults() if it not in of_parts]
        return examine(cabinet.config, cabinet.host, cabinet.hardware, known, cabinet.health)

    @command
    async def timing(self) -> object:
        from rpi_games.service.timing import time_cabinet

        return await time_cabinet(self._cabinet.hardware, self._cabinet.state_dir)

    @command
    async def park(self) -> list[str]:
        """Answers with whatever keeps the servos out of reach."""
        stations = self._cabinet.stations.values()
        for station in stations:
            station.park()
        await wait_while(lambda: self._cabinet.moving)
        panels = (station.runner.panel for station in stations if station.runner)
        return [str(fault.message) for panel in panels for fault in panel.parking_faults()]

    @command
    async def acknowledge(self) -> list[str]:
        self._cabinet.health.acknowledge()
        return await self._with_store(Store.acknowledge)

    @command
    async def test_alert(self) -> None:
        from rpi_games.service.alerts import send_trial

        await send_trial(self._cabinet)

    @command
    def recording(self) -> RecordingJson:
        stations = self._cabinet.stations
        return {
            "config": self._boot.text,
            "recent_faults": self._cabinet.fault_log.recent(),
            "recording": {name: it.store.recorder.reels() for name, it in stations.items()},
        }

    @command
    async def flush(self) -> None:
        """Commits the counts that wait for the next save, before a client reads the database."""
        self._cabinet.flush()
        await self._with_store(Store.catch_up)

    @command
    async def unsaved(self) -> Json:
        """What a full or read-only card has not taken, for a client to add to what it reads."""
        return (await self._with_store(Store.unsaved)).as_json()

    @command
    async def upload(self, offset: NonNegativeInt, data: str) -> None:
        """A piece of a backup, in base64. The client may not write in the state folder itself."""

        def append(upload: Path) -> None:
            with upload.open("r+b" if offset else "wb") as file:
                if offset != file.seek(0, os.SEEK_END):
                    raise Failure("another restore is under way. Wait for it to end.")
                file.write(base64.b64decode(data))

        await self._with_upload(append)

    @command
    async def stage_restore(self, plan: list[tuple[str, str]], name: str) -> None:
        """Checks and unpacks what was uploaded. `restore.py` says when that takes effect."""

        def stage(upload: Path) -> None:
            restore.stage(upload.parent, upload, plan, name)
            upload.unlink()

        await self._with_upload(stage)

    @command
    def restart(self) -> None:
        self._restart()

    @command
    async def sim(self, action: str, arguments: Json | None = None) -> Any:
        if self._sim_control is None:
            raise Failure("this cabinet is real. `sim` needs a service started with --sim.")
        return await self._sim_control.perform(action, arguments or {})

    def _table(self, name: str) -> Settable:
        if name.lower() == "cabinet":
            return self._cabinet.settings
        return self._cabinet.station(name).store.settings

    def _setting(self, name: str, key: str) -> SettingJson:
        it = self._table(name).setting(key)
        key = f"{name.lower()}.{it.key}"
        return {"key": key, "value": it.value, "choices": it.choices, "description": it.description}

    async def _with_upload(self, job: Callable[[Path], None]) -> None:
        """On no writer's thread, since play and its saves go on meanwhile."""
        upload = self._cabinet.state_dir / restore.UPLOAD
        try:
            await asyncio.to_thread(job, upload)
        except (OSError, ValueError) as error:
            with suppress(OSError):
                upload.unlink()
            if isinstance(error, ValueError):
                raise BadInput(str(error)) from None
            raise Failure(
                f"cannot write in {upload.parent}: {error.strerror}. Nothing was changed. "
                "Free some space or check the card, and restore again."
            ) from None

    async def _saved(self) -> None:
        await self._with_store(lambda store: None)

    async def _with_store(self, job: Callable[[Store], T]) -> T:
        """Runs on a writer's thread, after every save that is under way."""
        outcome: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

        def guarded(store: Store) -> Any:
            try:
                return job(store)
            except OSError as error:
                return Failure(f"cannot write in {store.folder}: {error.strerror}. Check the card.")

        def done(value: Any) -> None:
            if not outcome.cancelled():
                outcome.set_result(value)

        saver = self._cabinet.saver
        saver.after_all(lambda: saver.use(guarded, done))
        value: T = await outcome
        if isinstance(value, Exception):
            raise value
        return value
