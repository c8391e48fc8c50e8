"""Reads and checks a config file."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from rpi_games.config.cabinet import Config
from rpi_games.config.faults import MACHINE_MISFIT, MACHINE_UNINSTALLED
from rpi_games.config.reader import Reader, machine_names, own_tables
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput, harmless

LIMIT_BYTES = 64 * 1024
LIMIT_KEY_PARTS = 32  # tomllib's time and memory grow with the square of their number
LIMIT_MISTAKES = 50
_NO_FILE = Path("config.toml")
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = rf"(?m)(?:^|[\[{{,])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{LIMIT_KEY_PARTS}}}"
# Python refuses to spell a far longer number, even in a message about it.
_LONG_NUMBER = r"\b0[xob][0-9a-fA-F_]{500}"
_WEBHOOK = r"""(?i)(web.?hook["']?[ \t]*=[ \t]*)"""
_QUOTED_ADDRESS = _WEBHOOK + r"""(?:("{3}|'{3})[\s\S]*?\2|"[^"\n]+")"""
_ADDRESS = r"""(?i)(https?://)[^\s"'][^"'\n]*|(web.?hook["']?[ \t]*=[ \t]*["']*+)[^"'\n]+"""


def all_machines() -> str:
    """The config of a cabinet with every machine that is installed. Parse it leniently."""
    return "".join(f"[{name}]\n" for name in machine_names())


def load_config(path: Path) -> Config:
    return parse_config(read_text(path, LIMIT_BYTES), path)


def parse_config(text: str, path: Path = _NO_FILE, *, lenient: bool = False) -> Config:
    """Raises BadInput with a line for each mistake. Files are found from `path`'s folder.

    `lenient` is for a text that nobody can edit: a machine that is no longer installed, or does
    not fit beside those before it, is then `broken` and no mistake.
    """
    data, folder = _parse_toml(text, path), path.absolute().parent
    reader = Reader(folder)
    config = reader.read(data)
    if config is None and lenient:
        config = _salvage(data, folder)
    if config is None:
        problems = list(dict.fromkeys(reader.problems))
        if more := problems[LIMIT_MISTAKES:]:
            problems[LIMIT_MISTAKES:] = [f"and {len(more)} more. Is this the right file?"]
        raise BadInput("\n".join(f"{path}: {without_addresses(it)}" for it in problems))
    return config if path is _NO_FILE else replace(config, folder=folder)


def without_addresses(text: str) -> str:
    """A webhook's is a secret, also under a misspelt key, without its quotes or in a remark."""
    return re.sub(_ADDRESS, r"\1\2…", re.sub(_QUOTED_ADDRESS, r'\1"…"', text))


def _salvage(data: dict[str, object], folder: Path) -> Config | None:
    kept = {key: it for key, it in data.items() if key in own_tables()}
    gone = [key for key in data if key not in (*kept, *machine_names())]
    broken = {harmless(name): MACHINE_UNINSTALLED(name) for name in gone}
    for name in filter(data.__contains__, machine_names()):
        trial = Reader(folder)
        if trial.read(kept | {name: data[name]}, in_part=True):
            kept[name] = data[name]
        else:
            broken[name] = MACHINE_MISFIT(name, reason=trial.problems[0])
    config = Reader(folder).read(kept, in_part=True)
    return config.without(broken) if config and broken else None


def _parse_toml(text: str, path: Path) -> dict[str, object]:
    # A no-break space, as pasted from a web page, looks like any other.
    text = text.replace("\u00a0", " ").removesuffix("\x1a")
    for pattern, problem in (
        (_LONG_KEY, f"this key has over {LIMIT_KEY_PARTS} parts"),
        (_LONG_NUMBER, "this number is far too long"),
    ):
        if found := re.search(pattern, text):
            number = text.count("\n", 0, found.end()) + 1
            raise BadInput(f"{path}, line {number}: {problem}. Shorten it.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput(f"{path}: lists are nested too deeply. Remove the extra brackets.") from None
    except ValueError as error:
        found = re.search(r"line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        line = lines[min(int(found[1]) if found else len(lines), len(lines)) - 1].strip()
        if set(line) & set("“”„‘’"):
            cure = 'Replace the curly quotes with straight ones (").'
        elif "twice" in str(error) and line.startswith("["):
            cure = "Keep one heading, and put the keys of both under it."
        elif "twice" in str(error) or "overwrite" in str(error):
            cure = "Keep one of the two."
        else:
            cure = 'A line is a [table] or key = value, with words in quotes: level = "perfect".'
        shown = without_addresses(re.sub(r"(?i)(web.?hook\W*?[:\s]\s*)\w.*", r"\1…", line))[:80]
        raise BadInput(f"{path}: {error!s:.200}: {shown!r}. {cure}") from None
