"""`doctor`'s check on the sound card. It plays nothing."""

from collections.abc import Iterator

from rpi_games.core.messages import Message, listed
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.errors import harmless
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.alsa.cards import Chooser, cards, open_card
from rpi_games.parts.alsa.config import AlsaWiring
from rpi_games.parts.alsa.driver import running

_LISTED = Message("alsa.cards", "These sound cards have somewhere to play: {cards}.")
_CHOSEN = Message(
    "alsa.chosen", "The sound card {name} suits the config. The self-test plays a tune."
)


def check_card(hardware: Hardware, table: AlsaWiring) -> Iterator[Outcome]:
    if found := cards(hardware.host.files):
        names = (harmless(f"{it.name} ({it.title})") for it in found)
        yield Passed("sound-cards", "alsa", _LISTED(cards=listed(names)))
    tones = running.get(hardware)
    card = tones.card() if tones else Chooser(hardware, table).choose()
    if not hardware.in_use:
        open_card(hardware.host, card).close()
    yield Passed("sound-card", card.name, _CHOSEN(name=card.name))
