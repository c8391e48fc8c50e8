"""What can be wrong with a sound card. The game goes on without it."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

CARD_MISSING = FaultKind(
    "sound-card-missing",
    "The sound card {part} is not there.",
    "Plug in the USB speaker, or switch on the HDMI screen. `rpi-games doctor` lists the sound "
    "cards.",
)
NO_CARD = FaultKind(
    "sound-card-missing",
    Message("sound-card-missing.any", "No USB speaker or HDMI screen is there to play the sound."),
    CARD_MISSING.cure,
)
CARD_FAILS = FaultKind(
    "sound-card-fails",
    "The sound card {part} does not play: {reason}.",
    "Stop any other program that uses it, or unplug it and plug it in again. An HDMI screen must "
    "have speakers.",
)
ALSA_MISSING = FaultKind(
    "alsa-missing",
    "The sound library {part} cannot be loaded.",
    "Run `sudo apt install alsa-utils`.",
)
