"""Which sound cards there are, which one to play through, and how it is opened."""

import re
from contextlib import suppress
from dataclasses import dataclass

from rpi_games.hardware.buses import device_down
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Files, Host, Pcm
from rpi_games.parts.alsa.config import WORDS, AlsaWiring, Output, output_of
from rpi_games.parts.alsa.faults import ALSA_MISSING, CARD_FAILS, CARD_MISSING, NO_CARD
from rpi_games.parts.alsa.waves import RATE_HZ

# A new tune is heard this late, and the thread may be held up for nearly as long.
BUFFER_S = 0.08
_CONNECTORS = "/sys/class/drm"
# Nobody plugs in a speaker or fits a board by chance, whereas many screens are mute.
_LIKELIEST_FIRST = ("usb", None, "hdmi", "jack")
_NO_SPEAKERS = ("Dummy", "Loopback")  # drivers


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    title: str
    output: Output | None  # None for a board on the header

    @property
    def rank(self) -> int:
        return _LIKELIEST_FIRST.index(self.output)


def cards(files: Files) -> list[Card]:
    """Those that have somewhere to play: no HDMI socket that is empty, and no microphone."""
    try:
        text = files.read("/proc/asound/cards")
    except OSError:  # until the first card, the kernel may have no sound driver
        return []
    found = (
        Card(int(number), name, title, "usb" if driver == "USB-Audio" else output_of(name))
        for number, name, driver, title in re.findall(
            r"(?m)^ *(\d+) \[(\S+) *\]: (.*?) - (.*)", text
        )
        if driver not in _NO_SPEAKERS
    )
    return [it for it in found if _can_play(files, it)]


def _can_play(files: Files, card: Card) -> bool:
    with suppress(OSError):
        if card.output != "hdmi":
            streams = files.names(f"/proc/asound/card{card.number}")
            return any(re.fullmatch(r"pcm\d+p", it) for it in streams)
        socket = "-HDMI-A-2" if card.name.endswith("1") else "-HDMI-A-1"
        for name in files.names(_CONNECTORS):
            if name.endswith(socket):
                return files.read(f"{_CONNECTORS}/{name}/status").strip() == "connected"
    return False


class Chooser:
    """It moves on to a likelier card, but never back to a lesser one: that is a fault."""

    def __init__(self, hardware: Hardware, table: AlsaWiring) -> None:
        self._files = hardware.host.files
        self._wanted = table.card
        self._jack_is_free = not hardware.config.pwm_pins()
        self._last: Card | None = None

    def choose(self) -> Card:
        last = self._last
        fit = [it for it in cards(self._files) if self._fits(it)]
        best = min(fit, key=lambda it: (it.rank, it != last), default=None)
        if last and not (best and best.rank <= last.rank):
            raise PartDown(CARD_MISSING(last.name))
        if best is None:
            raise PartDown((NO_CARD if self._wanted == "auto" else CARD_MISSING)(self._wanted))
        self._last = best
        return best

    def _fits(self, card: Card) -> bool:
        if self._wanted == "auto":
            return card.output != "jack" or self._jack_is_free
        if self._wanted in WORDS:
            return card.output == self._wanted
        return card.name.lower() == self._wanted.lower()


def open_card(host: Host, card: Card) -> Pcm:
    """It may take a tenth of a second."""
    try:
        # Only this kind of name brings the encoding that HDMI needs.
        return host.open_pcm(f"sysdefault:CARD={card.name}", RATE_HZ, BUFFER_S)
    except ImportError as error:
        raise PartDown(ALSA_MISSING("libasound")) from error
    except OSError as error:
        # libasound says of a card that we may not use that there is none.
        path = f"/dev/snd/controlC{card.number}"
        try:
            host.open_device(path).close()
        except OSError as refusal:
            if isinstance(refusal, PermissionError):
                raise device_down(refusal, card.name, path, "audio") from error
        raise failing(card, error) from error


def failing(card: Card, error: OSError) -> PartDown:
    return PartDown(CARD_FAILS(card.name, reason=error.strerror))
