"""Whether config.txt gives the cabinet its buses, and leaves its pins alone."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from rpi_games.config.cabinet import Config
from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message, listed
from rpi_games.diagnose import faults
from rpi_games.diagnose.boot_claims import (
    ANY_BUS,
    Claim,
    claims,
    claims_of_gpio_line,
    entry_for,
    is_on,
)
from rpi_games.diagnose.boot_file import LONGEST_LINE, BootFile, BootLine, turned_on_by
from rpi_games.diagnose.core_clock import is_clock_line, judge_core_clock
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.diagnose.sound import AUDIO_OFF, judge_sound
from rpi_games.diagnose.stock_overlays import PARAMETERS

# A line that takes more pins than this gets one finding for them all.
_FEW_PINS = 3
_DEFAULTS = {
    "spi0": {"cs0_pin": "8", "cs1_pin": "7"},
    "spi1": {"cs0_pin": "18", "cs1_pin": "17", "cs2_pin": "16"},
}

_HAS_LINE = Message("overlay.present", "{path} has `{line}`.")
_PINS_FREE = Message("overlay.pins-free", "No known overlay takes a pin that we need.")
_UNKNOWN_OVERLAY = Message(
    "overlay.unknown",
    "The overlay {overlay} is unknown to us, so its pins were not checked. "
    "`dtoverlay -h {overlay}` or its maker lists them.",
)
_UNKNOWN_FILTER = Message(
    "overlay.unknown-filter",
    "Whether {heading} applies to this Pi is unknown to us. Its lines were taken to apply.",
)
_UNREAD = Message(
    "overlay.unread", "The included file {name} could not be read, so its lines are unknown to us."
)
_TOO_LONG = Message(
    "overlay.too-long",
    "The firmware reads only {length} characters of a line, so it sees `{line}`.",
)


def judge(config: Config, boot: BootFile, absent: Collection[str] = ()) -> list[Outcome]:
    """`absent` holds our lines whose devices the running kernel lacks."""
    if boot.is_utf_16:
        return [faults.BOOT_FILE_UTF_16(boot.path)]
    conflicts = list(_conflicts(config, boot))
    found: list[Outcome] = []
    for text in config.boot_lines():
        if text == AUDIO_OFF or is_clock_line(text):  # only some boards need these
            continue
        wanted = BootLine.parse(text)
        if not (line := _provider(boot.heeded, wanted)):
            found.append(_missing(boot, wanted))
        elif text not in absent or conflicts:  # a conflict's cure ends in a reboot too
            found.append(Passed("overlay", text, _HAS_LINE(path=boot.path, line=text)))
        elif line.doubted_by:
            found.append(faults.OVERLAY_DOUBTED(text, path=boot.path, heading=line.doubted_by))
        else:
            found.append(faults.REBOOT_NEEDED(text, path=boot.path))
    found += [*judge_sound(config, boot), *judge_core_clock(config, boot)]
    found += conflicts or [Passed("pins", "header", _PINS_FREE)]
    return [*found, *dict.fromkeys(_unknowns(boot))]


def _family(line: BootLine) -> str:
    return re.sub(r"-[0-3]?cs$", "", line.overlay)


def _last_of(lines: list[BootLine], family: str) -> BootLine | None:
    """Each overrides those before it."""
    return next((it for it in reversed(lines) if _family(it) == family), None)


def _provider(lines: list[BootLine], wanted: BootLine) -> BootLine | None:
    if wanted.overlay:
        line = _last_of(lines, _family(wanted))
        # More selects than needed do no harm.
        fits = line and line.overlay >= wanted.overlay and _has_pins(line, wanted.parameters)
        return line if fits else None
    parameter = next(iter(wanted.parameters))
    if parameter == "spi" and (line := _last_of(lines, "spi0")):
        return line if _has_pins(line, _DEFAULTS["spi0"]) else None
    return turned_on_by(lines, parameter)


def _has_pins(line: BootLine, wanted: dict[str, str]) -> bool:
    given = _DEFAULTS.get(_family(line), {}) | line.parameters
    return wanted.items() <= given.items() and not is_on(given.get("no_miso", "off"))


def _missing(boot: BootFile, wanted: BootLine) -> Fault:
    family = _family(wanted) or ("spi0" if "spi" in wanted.parameters else None)
    if family and (line := _last_of(boot.heeded, family)):
        return faults.OVERLAY_OTHER_PINS(wanted.text, path=boot.path, line=line.text)
    for line in boot.lines:
        if line.barred_by and _provider([line], wanted):
            return faults.OVERLAY_BARRED(wanted.text, path=boot.path, heading=line.barred_by)
    return faults.OVERLAY_MISSING(wanted.text, path=boot.path)


def _needs(config: Config) -> dict[str, tuple[str, str]]:
    """By what a claim would call it: who needs it, and the bus that it is part of."""
    needs = {f"gpio{pin}": (job, job[:4]) for job, pin in config.bus_pins().items()}
    for key, pin in config.pwm_pins().items():
        needs |= {f"gpio{pin}": (key, "pwm"), "pwm": (key, "")}
    needs |= {f"gpio{it.pin}": (key, "") for key, it in config.lines().items() if it.chip is None}
    needs |= {block: (key, "") for key, block in config.pi_blocks().items()}
    if config.pi.pins == "pigpio":
        needs["pcm"] = ("pi.pins", "")
    chips = {config.chip_key(name): it.spi_select for name, it in config.chips.items()}
    for name, chip in config.chips.items():
        if chip.spi_select and "select" not in chip.spi_wires:  # it would hear a neighbour too
            whole_bus = (f"spi{chip.spi_select.bus}.{number}" for number in range(3))
            needs |= dict.fromkeys(whole_bus, (config.chip_key(name), ""))
    return needs | {str(it): (key, "") for key, it in (chips | config.selects()).items() if it}


def _claims(boot: BootFile) -> Iterator[tuple[BootLine, list[Claim]]]:
    heeded = boot.heeded
    for line in heeded:
        if line.overlay:
            entry = entry_for(line.overlay, boot.board.is_pi_5) or ""
            yield line, list(claims(entry, line.parameters, line.overlay))
        elif line.sets_pins:
            yield line, list(claims_of_gpio_line(line.parameters["gpio"]))
    for parameter, entry in PARAMETERS.items():
        # An overlay of SPI0 says for itself which pins that bus has.
        if parameter == "spi" and _last_of(heeded, "spi0"):
            continue
        if on := boot.turned_on_by(parameter):
            yield on, list(claims(entry, on.parameters))


def _conflicts(config: Config, boot: BootFile) -> Iterator[Fault]:
    needs = _needs(config)
    ours = [BootLine.parse(text) for text in config.boot_lines()]
    # A line of ours with other pins is told as that, and not again for each pin.
    mistaken = {_family(it) for it in ours if it.overlay and not _provider(boot.heeded, it)}
    for line, taken in _claims(boot):
        lost = {
            what: needs[what][0]
            for what, bus in taken
            if what in needs and not (needs[what][1] and bus in (needs[what][1], ANY_BUS))
        }
        if _family(line) not in mistaken:
            is_sound = Claim("pcm") in taken or line.overlay.startswith("audremap")
            for fault in _losses(lost, line=line.text, path=boot.path):
                yield replace(fault, cure=faults.USE_OTHER_SOUND) if is_sound else fault


def _losses(lost: dict[str, str], **where: str) -> Iterator[Fault]:
    """`lost` has who needs each thing."""
    pins = [it for it in lost if it.startswith("gpio")]
    if len(pins) > _FEW_PINS:
        yield faults.PINS_CONFLICT(pins[0], pins=listed(pins), **where)
    else:
        yield from (faults.PIN_CONFLICT(it, user=lost[it], **where) for it in pins)
    if selects := [it for it in lost if it.startswith("spi")]:
        users = listed(lost[it] for it in selects)
        yield faults.SELECT_TAKEN(selects[0], selects=listed(selects), users=users, **where)
    if "pwm" in lost:
        yield faults.PWM_TAKEN("pwm", **where)
    if "pcm" in lost:
        yield faults.PCM_TAKEN("pcm", **where)


def _unknowns(boot: BootFile) -> Iterator[Passed]:
    for line in boot.heeded:
        if line.overlay and entry_for(line.overlay, boot.board.is_pi_5) is None:
            yield Passed("overlay-unknown", line.overlay, _UNKNOWN_OVERLAY(overlay=line.overlay))
        if heading := line.doubted_by:
            yield Passed("filter-unknown", heading, _UNKNOWN_FILTER(heading=heading))
    for name in boot.unread:
        yield Passed("include-unknown", name, _UNREAD(name=name))
    for text in boot.too_long:
        yield Passed("line-end-unknown", text, _TOO_LONG(length=LONGEST_LINE, line=text))
