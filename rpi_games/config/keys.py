"""Every key of a config with its value and meaning, for the reference and the first config file."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic.fields import FieldInfo

from rpi_games.config.cabinet import Config
from rpi_games.config.chosen import ChosenWiring
from rpi_games.config.mistakes import choices_of, keys_of
from rpi_games.config.reader import PLAIN_TABLES
from rpi_games.config.tables import Table


@dataclass(frozen=True)
class ConfigKey:
    name: str
    value: str | None  # in TOML
    description: str = ""
    accepts: str = ""  # its choices or limits, where they can be stated
    example: str = ""  # in TOML, for a key that has no value unless it is given one


@dataclass(frozen=True)
class KeyTable:
    name: str
    keys: list[ConfigKey]
    description: str = ""


def tables_of(config: Config) -> Iterator[KeyTable]:
    chips = {config.chip_key(name): it for name, it in config.chips.items()}
    own = {it: getattr(config, it) for it in PLAIN_TABLES}
    for name, table in {**config.machines, **chips, **own}.items():
        yield from _with_inner_tables(name, table)


def toml(value: object) -> str:
    # For strings, numbers, booleans and lists of them, JSON is TOML.
    return json.dumps(value, ensure_ascii=False)


def _with_inner_tables(name: str, table: Table) -> Iterator[KeyTable]:
    values = table.model_dump(mode="json", by_alias=True)
    keys: list[ConfigKey] = []
    inner: list[KeyTable] = []
    for (key, field), (_, held) in zip(keys_of(type(table)).items(), table, strict=True):
        value, description = values[key], field.description or ""
        if isinstance(held, Table):
            inner += _with_inner_tables(f"{name}.{key}", held)
        elif isinstance(held, dict):
            entries = [ConfigKey(entry, toml(it)) for entry, it in value.items()]
            inner.append(KeyTable(f"{name}.{key}", entries, description))
        elif held is not None or description:  # else a table that is left out
            spelt = None if value is None else toml(value)
            example = toml(field.examples[0]) if field.examples else ""
            accepts = _accepts(field)
            if key == "driver" and isinstance(table, ChosenWiring):
                accepts = ", ".join(map(toml, table.specs()))
            keys.append(ConfigKey(key, spelt, description, accepts, example))
    yield KeyTable(name, keys)
    yield from inner


def _accepts(field: FieldInfo) -> str:
    if choices := choices_of(field):
        return ", ".join(map(toml, choices))
    limits = [getattr(it, end) for it in field.metadata for end in ("ge", "le") if hasattr(it, end)]
    return " to ".join(f"{it:g}" for it in limits) if len(limits) == 2 else ""
