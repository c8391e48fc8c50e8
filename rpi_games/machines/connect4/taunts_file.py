"""Reads the Connect 4 robot's taunts: plain lines, under optional [mood] headings."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from rpi_games.core.faults import Fault
from rpi_games.core.languages.offer import bare
from rpi_games.core.machine import Texts
from rpi_games.core.spelling import unknown
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.faults import TAUNTS_UNREADABLE

BUNDLED = Path(__file__).with_name("taunts.txt")
FURTHER_LANGUAGES = Path(__file__).with_name("taunts")
VERSION = 1
LIMIT_BYTES = 64 * 1024
LIMIT_CHARACTERS = 300

_IN_PLAY = ("any", "start", "block", "threat", "ahead", "behind", "late")
MOODS = (*_IN_PLAY, "robot-wins", "player-wins", "draw", "attract")


def taunts_in(path: Path | None, languages: Sequence[str]) -> Texts:
    """By language and mood. The owner's file is taken to be in the first, which is the default."""
    texts: Texts = {}
    for code in languages:
        moods, _ = read_taunts(path if code == languages[0] else None, code)
        texts |= {f"{code}/{mood}": lines for mood, lines in moods.items()}
    return texts


def bundled(language: str) -> Path:
    return BUNDLED if bare(language) == "en" else FURTHER_LANGUAGES / f"{bare(language)}.txt"


def read_taunts(path: Path | None, language: str = "en") -> tuple[Texts, Fault | None]:
    """Lines for every mood. If the owner's file cannot be used: our own, and a fault."""
    # In a language that an owner has added, the robot is silent rather than foreign.
    file = bundled(language)
    ours: Texts = load_taunts(file) if file.exists() else dict.fromkeys(MOODS, ("",))
    if path is None:
        return ours, None
    try:
        theirs = load_taunts(path)
    except BadInput as error:
        return ours, TAUNTS_UNREADABLE("taunts", reason=error)
    # A general line suits any moment of play, but not an ending.
    general = dict.fromkeys(_IN_PLAY, theirs["any"]) if "any" in theirs else {}
    return ours | general | theirs, None


def load_taunts(path: Path) -> Texts:
    """Only the moods that the file has lines for. Raises BadInput."""
    moods: dict[str, list[str]] = {}
    mood = "any"
    for number, raw in enumerate(read_text(path, LIMIT_BYTES).split("\n"), 1):
        line = plain(raw)
        try:
            if heading := re.fullmatch(r"\[([^\[\]]*)\]( ?#.*)?", line):
                mood = _mood(heading[1])
            elif version := re.fullmatch(r"version ?= ?(\S+)( ?#.*)?", line, re.IGNORECASE):
                _check_version(version[1])
            elif line and not line.startswith("#"):
                moods.setdefault(mood, []).append(_taunt(line))
        except BadInput as error:
            raise BadInput(f"{path}, line {number}: {error}") from None
    if not moods:
        raise BadInput(f"{path} has no taunts. Write one on each line.")
    return {mood: tuple(dict.fromkeys(lines)) for mood, lines in moods.items()}


def plain(text: str) -> str:
    """Single spaces, composed accents, and nothing that could steer a terminal."""
    if not text.isprintable():
        text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)
        kept = (it for it in text if it.isspace() or unicodedata.category(it) not in ("Cc", "Cf"))
        text = "".join(kept)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _mood(heading: str) -> str:
    mood = "-".join(heading.lower().replace("_", " ").split())
    if mood not in MOODS:
        raise BadInput(unknown("heading", mood, MOODS))
    return mood


def _check_version(version: str) -> None:
    if version != str(VERSION):
        raise BadInput(
            f"this release reads version {VERSION}, not {version[:20]}. "
            "Upgrade rpi-games, or correct the number."
        )


def _taunt(line: str) -> str:
    if len(line) > LIMIT_CHARACTERS:
        raise BadInput(f"this taunt has {len(line)} characters. Shorten it to {LIMIT_CHARACTERS}.")
    return line
