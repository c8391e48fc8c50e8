"""/staff is there only while a password is set. Until then none of it is imported."""

import asyncio
import logging
from typing import TYPE_CHECKING

from aiohttp import web

from rpi_games.core import paths
from rpi_games.core.messages import Message
from rpi_games.errors import Failure
from rpi_games.service.cabinet import Cabinet
from rpi_games.web.exhibits import Exhibits

if TYPE_CHECKING:
    from rpi_games.web.staff.site import StaffSite

log = logging.getLogger(__name__)

_LIMIT_BYTES = 512
UNUSABLE = Message(
    "staff.password-unusable",
    "The stored password cannot be read. Set it again with `rpi-games staff-password`.",
)


class StaffDoor:
    def __init__(self, cabinet: Cabinet, exhibits: Exhibits) -> None:
        self._cabinet, self._exhibits = cabinet, exhibits
        self._stored: bytes | None = None
        self._site: StaffSite | None = None
        self._looking = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [web.route("*", it, self._knock) for it in ("/staff", "/staff/{rest:.*}")]

    async def _knock(self, request: web.Request) -> web.StreamResponse:
        """Each request looks at the file, so a new password ends every session at once."""
        async with self._looking:
            stored = await asyncio.to_thread(self._read)
            if stored != self._stored:
                if self._site:
                    log.info("staff: the password was changed or removed, so all are signed out")
                self._site, self._stored = await asyncio.to_thread(self._build, stored), stored
        if stored is None:
            raise web.HTTPNotFound
        if self._site is None:
            raise Failure(UNUSABLE)
        return await self._site.answer(request)

    def _read(self) -> bytes | None:
        try:
            with (self._cabinet.state_dir / paths.STAFF_PASSWORD).open("rb") as file:
                return file.read(_LIMIT_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return b""

    def _build(self, stored: bytes | None) -> "StaffSite | None":
        if stored is None:
            return None
        from rpi_games.service.staff_password import Hashed
        from rpi_games.web.staff.site import StaffSite

        try:
            password = Hashed.parse(stored)
        except ValueError:
            log.error("staff: %r", UNUSABLE)
            return None
        return StaffSite(self._cabinet, self._exhibits, password)
