"""config.txt, read the way that the firmware reads it."""

import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rpi_games.diagnose.boot_claims import entry_for, is_on
from rpi_games.diagnose.boot_filters import Board, Filters
from rpi_games.diagnose.stock_overlays import PARAMETERS
from rpi_games.hardware.board import model
from rpi_games.hardware.host import Files

LONGEST_LINE = 98  # the firmware reads no further
_PATHS = ("/boot/firmware/config.txt", "/boot/config.txt")
_MOST_INCLUDES = 32
_OLD_KEYS = {"device_tree_overlay": "dtoverlay", "device_tree_param": "dtparam"}
_SYNONYMS = {"i2c": "i2c_arm", "i2c1": "i2c_arm", "i2c0": "i2c_vc"}
_KEYS = {"dtoverlay", "dtparam", "gpio", *_OLD_KEYS, *(it for it in PARAMETERS if "enable_" in it)}
CLOCK_KEYS = ("core_freq", "core_freq_min", "gpu_freq", "gpu_freq_min", "force_turbo")
_KEYS |= {*CLOCK_KEYS}
_OF_THE_BOARD = {"audio", *PARAMETERS, *_SYNONYMS}


@dataclass(frozen=True)
class BootLine:
    text: str
    overlay: str  # empty for settings of the board itself
    parameters: dict[str, str]
    barred_by: str = ""  # the heading that keeps it from this board
    doubted_by: str = ""  # one that may, for all we can tell

    @property
    def sets_pins(self) -> bool:
        return self.text.startswith("gpio=")

    @classmethod
    def parse(cls, text: str) -> "BootLine":
        key, _, value = text.partition("=")
        items = [it.strip().partition("=") for it in re.split("[,:]", value)]
        if key.startswith(("enable_", "gpio", *CLOCK_KEYS)):
            return cls(text, "", {key: value})
        overlay = items.pop(0)[0] if _OLD_KEYS.get(key, key) == "dtoverlay" else ""
        parameters = {name: given or "on" for name, _, given in items if name}
        return cls(text, re.sub(r"(-overlay)?(\.dtbo?)?$", "", overlay), parameters)


@dataclass
class BootFile:
    path: str
    board: Board
    lines: list[BootLine] = field(default_factory=list)
    # The board's parameters that an overlay above them took for its own, and that overlay.
    caught: dict[str, BootLine] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)  # included files
    too_long: list[str] = field(default_factory=list)
    is_utf_16: bool = False

    @property
    def heeded(self) -> list[BootLine]:
        return [it for it in self.lines if not it.barred_by]

    def turned_on_by(self, parameter: str) -> BootLine | None:
        return turned_on_by(self.heeded, parameter)


def turned_on_by(lines: list[BootLine], parameter: str) -> BootLine | None:
    said = [it for it in lines if not it.overlay and parameter in it.parameters]
    return said[-1] if said and is_on(said[-1].parameters[parameter]) else None


def read_boot_file(files: Files) -> BootFile | None:
    """This Pi's own."""
    for path in _PATHS:
        with suppress(OSError):
            return parse_boot_file(path, files.read, Board.named(model(files) or ""))
    return None


def parse_boot_file(path: str, read: Callable[[str], str], board: Board) -> BootFile:
    """Raises what `read` raises for the file itself."""
    reader = _Reader(BootFile(path, board), read)
    reader.take(read(path))
    return reader.boot


class _Reader:
    def __init__(self, boot: BootFile, read: Callable[[str], str]) -> None:
        self.boot = boot
        self._read = read
        self._filters = Filters(boot.board)
        self._scope: BootLine | None = None  # the overlay that a dtparam goes to first
        self._includes = 0

    def take(self, text: str) -> None:
        self.boot.is_utf_16 |= "\0" in text[:4]
        for whole in text.removeprefix("\ufeff").splitlines():
            line = whole[:LONGEST_LINE].partition("#")[0].strip()
            if not line.replace("\t", " ").isprintable():  # it would reach a terminal
                line = ascii(line)[1:-1]
            if re.fullmatch(r"\[.*\]", line):
                self._filters.note(line)
            elif include := re.fullmatch(r"include\s+(.+)", line):
                self._include(include[1])
            elif line.partition("=")[0] in _KEYS and "=" in line:
                self._add(BootLine.parse(line))
                if line != whole.partition("#")[0].strip() and not self._filters.first(False):
                    self.boot.too_long.append(line)

    def _include(self, name: str) -> None:
        if self._filters.first(False):
            return
        self._includes += 1
        if self._includes <= _MOST_INCLUDES:
            with suppress(OSError, ValueError):
                folder = posixpath.dirname(self.boot.path)
                self.take(self._read(posixpath.join(folder, name.lstrip("/"))))
                return
        self.boot.unread.append(name)

    def _add(self, line: BootLine) -> None:
        line = replace(
            line, barred_by=self._filters.first(False), doubted_by=self._filters.first(None)
        )
        if "overlay=" in line.text.partition(",")[0]:
            self._scope = self._scope if line.barred_by else line if line.overlay else None
        elif not (line.barred_by or line.sets_pins or line.text.startswith(CLOCK_KEYS)):
            line = replace(line, parameters=self._for_the_board(line.parameters))
        self.boot.lines.append(line)

    def _for_the_board(self, parameters: dict[str, str]) -> dict[str, str]:
        """Hands the overlay in scope those that are its own, and returns the rest."""
        scope, rest = self._scope, {}
        hidden = (entry_for(scope.overlay, self.boot.board.is_pi_5) or "").split() if scope else []
        for name, value in parameters.items():
            if scope and f"&{name}" in hidden:
                self.boot.caught[f"{name}={value}"] = scope
            elif scope and name not in _OF_THE_BOARD:
                scope.parameters[name] = value
            else:
                rest[_SYNONYMS.get(name, name)] = value
        return rest
