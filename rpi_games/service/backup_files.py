"""The owner's files in a backup: the config, those that it names, and the languages beside it."""

import re
from pathlib import Path

from rpi_games.config.load import LIMIT_BYTES, parse_config
from rpi_games.core.languages.library import catalogue_files
from rpi_games.core.textfile import decode
from rpi_games.service import backup
from rpi_games.service.backup import CONFIG, Files

_LANGUAGES = "config/languages/"


def config_files(config: Path | None) -> Files:
    """By their names in a backup."""
    if config is None:
        return {}
    files = {CONFIG: _head(config)}
    languages = {_LANGUAGES + it.name: it for it in catalogue_files(config.parent)}
    for name, path in (files_named(files[CONFIG], config) | languages).items():
        files[name] = _head(path) if path.is_file() else b""
    return {name: it for name, it in files.items() if it}


def files_named(data: bytes, config: Path) -> dict[str, Path]:
    """Those that a config names, such as taunts, by their names in a backup."""
    try:
        machines = parse_config(decode(data), config).machines if len(data) <= LIMIT_BYTES else {}
    except ValueError:
        return {}
    return {
        f"config/{name}.{key}": value
        for name, section in machines.items()
        for key, value in section
        if isinstance(value, Path)
    }


def language_files(files: Files, config: Path) -> dict[Path, bytes]:
    """A backup's, by their places. It may put nothing else beside the config."""
    pattern = rf"{_LANGUAGES}(?i:([^./\0][^/\0]{{0,99}}\.po(?:\.txt)?))"
    found = ((re.fullmatch(pattern, name), data) for name, data in files.items())
    return {config.with_name(it[1]): data for it, data in found if it}


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(backup.LIMIT_BYTES + 1)
