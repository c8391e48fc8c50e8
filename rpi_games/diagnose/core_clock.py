"""Whether config.txt holds the core clock still, for a chip that takes its timing from SPI."""

from collections.abc import Iterator

from rpi_games.config.cabinet import STEADY_CLOCK_LINES, Config
from rpi_games.core.messages import Message, listed_with_and
from rpi_games.diagnose.boot_file import CLOCK_KEYS, BootFile
from rpi_games.diagnose.faults import CORE_CLOCK_VARIES
from rpi_games.diagnose.findings import Outcome, Passed

# In MHz, at rest and at work, where config.txt does not say.
_USUAL = {"pi3": (250, 400), "pi02": (250, 400), "pi4": (200, 500)}

_STEADY = Message("core-clock.steady", "The clock of this Pi's SPI is steady, as {part} needs.")
_UNKNOWN = Message(
    "core-clock.unknown",
    "This Pi's core clock is unknown to us. If {part} flashes white, give core_freq and "
    "core_freq_min the same value in {path}.",
)


def is_clock_line(text: str) -> bool:
    """Of a cabinet's own lines, among which only these have headings."""
    return text.startswith(("[", *CLOCK_KEYS))


def judge_core_clock(config: Config, boot: BootFile) -> Iterator[Outcome]:
    heading = next((it for it in STEADY_CLOCK_LINES if boot.board.heeds(it)), None)
    for name, chip in config.chips.items():
        if not chip.needs_steady_clock:
            continue
        part = config.chip_key(name)
        if heading and _varies(boot, *_USUAL[heading]):
            lines = listed_with_and(f"`{it}`" for it in STEADY_CLOCK_LINES[heading])
            yield CORE_CLOCK_VARIES(part, path=boot.path, lines=lines, heading=f"[{heading}]")
        elif heading or boot.board.is_pi_5:
            yield Passed("core-clock", part, _STEADY(part=part))
        else:
            yield Passed("core-clock-unknown", part, _UNKNOWN(part=part, path=boot.path))


def _varies(boot: BootFile, least_mhz: int, most_mhz: int) -> bool:
    said = {
        key: int(value)
        for line in boot.heeded
        for key, value in line.parameters.items()
        if key in CLOCK_KEYS and not line.overlay and value.isdecimal()
    }
    least_mhz = said.get("core_freq_min") or said.get("gpu_freq_min") or least_mhz
    most_mhz = said.get("core_freq") or said.get("gpu_freq") or most_mhz
    return least_mhz < most_mhz and not said.get("force_turbo")
