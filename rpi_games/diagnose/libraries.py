"""Libraries whose older releases import without complaint and then misbehave."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import metadata

from rpi_games.core.messages import Message, listed
from rpi_games.diagnose.faults import LIBRARY_OLD
from rpi_games.diagnose.findings import Outcome, Passed

# One that is absent but needed shows when its device is opened.
_NEEDED = {"gpiozero": "2.0.1.post3", "luma.lcd": "2.13", "lgpio": "0.2.2", "spidev": "3.5"}
_TOO_OLD = {
    "gpiozero": Message(
        "library-old.gpiozero",
        "{part} {found} is too old: it ignores the gpiochip that it is given.",
    ),
    "luma.lcd": Message(
        "library-old.luma", "{part} {found} is too old: it drives GPIO 18 as a backlight."
    ),
    "lgpio": Message(
        "library-old.lgpio", "{part} {found} is too old: earlier releases on PyPI are empty."
    ),
    "spidev": Message(
        "library-old.spidev", "{part} {found} is too old: it cannot send a picture in one call."
    ),
}
_RECENT = Message("libraries.recent", "Recent enough: {libraries}.")


@cache
def installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)]


def check_libraries() -> Iterator[Outcome]:
    recent = []
    for name, needed in _NEEDED.items():
        if found := installed_version(name):
            if _numbers(found) < _numbers(needed):
                problem = _TOO_OLD[name](part=name, found=found)
                yield replace(LIBRARY_OLD(name, found=found, needed=needed), problem=problem)
            else:
                recent.append(f"{name} {found}")
    if recent:
        yield Passed("libraries", "python", _RECENT(libraries=listed(recent)))
