"""The flight recorder: each machine's recent events, enough to replay them exactly.

A recording is a few reels of JSON lines. A reel begins with a copy of the whole machine. Each
further line is an event and a checksum of what the machine did with it. The reels live in memory
and reach the disk only with a save that is due anyway, so an idle cabinet writes nothing.

A recording is sent to strangers, so it holds no secret. A stand-in takes the place of a secret
setting, and while the machine asks for one nothing is recorded: a new reel begins afterwards.
"""

import json
import re
import zlib
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rpi_games import __version__
from rpi_games.core.effects import Effect
from rpi_games.core.events import Event, SettingChanged
from rpi_games.core.machine import Machine, Status
from rpi_games.core.messages import Message
from rpi_games.core.plain import as_text
from rpi_games.errors import BadInput, Failure
from rpi_games.service.database import Changes

REEL_BYTES = 64 * 1024
LIMIT_BYTES = 512 * 1024  # for each machine
VERSION = 4
_WHOLE = re.compile(r"\.0\b")


def checksum(effects: list[Effect], status: Status) -> int:
    """Over values alone: renaming a class or a field, or rewording a message, changes none."""
    shown = (status.position, status.turn, status.result, status.prompt, status.lamps, status.page)
    # 2 and 2.0 are one number, and a copy of a machine may hold either.
    return zlib.crc32(_WHOLE.sub("", json.dumps((effects, shown), default=_values)).encode())


def _values(value: Any) -> object:
    """Defaults at the end are left out, so that a dataclass can gain a field there."""
    if isinstance(value, Message):
        return value.id
    kept = list(fields(value))
    while kept and getattr(value, kept[-1].name) == kept[-1].default:
        kept.pop()
    return [getattr(value, "tag", ""), *(getattr(value, it.name) for it in kept)]


def outcome_of(error: BaseException) -> str:
    """Stands in for the checksum of a step in which the machine raised."""
    return "refused" if isinstance(error, BadInput | Failure) else "error"


@dataclass
class _Reel:
    lines: list[str] = field(default_factory=list)
    size_bytes: int = 0
    event_bytes: int = 0  # without the copy of the machine, which many taunts make large
    saved_lines: int = 0


class Recorder:
    def __init__(self, machine_name: str, stored: Changes, secrets: Mapping[str, str]) -> None:
        self._name = machine_name
        self._secrets = secrets
        self._deaf_to: Machine[Any] | None = None  # while that machine asks for a secret
        self._reels: dict[int, _Reel] = {}
        self._size_bytes = 0
        self._machine: Machine[Any] | None = None
        for name, number, text in stored.recording:
            if name == machine_name:
                self._reels.setdefault(number, _Reel())
                self._append(text)
        for reel in self._reels.values():
            reel.saved_lines = len(reel.lines)

    def before(self, machine: Machine[Any], self_test: bool) -> None:
        """Call before each event, so that a new reel can begin."""
        if machine is self._deaf_to:
            return
        self._deaf_to = None
        if machine is not self._machine or self._newest.event_bytes > REEL_BYTES:
            self._machine = machine
            self._reels[max(self._reels, default=0) + 1] = _Reel()
            state = as_text(self._without_secrets(machine))
            head = (
                f'"version":{VERSION},"release":"{__version__}","self_test":{json.dumps(self_test)}'
            )
            self._append(f'{{{head},"state":{state}}}')

    def after(self, event: Event, outcome: int | str, prompt: str | None = None) -> None:
        """`prompt` is what the machine now asks for."""
        if self._deaf_to is None:
            if isinstance(event, SettingChanged) and event.value.strip():
                event = replace(event, value=self._secrets.get(event.key, event.value))
            self._append(f'["{event.tag}",{as_text(event)},{json.dumps(outcome)}]')
            if prompt in self._secrets:
                self._deaf_to, self._machine = self._machine, None
        elif prompt not in self._secrets and isinstance(outcome, int):
            self._deaf_to = None

    def unsaved(self, changes: Changes) -> None:
        """Adds to a save the lines that have not been in one."""
        for number, reel in self._reels.items():
            if fresh := reel.lines[reel.saved_lines :]:
                changes.recording.append((self._name, number, "\n".join(fresh)))
                changes.oldest_reels[self._name] = min(self._reels)
                reel.saved_lines = len(reel.lines)

    def reels(self) -> list[str]:
        return ["\n".join(reel.lines) for reel in self._reels.values()]

    def _without_secrets(self, machine: Machine[Any]) -> Machine[Any]:
        hidden = copy(machine)
        for key, stand_in in self._secrets.items():
            if machine.settings.setting(key).value:
                hidden.settings = hidden.settings.with_setting(key, stand_in)
        return hidden

    @property
    def _newest(self) -> _Reel:
        return next(reversed(self._reels.values()))

    def _append(self, line: str) -> None:
        size_bytes = len(line.encode()) + 1
        if self._newest.lines:
            self._newest.event_bytes += size_bytes
        self._newest.lines.append(line)
        self._newest.size_bytes += size_bytes
        self._size_bytes += size_bytes
        while self._size_bytes > LIMIT_BYTES and len(self._reels) > 1:
            self._size_bytes -= self._reels.pop(min(self._reels)).size_bytes
