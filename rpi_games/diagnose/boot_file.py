"""config.txt, read the way that the firmware reads it."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rpi_games.hardware.board import model
from rpi_games.hardware.host import Files

_PATHS = ("/boot/firmware/config.txt", "/boot/config.txt")
# The headings that apply to a board, by how its name goes on after "Raspberry Pi ".
_HEADINGS = {
    "500": {"pi5", "pi500"},
    "5": {"pi5"},
    "400": {"pi4", "pi400"},
    "4": {"pi4"},
    "3 Model B Plus": {"pi3", "pi3+"},
    "3 Model A Plus": {"pi3", "pi3+"},
    "3": {"pi3"},
    "2": {"pi2"},
    "Zero 2": {"pi0", "pi0w", "pi02"},
    "Zero W": {"pi0", "pi0w"},
    "Zero": {"pi0"},
    "Compute Module 5": {"pi5", "cm5"},
    "Compute Module 4": {"pi4", "cm4"},
}


@dataclass(frozen=True)
class BootLine:
    text: str
    overlay: str  # empty for a dtparam
    parameters: dict[str, str]
    barred_by: str = ""  # the heading that keeps it from this board

    @classmethod
    def parse(cls, text: str, barred_by: str = "") -> "BootLine":
        key, _, value = text.partition("=")
        items = [item.strip().partition("=") for item in re.split("[,:]", value)]
        overlay = items.pop(0)[0] if key == "dtoverlay" else ""
        return cls(text, overlay, {name: given or "on" for name, _, given in items}, barred_by)

    def turns_on(self, *names: str) -> bool | None:
        """None if it says nothing of these parameters of the board itself."""
        for name in names:
            if not self.overlay and name in self.parameters:
                return self.parameters[name].lower() in ("on", "true", "yes", "y", "1")
        return None


@dataclass(frozen=True)
class BootFile:
    path: str
    lines: list[BootLine]


def read_boot_file(files: Files) -> BootFile | None:
    board = (model(files) or "").removeprefix("Raspberry Pi ")
    headings = next((it for start, it in _HEADINGS.items() if board.startswith(start)), set())
    for path in _PATHS:
        with suppress(OSError):
            return BootFile(path, list(_parse(_with_includes(files, path), headings)))
    return None


def _with_includes(files: Files, path: str, depth: int = 0) -> Iterator[str]:
    for line in files.read(path).splitlines():
        text = line.partition("#")[0].strip()
        if text.startswith("include ") and depth < 3:
            included = posixpath.join(posixpath.dirname(path), text.split(maxsplit=1)[1])
            with suppress(OSError):
                yield from _with_includes(files, included, depth + 1)
        else:
            yield text


def _parse(texts: Iterator[str], headings: set[str]) -> Iterator[BootLine]:
    barred_by = ""
    for text in texts:
        # Other headings, such as a serial number, are taken to apply.
        if found := re.fullmatch(r"\[(all|none|(?:pi|cm)[0-9]\S*)\]", text.lower()):
            barred_by = "" if found[1] in ("all", *headings) else text
        elif text.startswith(("dtparam=", "dtoverlay=")):
            yield BootLine.parse(text, barred_by)
