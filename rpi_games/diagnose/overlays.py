"""Whether config.txt gives the cabinet its buses, and leaves its pins alone."""

import re
from collections.abc import Iterator

from rpi_games.config.cabinet import Config
from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message
from rpi_games.diagnose.boot_file import BootFile, BootLine
from rpi_games.diagnose.faults import (
    AUDIO_ON,
    OVERLAY_BARRED,
    OVERLAY_MISSING,
    OVERLAY_OTHER_PINS,
    PIN_CONFLICT,
)
from rpi_games.diagnose.findings import Outcome, Passed

_SYNONYMS = {"i2c_arm": ("i2c_arm", "i2c", "i2c1")}
_PARAMETER_PINS = {"spi": range(7, 12), "i2c_arm": (2, 3), "i2s": range(18, 22)}
# Common overlays that take one pin: its parameter, and its default.
_ONE_PIN = {
    "w1-gpio": ("gpiopin", 4),
    "w1-gpio-pullup": ("gpiopin", 4),
    "gpio-fan": ("gpiopin", 12),
    "gpio-ir": ("gpio_pin", 18),
    "gpio-ir-tx": ("gpio_pin", 18),
    "gpio-poweroff": ("gpiopin", 26),
    "gpio-shutdown": ("gpio_pin", 3),
    "pps-gpio": ("gpiopin", 18),
    "pwm": ("pin", 18),
}
_SOUND_CARDS = ("hifiberry", "iqaudio", "allo-", "justboom", "googlevoicehat", "max98357a", "i2s-")

_HAS_LINE = Message("overlay.present", "{path} has `{line}`.")
_PINS_FREE = Message("overlay.pins-free", "No known overlay takes a pin that we need.")


def _is_on(lines: list[BootLine], parameter: str) -> bool:
    said = [line.turns_on(*_SYNONYMS.get(parameter, (parameter,))) for line in lines]
    return next((it for it in reversed(said) if it is not None), False)


def _family(line: BootLine) -> str:
    return re.sub(r"-[1-3]cs$", "", line.overlay)


def _provides(lines: list[BootLine], wanted: BootLine) -> bool:
    if not wanted.overlay:
        parameter = next(iter(wanted.parameters))
        return _is_on(lines, parameter) or any(it.overlay == f"{parameter}0-2cs" for it in lines)
    return any(
        _family(line) == _family(wanted)
        and line.overlay >= wanted.overlay  # more selects than needed do no harm
        and wanted.parameters.items() <= (_default_selects(line) | line.parameters).items()
        for line in lines
    )


def _default_selects(line: BootLine) -> dict[str, str]:
    count = int(line.overlay[5]) if re.fullmatch("spi1-[1-3]cs", line.overlay) else 0
    return {f"cs{number}_pin": str(18 - number) for number in range(count)}


def check_overlays(config: Config, boot: BootFile) -> Iterator[Outcome]:
    """The part of each outcome is the line that it is about."""
    active = [line for line in boot.lines if not line.barred_by]
    for text in config.boot_lines():
        wanted = BootLine.parse(text)
        if wanted.turns_on("audio") is False:
            if _is_on(active, "audio"):
                yield AUDIO_ON(text, path=boot.path)
        elif _provides(active, wanted):
            yield Passed("overlay", text, _HAS_LINE(path=boot.path, line=text))
        else:
            yield _missing(boot, wanted)


def _missing(boot: BootFile, wanted: BootLine) -> Fault:
    fault = OVERLAY_MISSING(wanted.text, path=boot.path)
    for line in boot.lines:
        if line.barred_by and _provides([line], wanted):
            fault = OVERLAY_BARRED(wanted.text, path=boot.path, heading=line.barred_by)
        elif wanted.overlay and not line.barred_by and _family(line) == _family(wanted):
            fault = OVERLAY_OTHER_PINS(wanted.text, path=boot.path, line=line.text)
    return fault


def check_conflicts(config: Config, boot: BootFile) -> Iterator[Outcome]:
    users = {line.pin: key for key, line in config.lines().items() if line.chip is None}
    kernel = {pin: job for job, pin in (config.bus_pins() | config.pwm_pins()).items()}
    active = [line for line in boot.lines if not line.barred_by]
    ours = [BootLine.parse(text) for text in config.boot_lines()]
    conflicts: list[Outcome] = []
    for line in active:
        # A bus that the cabinet wants is no rival for that bus's own pins.
        is_ours = any(_provides([line], it) or _family(line) == _family(it) != "" for it in ours)
        needed = users if is_ours else kernel | users
        for pin in sorted(needed.keys() & _pins_taken(line, active)):
            details = {"line": line.text, "path": boot.path, "user": needed[pin]}
            conflicts.append(PIN_CONFLICT(f"gpio{pin}", **details))
    yield from conflicts or [Passed("pins", "header", _PINS_FREE)]


def _pins_taken(line: BootLine, active: list[BootLine]) -> set[int]:
    pins: list[object] = []
    for parameter, taken in _PARAMETER_PINS.items():
        if _is_on([line], parameter) and _is_on(active, parameter):
            pins += taken
    if line.overlay in _ONE_PIN:
        pins.append(line.parameters.get(*_ONE_PIN[line.overlay]))
    elif line.overlay.startswith(_SOUND_CARDS):
        pins += _PARAMETER_PINS["i2s"]
    elif selects := _default_selects(line):
        pins += [19, 20, 21, *(line.parameters.get(*item) for item in selects.items())]
    elif line.overlay == "pwm-2chan":
        pins += [line.parameters.get("pin", 18), line.parameters.get("pin2", 19)]
    return {int(str(pin)) for pin in pins if str(pin).isdecimal()}
