"""A backup, a report and the CSV, each made by the command that an operator would type.

In a process of its own, a large record takes neither the service's memory nor its time.
"""

import asyncio
import logging
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from aiohttp import web

from rpi_games.core import paths
from rpi_games.core.messages import Message
from rpi_games.errors import Failure, harmless
from rpi_games.service.period import Period

log = logging.getLogger(__name__)

LIMIT_S, KEPT_S = 600, 120
ENDINGS = {"backup": ".zip", "report": "-report.json", "csv": "-statistics.csv"}
FAILED = Message("staff.download-failed", "The file could not be made: {reason}")
_PIECE_BYTES = 64 * 1024


class _Made(NamedTuple):
    name: str
    descriptor: int  # the file has no name any more, so not even a crash leaves it behind
    expiry: asyncio.TimerHandle


class Downloads:
    """It makes one at a time, and keeps the last of each kind for a short while."""

    def __init__(self) -> None:
        self._made: dict[str, _Made] = {}
        self._turn = asyncio.Lock()

    async def prepare(self, kind: str, stem: str, period: Period) -> None:
        async with self._turn:
            try:
                descriptor = await _make(kind, period)
            except OSError as error:
                raise Failure(FAILED(reason=error.strerror)) from None
        self._forget(kind)
        expiry = asyncio.get_running_loop().call_later(KEPT_S, self._forget, kind)
        self._made[kind] = _Made(stem + ENDINGS[kind], descriptor, expiry)

    async def send(self, request: web.Request, kind: str) -> web.StreamResponse:
        if (made := self._made.get(kind)) is None:
            raise web.HTTPNotFound
        size_bytes = os.fstat(made.descriptor).st_size
        response = web.StreamResponse(
            headers={
                "Content-Type": "application/octet-stream",
                "Content-Disposition": f'attachment; filename="{made.name}"',
                "Content-Length": str(size_bytes),
                "Cache-Control": "no-store",
            }
        )
        with open(os.dup(made.descriptor), "rb") as own:
            await response.prepare(request)
            for at in range(0, size_bytes, _PIECE_BYTES):
                await response.write(
                    await asyncio.to_thread(os.pread, own.fileno(), _PIECE_BYTES, at)
                )
        return response

    def _forget(self, kind: str) -> None:
        if made := self._made.pop(kind, None):
            made.expiry.cancel()
            os.close(made.descriptor)


async def _make(kind: str, period: Period) -> int:
    with tempfile.TemporaryDirectory(prefix="rpi-games-") as folder:
        path = Path(folder, "download")
        if kind == "csv":
            days = (f"--{key}={day}" for key, day in period.as_json().items() if day)
            with path.open("wb") as output:
                await _run(("stats", "--csv", *days), output)
        else:
            await _run((kind, str(path)), asyncio.subprocess.DEVNULL)
        return os.open(path, os.O_RDONLY)


async def _run(arguments: Sequence[str], output: BinaryIO | int) -> None:
    # As the package's launcher does: the service's home is its state folder, and no place for code.
    options = "-Ps" if sys.flags.no_user_site else "-P"
    child = await asyncio.create_subprocess_exec(
        *("nice", sys.executable, options, "-m", "rpi_games", *arguments),
        env=os.environ | {"RPI_GAMES_SOCKET": str(paths.socket_to_serve())},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=output,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, said = await asyncio.wait_for(child.communicate(), LIMIT_S)
    except TimeoutError:
        said = f"it took more than {LIMIT_S} s.".encode()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        reason = said.decode(errors="replace").strip().rpartition("\n")[2]
        reason = reason.removeprefix("rpi-games: ")[:300]
        log.warning("staff: %s failed: %s", arguments[0], harmless(reason))
        raise Failure(FAILED(reason=reason))
