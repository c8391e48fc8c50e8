"""Tunes through a sound card, whose small buffer is kept full from a thread."""

import errno
import threading
from collections import deque
from weakref import WeakKeyDictionary

from rpi_games.core.clock import Scope
from rpi_games.core.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Host, Pcm
from rpi_games.hardware.roles import Notes
from rpi_games.hardware.timers import Alarm
from rpi_games.parts.alsa.cards import BUFFER_S, Card, Chooser, failing, open_card
from rpi_games.parts.alsa.config import AlsaWiring
from rpi_games.parts.alsa.waves import FRAME_BYTES, RATE_HZ, Voice

_STEP_S = BUFFER_S / 4
_STALLED_STEPS = 50
_RETRY_S = 2.0
_CLOSING_STEPS = 15


class Feeder:
    """All that touches the card. The event loop only sets `card`, `tunes` and `try_card`."""

    def __init__(self, host: Host, awake_s: float) -> None:
        self.card: Card | None = None
        self.tunes: deque[tuple[Notes, int]] = deque(maxlen=1)
        self.try_card = False
        self.failure: Fault | None = None
        self._host = host
        self._awake_frames = round(awake_s * RATE_HZ)
        self._open: tuple[Card, Pcm] | None = None
        self._voice = Voice()
        self._buffer_frames = self._silent_frames = self._full_steps = 0

    def step(self) -> bool:
        """Whether another is due in a moment."""
        card = self.card
        if self._open and self._open[0] != card:
            self._let_go()
        if card is None:
            self.tunes.clear()
            return False
        try:
            if self.tunes:
                self._voice.sing(*self.tunes.pop())
            if not self._open and (self._voice or self.try_card):
                self._take(card)
            if self._open:
                self._feed(self._open[1])
        except (OSError, PartDown) as error:
            self.failure = (error if isinstance(error, PartDown) else failing(card, error)).fault
            self._let_go()
        return self._open is not None

    def finish(self) -> None:
        """Blocks until the note under way has faded."""
        self._awake_frames, self.try_card = 0, False
        self.tunes.append(((), 0))
        for _ in range(_CLOSING_STEPS):
            if not self.step():
                break
            self._host.sleep(_STEP_S)
        self._let_go()

    def _take(self, card: Card) -> None:
        self.try_card = False
        self._open = card, open_card(self._host, card)
        self._buffer_frames, self._full_steps = self._open[1].room(), 0
        # A card that is only tried is let go at once, unless it has to show that it plays again.
        self._silent_frames = self._awake_frames + self._buffer_frames

    def _feed(self, pcm: Pcm) -> None:
        # Silence pushes the last note through the buffer, and then keeps the speaker awake.
        rested = self._silent_frames >= self._awake_frames + self._buffer_frames
        if rested and not (self._voice or self.failure):
            self._let_go()
            return
        try:
            self._fill(pcm)
        except BrokenPipeError:  # we came too late, and it ran dry
            pcm.prepare()
            self._voice.start_from_silence()
            self._fill(pcm)

    def _fill(self, pcm: Pcm) -> None:
        room = pcm.room()
        sound = self._voice.peek(room)
        taken = pcm.write(sound.ljust(room * FRAME_BYTES, b"\0")) if room else 0
        self._voice.sent(taken)
        silent = max(taken - len(sound) // FRAME_BYTES, 0)
        self._silent_frames = silent if sound else self._silent_frames + silent
        if taken and self._full_steps:
            self.failure = None  # it has made room, so it plays
        self._full_steps = 1 if taken else self._full_steps + 1
        if self._full_steps > _STALLED_STEPS:
            raise OSError(errno.ETIMEDOUT, "it has stopped taking samples")

    def _let_go(self) -> None:
        opened, self._open, self._voice = self._open, None, Voice()
        if opened:
            opened[1].close()


class _OnThread:
    """Opening a card blocks, and a slow turn of the event loop would let its buffer run dry."""

    def __init__(self, feeder: Feeder, clock: Scope) -> None:
        self._feeder, self._clock = feeder, clock
        self._woken, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self._closing = True
        self.wake()
        self._thread.join(1)

    def _run(self) -> None:
        try:
            while not self._closing:
                self._woken.wait(_STEP_S if self._feeder.step() else None)
                self._woken.clear()
            self._feeder.finish()
        except Exception as error:
            self._clock.call_soon_threadsafe(_raise, error)


def _raise(error: Exception) -> None:
    raise error


class _OnLoop:
    """For a simulated card, which plays by the loop's clock."""

    def __init__(self, feeder: Feeder, clock: Scope) -> None:
        self._feeder, self._alarm = feeder, Alarm(clock)

    def wake(self) -> None:
        if self._feeder.step():
            self._alarm.set(_STEP_S, self.wake)

    def close(self) -> None:
        self._alarm.cancel()
        self._feeder.finish()


class CardTones:
    def __init__(self, hardware: Hardware, table: AlsaWiring, clock: Scope) -> None:
        self._chooser, self._clock = Chooser(hardware, table), clock
        self._feeder = Feeder(hardware.host, table.awake_s)
        self._worker = (_OnThread if hardware.host.real_time else _OnLoop)(self._feeder, clock)
        self._tried_s = 0.0
        self._hardware = hardware
        running[hardware] = self

    def check(self) -> None:
        self.card()

    def card(self) -> Card:
        """The one that plays. A new or failed one is tried meanwhile, for the next call to tell."""
        feeder, now_s = self._feeder, self._clock.time()
        try:
            card = self._chooser.choose()
        except PartDown:
            if feeder.card:
                feeder.card = None
                self._worker.wake()
            raise
        if card != feeder.card or (feeder.failure and now_s - self._tried_s >= _RETRY_S):
            if card != feeder.card:
                feeder.failure = None
            feeder.card, feeder.try_card, self._tried_s = card, True, now_s
            self._worker.wake()
        if failure := feeder.failure:
            raise PartDown(failure)
        return card

    def play(self, notes: Notes, volume: int = 100) -> None:
        if not self._feeder.failure:
            self._feeder.tunes.append((notes, volume))
            self._worker.wake()

    def close(self) -> None:
        running.pop(self._hardware, None)
        self._worker.close()


# For `doctor`, which can neither wait for a card nor open one that a panel holds.
running: WeakKeyDictionary[Hardware, CardTones] = WeakKeyDictionary()
