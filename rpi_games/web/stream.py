"""The event stream. Each change is spelt once in each language, and nobody is ever waited for."""

import asyncio
import base64
import json
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from rpi_games.core.messages import Message
from rpi_games.errors import Failure
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.sim_control import SimControl
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.state import StateJson, state_of
from rpi_games.web.viewer import Viewer, viewer_of

MOST_WATCHERS = 250
STALL_S = 5.0  # a watcher that takes nothing for this long is dropped
PING_S = 10.0
_CATCH_UP_S = 0.1
_LEAST_PAUSE_S, _MOST_PAUSE_S = 0.005, 0.1
_SCREEN_PAUSE_S = 0.05
_KERNEL_BUFFER = 32_768  # left to itself, the kernel would queue megabytes of stale states
_NEVER_WAITS = 1 << 22  # aiohttp waits for a reader only past this many bytes
CROWDED = Message(
    "web.crowded",
    "{count} is watching already. Try again in a moment.",
    "{count} are watching already. Try again in a moment.",
)


@dataclass(eq=False)
class _Watcher:
    request: web.Request
    viewer: Viewer
    response: web.StreamResponse
    transport: asyncio.Transport
    wants_screen: bool
    has: tuple[bytes, bytes] = (b"", b"")  # its last state and picture
    fed_s: float = 0.0
    stalled_s: float | None = None
    gone: asyncio.Event = field(default_factory=asyncio.Event)


class Stream:
    def __init__(
        self, cabinet: Cabinet, sim_control: SimControl | None, exhibits: Exhibits
    ) -> None:
        self.watchers: set[_Watcher] = set()
        self.dropped = 0
        self._cabinet, self._sim_control, self._exhibits = cabinet, sim_control, exhibits
        self._now = asyncio.get_running_loop().time
        self._states: dict[str, bytes] = {}  # the latest event, by language
        self._screen = b""
        self._changed, self._due, self._repainted = (asyncio.Event() for _ in range(3))
        self._screen_version: object = None
        self._languages = cabinet.languages  # that each watcher's was chosen from

    def state(self, request: web.Request) -> StateJson:
        return self._state_for(viewer_of(request, self._cabinet.languages))

    def _state_for(self, viewer: Viewer) -> StateJson:
        return state_of(self._cabinet, self._sim_control, self._exhibits, viewer)

    async def watch(self, request: web.Request) -> web.StreamResponse:
        if len(self.watchers) >= MOST_WATCHERS or (transport := request.transport) is None:
            raise Failure(CROWDED(count=MOST_WATCHERS))
        link = transport.get_extra_info("socket")
        link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
        transport.set_write_buffer_limits(_NEVER_WAITS)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        response.force_close()
        await response.prepare(request)
        viewer = viewer_of(request, self._cabinet.languages)
        watcher = _Watcher(request, viewer, response, transport, "screen" in request.query)
        self.watchers.add(watcher)
        self._note_change()
        try:
            await watcher.gone.wait()
        finally:
            self.watchers.discard(watcher)
            if not self.watchers:
                self._states, self._screen, self._screen_version = {}, b"", None
        return response

    async def broadcast(self) -> None:
        """Until it is cancelled."""
        sources = [self._cabinet.listeners]
        sources += [self._sim_control.world.on_change] if self._sim_control else []
        for listeners in sources:
            listeners.append(self._note_change)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._send_rounds())
                if self._sim_control:
                    tasks.create_task(self._follow_screen(self._sim_control))
        finally:
            for listeners in sources:
                listeners.remove(self._note_change)
            for watcher in self.watchers:
                watcher.gone.set()

    def _note_change(self) -> None:
        if self.watchers:
            self._changed.set()
            self._due.set()

    async def _send_rounds(self) -> None:
        while True:
            behind = any(it.stalled_s is not None for it in self.watchers)
            patience_s = _CATCH_UP_S if behind else PING_S / 2 if self.watchers else None
            with suppress(TimeoutError):
                async with asyncio.timeout(patience_s):
                    await self._due.wait()
            self._due.clear()
            started_s = time.thread_time()
            if self._changed.is_set():
                self._changed.clear()
                await self._read_states()
            for watcher in list(self.watchers):
                await self._feed(watcher)
                await asyncio.sleep(0)  # an input or a lamp waits for one write at most
            # The more a round costs, the fewer there are.
            cost_s = time.thread_time() - started_s
            await asyncio.sleep(min(_LEAST_PAUSE_S + 3 * cost_s, _MOST_PAUSE_S))

    async def _read_states(self) -> None:
        if self._languages is not self._cabinet.languages:
            self._languages = self._cabinet.languages
            for watcher in self.watchers:
                watcher.viewer = viewer_of(watcher.request, self._languages)
        # A state that nobody was watching would be stale for the next who comes.
        viewers = {it.viewer.language: it.viewer for it in self.watchers}
        self._states = {code: it for code, it in self._states.items() if code in viewers}
        for viewer in viewers.values():
            self._read_state(viewer)
            await asyncio.sleep(0)

    def _read_state(self, viewer: Viewer) -> None:
        state = self._state_for(viewer)
        version = (state["scene"] or {}).pop("screen_version", None)
        self._states[viewer.language] = _event("state", json.dumps(state, separators=(",", ":")))
        if version != self._screen_version and any(it.wants_screen for it in self.watchers):
            self._screen_version = version
            self._repainted.set()

    async def _follow_screen(self, sim_control: SimControl) -> None:
        while await self._repainted.wait():
            self._repainted.clear()
            png = await sim_control.screenshot_png()
            self._screen = _event("screen", base64.b64encode(png).decode())
            self._due.set()
            await asyncio.sleep(_SCREEN_PAUSE_S)

    async def _feed(self, watcher: _Watcher) -> None:
        """One that is behind misses what came between, so it never has more than one backlog."""
        now_s = self._now()
        if watcher.transport.get_write_buffer_size():
            watcher.stalled_s = watcher.stalled_s or now_s
            if now_s - watcher.stalled_s > STALL_S:
                self.dropped += 1
                self.watchers.discard(watcher)
                watcher.transport.abort()
            return
        watcher.stalled_s = None
        state = self._states.get(watcher.viewer.language, b"")
        news = (state, self._screen if state and watcher.wants_screen else b"")
        events = [new for new, had in zip(news, watcher.has, strict=True) if new and new != had]
        if events or (state and now_s - watcher.fed_s > PING_S):
            watcher.has, watcher.fed_s = news, now_s
            with suppress(ConnectionError):
                await watcher.response.write(b"".join(events) or _event("ping", "{}"))


def _event(kind: str, data: str) -> bytes:
    return f"event: {kind}\ndata: {data}\n\n".encode()
