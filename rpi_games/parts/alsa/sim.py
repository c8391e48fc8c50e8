"""A sound card that plays by the clock, and an ear that hears its pitch and its clicks."""

import errno
import itertools
import struct
from collections.abc import Mapping

from rpi_games.parts.alsa.config import WORDS, AlsaWiring
from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi import pcm
from rpi_games.sim.pi.nodes import Node, NodeFile
from rpi_games.sim.wires import Wires

# Each one's usual name, its driver and its title.
_KINDS = {
    "usb": ("Device", "USB-Audio", "USB Audio Device"),
    "hdmi": ("vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0"),
    "jack": ("Headphones", "bcm2835_headpho", "bcm2835 Headphones"),
}
_RATES_HZ = (44_100, 48_000)
_EAR_FRAMES = 400
_DENIED = "pi.audio-denied"


class Stream(NodeFile):
    """As in ALSA, it starts when its buffer is full, and stops for good when that runs dry."""

    def __init__(self, card: "SimCard") -> None:
        self._card, self._env = card, card.env
        self._rate_hz = self._size = 0
        self.gone = False
        self._prepare()

    def _prepare(self) -> None:
        self._queue: list[int] = []  # of the left channel
        self._before = [0] * _EAR_FRAMES  # the last that were written
        self._played_to_s: float | None = None
        self.dry = False

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        if request == pcm.DROP:
            if any(self.to_come()) and not (self.gone or self._card.has("stalled")):
                self._env.breach("ALSA: closed in the middle of a tone, which clicks")
            return b""
        if self.gone:
            raise refusal(errno.ENODEV, "")
        if request == pcm.ROOM:
            return self._room().to_bytes(4, "little")
        if request == pcm.SET_UP and isinstance(argument, bytes):
            self._rate_hz, self._size = pcm.NUMBERS.unpack(argument)
            if self._rate_hz not in _RATES_HZ:
                self._env.refuse(f"ALSA: few cards play at {self._rate_hz} Hz")
            self._card.hold(self)
        self._prepare()
        return b""

    def write_at(self, offset: int, data: bytes) -> None:
        if self.gone:
            raise refusal(errno.ENODEV, "")
        if len(data) % 4 or len(data) // 4 > self._room():
            self._env.refuse(f"ALSA: {len(data)} bytes, with room for {self._room()} frames")
        levels = list(struct.unpack(f"<{len(data) // 2}h", data)[::2])
        self._listen(self._before + levels)
        self._queue += levels
        self._before = (self._before + levels)[-_EAR_FRAMES:]
        if self._played_to_s is None and len(self._queue) == self._size:
            self._played_to_s = self._env.clock.time()
        self._card.announce()

    def close(self) -> None:
        if self._card.stream is self:
            self._card.stream = None
            self._card.announce()

    def to_come(self) -> list[int]:
        if self._played_to_s is not None:
            played = int((self._env.clock.time() - self._played_to_s) * self._rate_hz)
            self._played_to_s += played / self._rate_hz
            if not self._card.has("stalled"):
                del self._queue[:played]
                self.dry |= not self._queue
        return [] if self.dry else self._queue

    def _room(self) -> int:
        queued = len(self.to_come())
        if self.dry:
            raise refusal(errno.EPIPE, "")
        return self._size - queued

    def _listen(self, levels: list[int]) -> None:
        """A click is a bend in the wave, large for its loudness and for the bends before it."""
        if not (loudest := max(map(abs, levels)) if any(levels) else 0):
            return
        bends = [
            abs(a - 2 * b + c) for a, b, c in zip(levels, levels[1:], levels[2:], strict=False)
        ]
        large = max(loudest / 8, 50)
        for at in range(_EAR_FRAMES - 2, len(bends)):
            if bends[at] > large and bends[at] > 3 * max(bends[at - 100 : at]):
                self._env.breach(f"ALSA: a click, from {levels[at + 1]} to {levels[at + 2]}")

    @property
    def hz(self) -> float:
        if self._played_to_s is None or self._card.has("stalled"):
            return 0
        pairs = enumerate(itertools.pairwise(self.to_come()[:_EAR_FRAMES]))
        rises = [at + a / (a - b) for at, (a, b) in pairs if a < 0 <= b]
        return round(self._rate_hz * (len(rises) - 1) / (rises[-1] - rises[0])) if rises[1:] else 0


