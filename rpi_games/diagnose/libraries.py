"""Libraries whose older releases import without complaint and then misbehave."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import metadata

from rpi_games.diagnose.faults import LIBRARY_OLD
from rpi_games.diagnose.findings import Finding, failed, passed

# One that is absent but needed shows when its device is opened.
_NEEDED = {
    "gpiozero": ("2.0.1.post3", "it ignores the gpiochip that it is given"),
    "luma.lcd": ("2.13", "it drives GPIO 18 as a backlight"),
    "lgpio": ("0.2.2", "earlier releases on PyPI are empty"),
    "spidev": ("3.5", "it cannot send a picture in one call"),
}


@cache
def installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)]


def check_libraries() -> Iterator[Finding]:
    sound = []
    for name, (needed, reason) in _NEEDED.items():
        if found := installed_version(name):
            if _numbers(found) < _numbers(needed):
                yield failed(LIBRARY_OLD(name, found=found, needed=needed, reason=reason))
            else:
                sound.append(f"{name} {found}")
    if sound:
        yield passed("libraries", "python", f"Recent enough: {', '.join(sound)}.")
