"""What can be wrong with a screen that the kernel drives."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

SCREEN_MISSING = FaultKind(
    "screen-missing",
    "No screen is connected.",
    "Plug it in and switch it on. A DSI or SPI screen needs its overlay in "
    "/boot/firmware/config.txt, and a reboot.",
)
NO_SUCH_SCREEN = FaultKind(
    "screen-missing",
    Message("screen-missing.id", "The screen {id} is not connected (found: {found})."),
    SCREEN_MISSING.cure,
)
SEVERAL_SCREENS = FaultKind(
    "screen-ambiguous",
    "There are several screens: {found}.",
    "Name one as `id` in the display's table of the config, and restart the service.",
)
TOO_SMALL = FaultKind(
    "screen-size",
    "The picture on {id} would be {width} × {height}. It must be at least 320 × 240.",
    "Turn an upright screen with `rotation = 90` in the config, or use a larger one.",
)
WRONG_DEPTH = FaultKind(
    "screen-depth",
    "The screen {id} has {bits} bits a pixel in a layout other than RGB565 or XRGB8888.",
    "Take whatever sets its depth out of config.txt and cmdline.txt in /boot/firmware, and reboot.",
)
CONSOLE_SHOWS = FaultKind(
    "console-shows",
    "The service has no console of its own, so a cursor or a login prompt may show in the picture.",
    "Run it from its systemd unit, or from the Pi's own keyboard.",
)
