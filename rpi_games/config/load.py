"""Reads and checks a config file."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from rpi_games.config.cabinet import VERSION, Config, Web
from rpi_games.config.clashes import find_clashes
from rpi_games.config.mistakes import explain
from rpi_games.config.section import Section
from rpi_games.config.tables import ExpanderTable, Pi, Table
from rpi_games.core import installed
from rpi_games.core.spelling import unknown
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput

LIMIT_BYTES = 64 * 1024

_T = TypeVar("_T", bound=Table)


def all_machines() -> str:
    """The config of a cabinet with every machine that is installed."""
    return "".join(f"[{name}]\n" for name in (*installed.machines(), *installed.broken_machines()))


def load_config(path: Path) -> Config:
    return parse_config(read_text(path, LIMIT_BYTES), path)


def parse_config(text: str, path: Path = Path("config.toml")) -> Config:
    """Raises BadInput with a line for each mistake. Files are found from `path`'s folder."""
    data = _parse_toml(text, path)
    reader = _Reader()
    config = reader.read(data, path.absolute().parent)
    if config is None or reader.problems:
        raise BadInput("\n".join(f"{path}: {it}" for it in dict.fromkeys(reader.problems)))
    return config


def _parse_toml(text: str, path: Path) -> dict[str, Any]:
    # A no-break space, as pasted from a web page, looks like any other.
    text = text.replace("\u00a0", " ").removesuffix("\x1a")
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
        elif "twice" in str(error) or "overwrite" in str(error):
            cure = "Keep one of the two."
        else:
            cure = 'A line is a [table] or key = value, with words in quotes: level = "perfect".'
        raise BadInput(f"{path}: {error}: {line[:80]!r}. {cure}") from None


class _Reader:
    """Collects every problem, so that the owner can mend them all in one go."""

    def __init__(self) -> None:
        self.problems: list[str] = []

    def read(self, data: dict[str, Any], folder: Path) -> Config | None:
        if str(data.get("version", VERSION)) != str(VERSION):
            self.problems.append(
                f"version: this release reads version {VERSION}, not {data['version']!r}. "
                "Upgrade rpi-games, or correct the number."
            )
            return None
        known = ["version", *installed.machines(), "pi", "expanders", "web"]
        self.problems += [unknown("table", key, known) for key in data if key not in known]
        machines = {
            name: self._machine(name, data[name], folder)
            for name in installed.machines()
            if name in data
        }
        if not machines and not self.problems:
            tables = ", ".join(f"[{name}]" for name in installed.machines())
            self.problems.append(f"no machine is named. Add a line for each one built: {tables}.")
        pi = self._table(Pi, data.get("pi", {}), "pi")
        web = self._table(Web, data.get("web", {}), "web")
        expanders = self._expanders(data.get("expanders", {}))
        if self.problems or pi is None or web is None:
            return None
        config = Config({name: it for name, it in machines.items() if it}, {}, pi, web)
        used = {line.expander for line in (config.outputs() | config.inputs()).values()}
        config.expanders.update({name: it for name, it in expanders.items() if it and name in used})
        self.problems += find_clashes(config, list(expanders))
        return config

    def _machine(self, name: str, data: Any, folder: Path) -> Section | None:
        section: Section | None = self._table(installed.machines()[name].section(), data, name)
        if section is None:
            return None
        # lgpio changes the working directory, so no path may stay relative.
        paths = {key: folder / value for key, value in section if isinstance(value, Path)}
        return section.model_copy(update=paths)

    def _expanders(self, data: Any) -> dict[str, ExpanderTable | None]:
        if not isinstance(data, dict) or not all(isinstance(it, dict) for it in data.values()):
            self.problems.append("expanders: give each its own table, as in [expanders.moe-lamps].")
            return {}
        tables = {
            name: dict(table)
            for spec in installed.machines().values()
            for name, table in spec.reference_tables.get("expanders", {}).items()
        }
        for name, table in data.items():
            tables[name.lower()] = tables.get(name.lower(), {}) | table
        return {
            name: self._table(ExpanderTable, it, f"expanders.{name}") for name, it in tables.items()
        }

    def _table(self, table: type[_T], data: Any, key: str) -> _T | None:
        try:
            return table.model_validate(data)
        except ValidationError as error:
            self.problems += explain(error, table, key)
            return None