class SimCard(Node):
    STEM = pcm.STEM

    def __init__(self, env: Environment, machine: str, output: str, name: str | None) -> None:
        self.env, self._machine, self.output = env, machine, output
        usual, self._driver, self._title = _KINDS[output]
        self.name = name or usual
        self.number: int | None = None  # while it is plugged in
        self.connected = True  # to a screen, if it is an HDMI socket
        self.neighbours = [self]
        self.stream: Stream | None = None
        self._announced_hz = 0.0

    def has(self, fault: str) -> bool:
        return f"{self._machine}.sound-card-{fault}" in self.env.faults

    def open(self, path: str) -> Stream:
        if _DENIED in self.env.faults:
            raise refusal(errno.EACCES, path)
        return Stream(self)

    def hold(self, stream: Stream) -> None:
        if not self.connected:
            raise refusal(errno.ENODEV, "")
        if self.stream or self.has("busy"):
            raise refusal(errno.EBUSY, "")
        self.stream = stream

    def lose_stream(self) -> None:
        if stream := self.stream:
            stream.gone = True
            stream.close()

    def files(self, number: int) -> Mapping[str, str]:
        rows = (
            f"{it.number:2} [{it.name:15}]: {it._driver} - {it._title}\n{'':22}{it._title}\n"
            for it in self.neighbours
            if it.number is not None
        )
        files = {"/proc/asound/cards": "".join(rows), f"/proc/asound/card{number}/pcm0p/info": ""}
        if self.output == "hdmi":
            status = f"/sys/class/drm/card1-HDMI-A-{1 + self.name.endswith('1')}/status"
            files[status] = "connected\n" if self.connected else "disconnected\n"
        return files

    @property
    def hz(self) -> float:
        return self.stream.hz if self.stream else 0

    def announce(self) -> None:
        if self.env.on_change and (hz := self.hz) != self._announced_hz:
            self._announced_hz = hz
            self.env.changed()


def plug_in(wires: Wires, machine: str, table: AlsaWiring) -> SimCard:
    """The card that the config asks for. An empty HDMI socket comes first, as a decoy."""
    env, missing = wires.env, f"{machine}.sound-card-missing"
    name = None if table.card in WORDS else table.card
    card = SimCard(env, machine, table.output or "usb", name)
    decoy = SimCard(env, "", "hdmi", "vc4hdmi0" if card.name != "vc4hdmi0" else "vc4hdmi1")
    decoy.number, decoy.connected = 0, False
    decoy.neighbours = card.neighbours = [decoy, card]
    wires.nodes.plug(decoy)
    numbers = itertools.cycle((1, 2))  # it comes back under another

    def replug() -> None:
        card.lose_stream()
        card.connected = missing not in env.faults
        if card.output == "hdmi" and card.number:  # the socket's card stays
            return
        card.number = next(numbers) if card.connected else None
        wires.nodes.unplug(card)
        if card.number:
            wires.nodes.plug(card, card.number)

    def run_dry() -> None:
        if card.stream:
            card.stream.dry = True

    replug()
    env.offer(missing, "The speaker, or the screen that it is in, is unplugged.", replug)
    env.offer(f"{machine}.sound-card-busy", "Another program has the sound card.", card.lose_stream)
    env.offer(f"{machine}.sound-card-stalled", "The sound card hangs, and takes no more samples.")
    env.offer_accident(f"{machine}.sound-underrun", "The card's buffer runs dry, once.", run_dry)
    env.offer(_DENIED, "The service's user is not in the group audio.", card.lose_stream)
    return card
